import Storage

extension Migration {
    static let backups = Migration(
        "0031 Backups",
        [
            .table(
                "backup_state",
                """
                id INTEGER NOT NULL PRIMARY KEY CHECK (id = 1),
                hours INTEGER NOT NULL,
                watched_since INTEGER NOT NULL,
                due_at INTEGER,
                leased_until INTEGER,
                made_at INTEGER,
                error TEXT,
                warned_at INTEGER,
                sealed_key BLOB,
                sealed_new_key BLOB,
                new_key_waits_until INTEGER,
                sealed_bucket BLOB,
                unsent TEXT,
                send_at INTEGER,
                sent_at INTEGER,
                send_error TEXT,
                download TEXT,
                downloaded_at INTEGER
                """)
        ])
}
