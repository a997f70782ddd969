import Storage

extension Migration {
    static let apps = Migration(
        "0016 app instances",
        [
            .table(
                "app_instances",
                """
                id TEXT NOT NULL PRIMARY KEY, member_id TEXT NOT NULL REFERENCES members (id), name TEXT NOT NULL,
                secret_hash BLOB NOT NULL UNIQUE, pin_hash BLOB NOT NULL, fingerprint_hash BLOB, failures INTEGER NOT NULL,
                is_blocked INTEGER NOT NULL, created_at INTEGER NOT NULL, used_at INTEGER
                """),
            .sql("CREATE INDEX app_instances_by_member ON app_instances (member_id, id)"),
            .keyedTable(
                "app_codes",
                """
                member_id TEXT NOT NULL PRIMARY KEY, code_hash BLOB NOT NULL, channel TEXT NOT NULL, failures INTEGER NOT NULL,
                expires_at INTEGER NOT NULL
                """),
            .sql("ALTER TABLE protections ADD COLUMN sms_paused_until INTEGER"),
            .sql("ALTER TABLE sessions ADD COLUMN app_id TEXT"),
        ])
}
