import Storage

extension Migration {
    static let spending = Migration(
        "0025 claims, receipts, shared budgets and made cards",
        [
            .sql("ALTER TABLE receipts ADD COLUMN subject_id TEXT"),
            .sql("ALTER TABLE receipts ADD COLUMN reader_id TEXT"),
            .sql("ALTER TABLE receipts ADD COLUMN is_private INTEGER NOT NULL DEFAULT 0"),
            .sql("CREATE INDEX receipts_by_subject ON receipts (subject_id, id) WHERE subject_id IS NOT NULL"),
            .sql("ALTER TABLE saved_accounts ADD COLUMN unproven_until INTEGER"),
            .sql("ALTER TABLE payouts ADD COLUMN claim_id TEXT"),
            .sql("ALTER TABLE payouts ADD COLUMN claimant_id TEXT"),
            .table(
                "claims",
                """
                id TEXT NOT NULL PRIMARY KEY,
                claimant_id TEXT NOT NULL,
                organisation_id TEXT,
                pot_id TEXT,
                pot_owner_id TEXT,
                stage TEXT NOT NULL,
                revision INTEGER NOT NULL,
                purpose TEXT NOT NULL,
                amount INTEGER NOT NULL,
                lines TEXT NOT NULL,
                category_id TEXT,
                answerer_id TEXT,
                note TEXT,
                reply TEXT,
                payout_id TEXT,
                restored_from INTEGER,
                created_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX claims_by_claimant ON claims (claimant_id, id)"),
            .sql("CREATE INDEX claims_by_organisation ON claims (organisation_id, id)"),
            .sql("CREATE INDEX claims_open ON claims (id) WHERE stage IN ('submitted', 'askedBack')"),
            .keyedTable(
                "mileage_rates",
                """
                organisation_id TEXT NOT NULL PRIMARY KEY,
                rate INTEGER NOT NULL
                """),

            // No receipt is asked for a payment that was made when none could be added.
            .sql("ALTER TABLE authorizations ADD COLUMN needs_receipt INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE authorizations ADD COLUMN lacks_receipt INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE authorizations ADD COLUMN receipt_state TEXT"),
            .sql("ALTER TABLE authorizations ADD COLUMN note TEXT"),
            .sql("ALTER TABLE authorizations ADD COLUMN category_id TEXT"),
            .sql(
                """
                CREATE INDEX authorizations_lacking_receipts ON authorizations (organisation_id, card_id, id)
                WHERE lacks_receipt = 1
                """),
            .sql(
                "CREATE INDEX authorizations_with_lost_receipts ON authorizations (organisation_id, id) WHERE receipt_state = 'lost'"
            ),
            // The holder of a stored personal card chose their alerts while none was the default.
            .sql(
                """
                INSERT INTO card_alerts (scope_id, member_id, alerts)
                SELECT id, holder_id, '{}' FROM cards WHERE organisation_id IS NULL AND state <> 'removed'
                    AND NOT EXISTS (SELECT 1 FROM card_alerts WHERE scope_id = cards.id AND member_id = holder_id)
                """),

            .sql("ALTER TABLE authorizations ADD COLUMN budget_group_id TEXT"),
            .sql("UPDATE authorizations SET budget_group_id = group_id WHERE group_id IS NOT NULL"),
            .keyedTable(
                "shared_days",
                """
                scope_id TEXT NOT NULL,
                day TEXT NOT NULL,
                amount INTEGER NOT NULL,
                payments INTEGER NOT NULL,
                PRIMARY KEY (scope_id, day)
                """),
            .sql(
                """
                INSERT INTO shared_days (scope_id, day, amount, payments)
                SELECT scope_id, day, SUM(used), COUNT(*) FROM (
                    SELECT organisation_id AS scope_id, day, held + captured AS used FROM authorizations
                    UNION ALL SELECT group_id, day, held + captured FROM authorizations) AS uses
                WHERE scope_id IS NOT NULL AND used > 0 GROUP BY scope_id, day
                """),

            .keyedTable(
                "cardholders",
                """
                member_id TEXT NOT NULL PRIMARY KEY,
                state TEXT NOT NULL,
                revision INTEGER NOT NULL,
                details TEXT NOT NULL,
                token TEXT,
                note TEXT
                """),
            .keyedTable(
                "made_cards",
                """
                card_id TEXT NOT NULL PRIMARY KEY,
                state TEXT NOT NULL,
                refusals INTEGER NOT NULL,
                revision INTEGER NOT NULL,
                is_active_there INTEGER NOT NULL,
                asker_id TEXT NOT NULL,
                vouched_at INTEGER,
                note TEXT,
                pass_hash BLOB,
                pass_until INTEGER
                """),
        ])
}
