import Storage

extension Migration {
    static let identities = Migration(
        "0010 identities",
        [
            .table(
                "identities",
                """
                id TEXT NOT NULL PRIMARY KEY, member_id TEXT NOT NULL REFERENCES members (id), provider TEXT NOT NULL,
                subject_hash BLOB NOT NULL UNIQUE, name TEXT NOT NULL, algorithm INTEGER, public_key BLOB,
                sign_count INTEGER NOT NULL, created_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX identities_by_member ON identities (member_id)"),
            .keyedTable(
                "challenges",
                """
                token_hash BLOB NOT NULL PRIMARY KEY, provider TEXT NOT NULL, member_id TEXT, invitation_id TEXT,
                expires_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX challenges_by_expiry ON challenges (expires_at)"),
        ])
}
