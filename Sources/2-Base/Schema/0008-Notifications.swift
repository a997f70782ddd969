import Storage

extension Migration {
    static let notifications = Migration(
        "0008 notifications",
        [
            .keyedTable(
                "notifications",
                """
                member_id TEXT NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL, actor_id TEXT, pot_id TEXT,
                amount INTEGER, is_read INTEGER NOT NULL, created_at INTEGER NOT NULL, PRIMARY KEY (member_id, id)
                """),
            .keyedTable("inboxes", "member_id TEXT NOT NULL PRIMARY KEY, read_through TEXT NOT NULL"),
            .keyedTable(
                "delivery_choices",
                "member_id TEXT NOT NULL, kind TEXT NOT NULL, mail INTEGER NOT NULL, push INTEGER NOT NULL, PRIMARY KEY (member_id, kind)"
            ),
            .table(
                "push_devices",
                """
                id TEXT NOT NULL PRIMARY KEY, member_id TEXT NOT NULL,
                session_id TEXT NOT NULL REFERENCES sessions (id) ON DELETE CASCADE, service TEXT NOT NULL,
                address_hash BLOB NOT NULL UNIQUE, address TEXT NOT NULL, public_key BLOB, auth BLOB,
                created_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX push_devices_by_member ON push_devices (member_id)"),
            .sql("CREATE INDEX push_devices_by_session ON push_devices (session_id)"),
            .keyedTable(
                "reminders",
                "member_id TEXT NOT NULL, kind TEXT NOT NULL, due_at INTEGER, sent_at INTEGER, PRIMARY KEY (member_id, kind)"
            ),
            .sql("CREATE INDEX reminders_by_time ON reminders (due_at)"),
        ])
}
