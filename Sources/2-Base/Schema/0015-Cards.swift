import Storage

extension Migration {
    static let cards = Migration(
        "0015 organisations and cards",
        [
            .keyedTable(
                "organisations",
                """
                id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL, time_zone TEXT NOT NULL, country TEXT NOT NULL,
                joint_above INTEGER, joint_owners INTEGER, is_deleted INTEGER NOT NULL, created_at INTEGER NOT NULL
                """),
            .keyedTable(
                "memberships",
                """
                organisation_id TEXT NOT NULL REFERENCES organisations (id), member_id TEXT NOT NULL REFERENCES members (id),
                standing TEXT NOT NULL, PRIMARY KEY (organisation_id, member_id)
                """),
            .sql("CREATE INDEX memberships_by_member ON memberships (member_id)"),
            .keyedTable(
                "organisation_groups",
                """
                id TEXT NOT NULL PRIMARY KEY, organisation_id TEXT NOT NULL REFERENCES organisations (id), name TEXT NOT NULL,
                admin_id TEXT REFERENCES members (id)
                """),
            .sql("CREATE INDEX organisation_groups_by_organisation ON organisation_groups (organisation_id, id)"),
            .sql("ALTER TABLE pots ADD COLUMN organisation_id TEXT"),
            .sql("CREATE INDEX pots_by_organisation ON pots (organisation_id, id) WHERE organisation_id IS NOT NULL"),
            .sql("ALTER TABLE payouts ADD COLUMN organisation_id TEXT"),
            .sql(
                "CREATE INDEX payouts_by_organisation ON payouts (organisation_id, id) WHERE organisation_id IS NOT NULL"
            ),
            .sql("ALTER TABLE receipts ADD COLUMN organisation_id TEXT"),
            .sql("ALTER TABLE approvals ADD COLUMN organisation_id TEXT"),
            .sql(
                "CREATE INDEX approvals_by_organisation ON approvals (organisation_id, id) WHERE organisation_id IS NOT NULL"
            ),
            .keyedTable(
                "agreements",
                """
                approval_id TEXT NOT NULL REFERENCES approvals (id) ON DELETE CASCADE, member_id TEXT NOT NULL,
                PRIMARY KEY (approval_id, member_id)
                """),
            .sql("ALTER TABLE notifications ADD COLUMN subject_id TEXT"),
            .keyedTable(
                "cards",
                """
                id TEXT NOT NULL PRIMARY KEY, organisation_id TEXT REFERENCES organisations (id),
                holder_id TEXT NOT NULL REFERENCES members (id), group_id TEXT, label TEXT NOT NULL, state TEXT NOT NULL,
                issuer TEXT NOT NULL, token TEXT, is_confirmed INTEGER NOT NULL, brand TEXT, last4 TEXT, funding TEXT NOT NULL,
                pot_id TEXT, cap INTEGER, valid_until INTEGER, virtual_use TEXT, merchant TEXT, time_zone TEXT NOT NULL,
                country TEXT NOT NULL, created_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX cards_by_token ON cards (issuer, token, id)"),
            .sql("CREATE UNIQUE INDEX cards_in_use ON cards (token, issuer) WHERE state IN ('active', 'inactive')"),
            .sql("CREATE INDEX cards_by_holder ON cards (holder_id, id)"),
            .sql("CREATE INDEX cards_by_organisation ON cards (organisation_id, id) WHERE organisation_id IS NOT NULL"),
            .sql("CREATE INDEX cards_requested ON cards (id) WHERE state = 'requested'"),
            .keyedTable(
                "card_layers",
                "scope_id TEXT NOT NULL, role TEXT NOT NULL, set_by TEXT NOT NULL, controls TEXT NOT NULL, PRIMARY KEY (scope_id, role)"
            ),
            .keyedTable(
                "card_alerts",
                "scope_id TEXT NOT NULL, member_id TEXT NOT NULL, alerts TEXT NOT NULL, PRIMARY KEY (scope_id, member_id)"
            ),
            .sql("CREATE INDEX card_alerts_by_member ON card_alerts (member_id)"),
            .keyedTable(
                "card_days",
                "card_id TEXT NOT NULL, day TEXT NOT NULL, amount INTEGER NOT NULL, payments INTEGER NOT NULL, PRIMARY KEY (card_id, day)"
            ),
            .keyedTable(
                "authorizations",
                """
                id TEXT NOT NULL PRIMARY KEY, card_id TEXT NOT NULL, organisation_id TEXT, group_id TEXT,
                holder_id TEXT NOT NULL, day TEXT NOT NULL, created_at INTEGER NOT NULL, asked INTEGER NOT NULL,
                authorized INTEGER NOT NULL, reversed INTEGER NOT NULL, captured INTEGER NOT NULL, refunded INTEGER NOT NULL,
                is_ended INTEGER NOT NULL, hold_id TEXT, revision INTEGER NOT NULL, channel TEXT, merchant_name TEXT,
                merchant_id TEXT, mcc TEXT, country TEXT, merchant_amount INTEGER, merchant_currency TEXT, refusal TEXT,
                state TEXT NOT NULL, held INTEGER NOT NULL
                """),

            .sql("CREATE INDEX authorizations_by_card ON authorizations (card_id, id)"),
            .sql(
                "CREATE INDEX authorizations_by_organisation ON authorizations (organisation_id, id) WHERE organisation_id IS NOT NULL"
            ),
            .sql("CREATE INDEX authorizations_pending ON authorizations (created_at) WHERE state = 'pending'"),
            // An issuer's names for payments and for messages. A payment is often named as its first message is,
            // and one table then keeps both on one page.
            .keyedTable(
                "issuer_references",
                """
                reference TEXT NOT NULL, kind TEXT NOT NULL, authorization_id TEXT NOT NULL, refusal TEXT,
                created_at INTEGER NOT NULL, PRIMARY KEY (reference, kind)
                """),
        ])
}
