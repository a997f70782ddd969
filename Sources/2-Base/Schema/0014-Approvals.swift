import Storage

extension Migration {
    static let approvals = Migration(
        "0014 approvals",
        [
            .sql("ALTER TABLE installation ADD COLUMN approval_policy TEXT"),
            .sql("ALTER TABLE installation ADD COLUMN asks_everyone INTEGER"),
            .sql("ALTER TABLE installation ADD COLUMN ends_idle_sign_ins INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE members ADD COLUMN has_second_factor INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE sessions ADD COLUMN device_id TEXT"),
            .sql("ALTER TABLE sessions ADD COLUMN is_familiar INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE notifications ADD COLUMN approval_id TEXT"),
            .sql("ALTER TABLE sandbox_outbox ADD COLUMN member_id TEXT"),
            .sql("CREATE INDEX sandbox_outbox_by_member ON sandbox_outbox (member_id, id) WHERE member_id IS NOT NULL"),
            .sql("CREATE INDEX transfers_by_parties ON transfers (sender_id, recipient_id)"),
            .table(
                "devices",
                """
                id TEXT NOT NULL PRIMARY KEY, member_id TEXT NOT NULL REFERENCES members (id), name TEXT NOT NULL,
                algorithm INTEGER NOT NULL, public_key BLOB NOT NULL, credential TEXT, created_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX devices_by_member ON devices (member_id, id)"),
            .table(
                "pairings",
                """
                id TEXT NOT NULL PRIMARY KEY, member_id TEXT NOT NULL, session_id TEXT NOT NULL, channel TEXT,
                code_hash BLOB, token_hash BLOB UNIQUE, token BLOB, step_expires_at INTEGER NOT NULL, device_id TEXT,
                created_at INTEGER NOT NULL, expires_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX pairings_by_member ON pairings (member_id, id)"),
            .sql("CREATE INDEX pairings_by_expiry ON pairings (expires_at)"),
            .keyedTable(
                "protections",
                """
                member_id TEXT NOT NULL PRIMARY KEY, failures INTEGER NOT NULL, blocked_until INTEGER,
                mail_paused_until INTEGER, exempt_total INTEGER NOT NULL, exempt_count INTEGER NOT NULL, grid BLOB,
                grid_positions TEXT, grid_printed_at INTEGER, proven_phone BLOB
                """),
            .keyedTable(
                "payees",
                "member_id TEXT NOT NULL, payee TEXT NOT NULL, is_approved INTEGER NOT NULL, trust_id TEXT, PRIMARY KEY (member_id, payee)"
            ),
            .keyedTable("known_places", "member_id TEXT NOT NULL, place BLOB NOT NULL, PRIMARY KEY (member_id, place)"),
            .table(
                "approvals",
                """
                id TEXT NOT NULL PRIMARY KEY, member_id TEXT NOT NULL, session_id TEXT, key_hash BLOB, sent_with BLOB,
                state TEXT NOT NULL, risk TEXT NOT NULL, reminders INTEGER NOT NULL, is_renewal INTEGER NOT NULL,
                renewed_as TEXT, code_method TEXT, code_hash BLOB, created_at INTEGER NOT NULL,
                decide_by INTEGER NOT NULL, expires_at INTEGER NOT NULL, operation TEXT NOT NULL,
                statement TEXT NOT NULL, details TEXT NOT NULL, failure TEXT, input BLOB, result BLOB
                """),
            .sql("CREATE INDEX approvals_by_member ON approvals (member_id, decide_by)"),
            .sql("CREATE INDEX approvals_by_expiry ON approvals (expires_at)"),
            .sql(
                "CREATE INDEX approvals_with_secrets ON approvals (decide_by) WHERE input IS NOT NULL OR result IS NOT NULL"
            ),
            .log("evidence", "approval_id TEXT NOT NULL UNIQUE, member_id TEXT NOT NULL, record TEXT NOT NULL"),
        ])
}
