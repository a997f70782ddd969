import Storage

extension Migration {
    static let payouts = Migration(
        "0012 payouts and transfers",
        [
            .keyedTable(
                "saved_accounts", "owner_id TEXT NOT NULL PRIMARY KEY, iban TEXT NOT NULL, holder TEXT NOT NULL"),
            .table(
                "payout_batches",
                """
                id TEXT NOT NULL PRIMARY KEY, state TEXT NOT NULL, is_attempted INTEGER NOT NULL, note TEXT,
                created_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX payout_batches_by_state ON payout_batches (state)"),
            .table(
                "payouts",
                """
                id TEXT NOT NULL PRIMARY KEY, state TEXT NOT NULL, requester_id TEXT REFERENCES members (id),
                pot_id TEXT, refund_id TEXT, amount INTEGER NOT NULL CHECK (amount > 0),
                returned INTEGER NOT NULL CHECK (returned BETWEEN 0 AND amount), hold_id TEXT,
                batch_id TEXT REFERENCES payout_batches (id), iban TEXT NOT NULL, name TEXT NOT NULL,
                is_to_supplier INTEGER NOT NULL, is_payee_public INTEGER NOT NULL, purpose TEXT NOT NULL,
                invoice_reference TEXT, receipt_id TEXT, note TEXT, created_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX payouts_by_state ON payouts (state, id)"),
            .sql("CREATE INDEX payouts_by_requester ON payouts (requester_id, id)"),
            .sql("CREATE INDEX payouts_by_batch ON payouts (batch_id, id)"),
            .sql("CREATE INDEX payouts_by_iban ON payouts (iban, id)"),
            .sql("CREATE UNIQUE INDEX payouts_by_refund ON payouts (refund_id) WHERE state IN ('batched', 'paid')"),
            .keyedTable(
                "receipts",
                "id TEXT NOT NULL PRIMARY KEY, uploader_id TEXT NOT NULL, content_type TEXT NOT NULL, expires_at INTEGER"
            ),
            .sql("CREATE INDEX receipts_by_expiry ON receipts (expires_at) WHERE expires_at IS NOT NULL"),
            .table(
                "spendings",
                """
                subject_id TEXT NOT NULL PRIMARY KEY, id TEXT NOT NULL, pot_id TEXT NOT NULL, amount INTEGER NOT NULL,
                day TEXT NOT NULL, purpose TEXT, payee TEXT
                """),
            .sql("CREATE INDEX spendings_by_pot ON spendings (pot_id, id)"),
            .sql(
                """
                INSERT INTO spendings (subject_id, id, pot_id, amount, day)
                SELECT assignments.id, assignments.id, target_id, assignments.amount, day
                FROM assignments JOIN bank_lines ON bank_lines.id = line_id
                WHERE kind = 'pot' AND bank_lines.amount < 0 AND reversed_at IS NULL
                """),
            .sql("ALTER TABLE refunds ADD COLUMN iban TEXT"),
            .sql("ALTER TABLE gifts ADD COLUMN language TEXT"),
            .table(
                "transfers",
                """
                id TEXT NOT NULL PRIMARY KEY, sender_id TEXT NOT NULL, recipient_id TEXT NOT NULL,
                amount INTEGER NOT NULL CHECK (amount > 0), created_at INTEGER NOT NULL, description TEXT
                """),
        ])
}
