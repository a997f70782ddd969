import Storage

extension Migration {
    static let ledger = Migration(
        "0002 ledger",
        [
            .keyedTable(
                "accounts",
                """
                name TEXT NOT NULL PRIMARY KEY, kind TEXT NOT NULL, currency TEXT NOT NULL, balance INTEGER NOT NULL,
                held INTEGER NOT NULL
                """),
            .log(
                "journal",
                """
                at INTEGER NOT NULL, debit TEXT NOT NULL, credit TEXT NOT NULL CHECK (credit <> debit),
                amount INTEGER NOT NULL CHECK (amount > 0), currency TEXT NOT NULL, debit_balance INTEGER NOT NULL,
                credit_balance INTEGER NOT NULL, reason TEXT NOT NULL, subject TEXT NOT NULL,
                is_forced INTEGER NOT NULL, reverses INTEGER, hold_id TEXT
                """),
            .sql("CREATE INDEX journal_by_debit ON journal (debit, id)"),
            .sql("CREATE INDEX journal_by_credit ON journal (credit, id)"),
            .sql("CREATE INDEX journal_forced ON journal (debit) WHERE is_forced = 1"),
            .sql("CREATE UNIQUE INDEX journal_reversals ON journal (reverses) WHERE reverses IS NOT NULL"),
            .sql("CREATE UNIQUE INDEX journal_by_hold ON journal (hold_id) WHERE hold_id IS NOT NULL"),
            .keyedTable(
                "holds",
                """
                id TEXT NOT NULL PRIMARY KEY, debit TEXT NOT NULL, credit TEXT NOT NULL,
                amount INTEGER NOT NULL CHECK (amount > 0), currency TEXT NOT NULL, reason TEXT NOT NULL,
                subject TEXT NOT NULL, state TEXT NOT NULL, created_at INTEGER NOT NULL, expires_at INTEGER,
                ended_at INTEGER
                """),
            .sql("CREATE INDEX holds_pending ON holds (expires_at) WHERE state = 'pending'"),
        ])
}
