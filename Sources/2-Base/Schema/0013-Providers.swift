import Storage

extension Migration {
    static let providers = Migration(
        "0013 providers",
        [
            .keyedTable(
                "provider_polls",
                """
                name TEXT NOT NULL PRIMARY KEY, turn INTEGER NOT NULL, asked_at INTEGER NOT NULL, checked_at INTEGER,
                position TEXT, error TEXT
                """),
            .keyedTable("provider_events", "id TEXT NOT NULL PRIMARY KEY, expires_at INTEGER NOT NULL"),
            .sql("CREATE INDEX provider_events_by_expiry ON provider_events (expires_at)"),
            .keyedTable(
                "provider_movements", "id TEXT NOT NULL PRIMARY KEY, kind TEXT NOT NULL, amount INTEGER NOT NULL"),
            .sql("CREATE INDEX provider_payouts ON provider_movements (amount) WHERE kind = 'payout'"),
            .sql("CREATE INDEX assignments_to_stripe ON assignments (amount) WHERE kind = 'stripe'"),
            .keyedTable(
                "provider_payments",
                """
                id TEXT NOT NULL PRIMARY KEY, gift_id TEXT NOT NULL UNIQUE, from_refunds INTEGER NOT NULL,
                from_gift INTEGER NOT NULL, from_wallet INTEGER NOT NULL, loss INTEGER NOT NULL
                """),
            .table(
                "card_orders",
                """
                gift_id TEXT NOT NULL PRIMARY KEY, pot_id TEXT NOT NULL, giver_id TEXT, is_play INTEGER NOT NULL,
                is_in_app INTEGER NOT NULL, fee INTEGER NOT NULL, monthly TEXT, checkout_id TEXT, secret BLOB,
                subscription_id TEXT
                """),
            .sql("CREATE INDEX card_orders_by_pot ON card_orders (pot_id, monthly)"),
            .sql("CREATE INDEX card_orders_by_giver ON card_orders (giver_id) WHERE monthly = 'active'"),
            .table(
                "bitcoin_orders",
                """
                gift_id TEXT NOT NULL PRIMARY KEY, pot_id TEXT NOT NULL, amount INTEGER NOT NULL,
                is_play INTEGER NOT NULL, wallet TEXT, address_index INTEGER, address TEXT UNIQUE, rate INTEGER,
                satoshis INTEGER, expires_at INTEGER, UNIQUE (wallet, address_index)
                """),
            .sql("CREATE INDEX bitcoin_orders_by_pot ON bitcoin_orders (pot_id)"),
            .table(
                "bitcoin_outputs",
                """
                txid TEXT NOT NULL, vout INTEGER NOT NULL, order_id TEXT NOT NULL, satoshis INTEGER NOT NULL,
                seen_at INTEGER NOT NULL, confirmations INTEGER NOT NULL, is_watched INTEGER NOT NULL,
                is_credited INTEGER NOT NULL, amount INTEGER, rate INTEGER, PRIMARY KEY (txid, vout)
                """),
            .sql("CREATE INDEX bitcoin_outputs_by_order ON bitcoin_outputs (order_id)"),
            .sql("CREATE INDEX bitcoin_outputs_watched ON bitcoin_outputs (txid) WHERE is_watched = 1"),
            .keyedTable(
                "bitcoin_sales",
                "assignment_id TEXT NOT NULL PRIMARY KEY, satoshis INTEGER NOT NULL, gain_entry INTEGER"),
        ])
}
