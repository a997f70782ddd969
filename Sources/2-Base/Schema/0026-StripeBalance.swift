import Storage

extension Migration {
    static let stripeBalance = Migration(
        "0026 the balance at Stripe",
        [
            .sql("ALTER TABLE card_orders ADD COLUMN is_processing INTEGER NOT NULL DEFAULT 0"),
            .keyedTable(
                "stripe_account",
                """
                id INTEGER NOT NULL PRIMARY KEY,
                changes INTEGER NOT NULL,
                checked_changes INTEGER NOT NULL,
                read_from INTEGER,
                is_opened INTEGER NOT NULL,
                checked_at INTEGER,
                payments INTEGER,
                available INTEGER,
                issuing INTEGER
                """),
            .keyedTable(
                "stripe_transactions",
                """
                id TEXT NOT NULL PRIMARY KEY,
                created_at INTEGER NOT NULL,
                pocket TEXT NOT NULL,
                standing TEXT NOT NULL,
                type TEXT NOT NULL,
                source_id TEXT,
                payment_id TEXT,
                amount INTEGER NOT NULL,
                fee INTEGER NOT NULL,
                currency TEXT NOT NULL,
                description TEXT
                """),
            .sql("CREATE INDEX stripe_transactions_by_standing ON stripe_transactions (standing, pocket, amount)"),
            .sql("CREATE INDEX stripe_transactions_by_source ON stripe_transactions (source_id)"),
            .sql("CREATE INDEX stripe_transactions_by_payment ON stripe_transactions (payment_id)"),
            .sql("CREATE INDEX stripe_transactions_in_reserve ON stripe_transactions (id) WHERE pocket = 'reserve'"),
            .keyedTable(
                "stripe_refunds",
                """
                id TEXT NOT NULL PRIMARY KEY,
                refund_id TEXT,
                amount INTEGER NOT NULL,
                state TEXT NOT NULL
                """),
            .sql("CREATE INDEX stripe_refunds_by_state ON stripe_refunds (state, refund_id)"),
            .sql("CREATE INDEX assignments_to_issuers ON assignments (target_id) WHERE kind = 'issuer'"),
        ])
}
