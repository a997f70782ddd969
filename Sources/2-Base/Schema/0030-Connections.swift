import Storage

extension Migration {
    static let connections = Migration(
        "0030 mail, Stripe and Fio from the back office",
        [
            .keyedTable(
                "connections",
                """
                service TEXT NOT NULL PRIMARY KEY,
                details TEXT NOT NULL,
                sealed BLOB,
                is_paused INTEGER NOT NULL,
                waits_until INTEGER,
                changed_by TEXT,
                changed_at INTEGER NOT NULL
                """),
            .keyedTable(
                "connection_trials",
                """
                fingerprint BLOB NOT NULL PRIMARY KEY,
                finding TEXT NOT NULL,
                tried_at INTEGER NOT NULL,
                expires_at INTEGER NOT NULL
                """),
            .sql("ALTER TABLE stripe_account ADD COLUMN account TEXT"),
            .sql("ALTER TABLE stripe_account ADD COLUMN moved_at INTEGER"),
        ])
}
