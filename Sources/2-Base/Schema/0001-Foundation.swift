import Storage

extension Migration {
    static let foundation = Migration(
        "0001 foundation",
        [
            .table(
                "installation",
                """
                id INTEGER NOT NULL PRIMARY KEY CHECK (id = 1), is_sandbox INTEGER NOT NULL, is_set_up INTEGER NOT NULL,
                name TEXT NOT NULL, currency TEXT NOT NULL, time_zone TEXT NOT NULL, sign_up TEXT NOT NULL,
                minimum_password_length INTEGER NOT NULL, clock_offset_seconds INTEGER NOT NULL,
                key_fingerprint BLOB, iban TEXT NOT NULL, bic TEXT, holder TEXT NOT NULL, start_date TEXT,
                opening_balance INTEGER NOT NULL
                """),
            .table(
                "replies",
                """
                key_hash BLOB NOT NULL PRIMARY KEY, fingerprint BLOB NOT NULL, is_refusal INTEGER NOT NULL,
                expires_at INTEGER NOT NULL, reply BLOB NOT NULL
                """),
            .sql("CREATE INDEX replies_by_expiry ON replies (expires_at)"),
            .keyedTable(
                "quotas", "subject_hash BLOB NOT NULL PRIMARY KEY, used INTEGER NOT NULL, expires_at INTEGER NOT NULL"),
            .sql("CREATE INDEX quotas_by_expiry ON quotas (expires_at)"),
            .log(
                "audit",
                """
                at INTEGER NOT NULL, actor TEXT NOT NULL, operation TEXT NOT NULL, path TEXT NOT NULL, created TEXT,
                input TEXT, refusal TEXT, address TEXT NOT NULL
                """),
            .table(
                "jobs",
                """
                id TEXT NOT NULL PRIMARY KEY, kind TEXT NOT NULL, is_background INTEGER NOT NULL,
                run_at INTEGER NOT NULL, attempts INTEGER NOT NULL, error TEXT, payload TEXT NOT NULL
                """),
            .sql("CREATE INDEX jobs_by_time ON jobs (is_background, run_at, id)"),
            .sql("CREATE INDEX jobs_by_kind ON jobs (kind)"),
            .sql("CREATE INDEX jobs_failing ON jobs (id) WHERE error IS NOT NULL"),
            .keyedTable(
                "search_pieces",
                "kind TEXT NOT NULL, piece TEXT NOT NULL, subject_id TEXT NOT NULL, PRIMARY KEY (kind, piece, subject_id)"
            ),
            .table(
                "sandbox_outbox",
                """
                id TEXT NOT NULL PRIMARY KEY, recipient TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,
                sent_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX sandbox_outbox_by_recipient ON sandbox_outbox (recipient, id)"),
        ])
}
