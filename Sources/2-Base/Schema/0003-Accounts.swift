import Storage

extension Migration {
    static let accounts = Migration(
        "0003 accounts",
        [
            .keyedTable(
                "members",
                """
                id TEXT NOT NULL PRIMARY KEY, username TEXT NOT NULL, name TEXT NOT NULL, photo TEXT,
                role TEXT NOT NULL, language TEXT NOT NULL, is_suspended INTEGER NOT NULL,
                username_key TEXT NOT NULL UNIQUE, email TEXT NOT NULL UNIQUE, is_email_verified INTEGER NOT NULL,
                was_invited INTEGER NOT NULL, password_hash TEXT, phone TEXT, birthday TEXT,
                created_at INTEGER NOT NULL, search_text TEXT NOT NULL, bio TEXT NOT NULL
                """),
            .sql("CREATE INDEX members_operators ON members (id) WHERE role = 'operator'"),
            .keyedTable(
                "sessions",
                """
                token_hash BLOB NOT NULL PRIMARY KEY, id TEXT NOT NULL UNIQUE,
                member_id TEXT NOT NULL REFERENCES members (id), used_at INTEGER NOT NULL, expires_at INTEGER NOT NULL,
                created_at INTEGER NOT NULL, address TEXT NOT NULL, user_agent TEXT NOT NULL
                """),
            .sql("CREATE INDEX sessions_by_member ON sessions (member_id, id)"),
            .sql("CREATE INDEX sessions_by_expiry ON sessions (expires_at)"),
            .keyedTable(
                "guesses",
                """
                subject_hash BLOB NOT NULL PRIMARY KEY, failures INTEGER NOT NULL, locked_until INTEGER NOT NULL,
                expires_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX guesses_by_expiry ON guesses (expires_at)"),
            .keyedTable(
                "links",
                """
                token_hash BLOB NOT NULL PRIMARY KEY, purpose TEXT NOT NULL, member_id TEXT REFERENCES members (id),
                was_mailed INTEGER NOT NULL, expires_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX links_by_member ON links (member_id)"),
            .sql("CREATE INDEX links_by_expiry ON links (expires_at)"),
            .keyedTable(
                "invitations",
                """
                id TEXT NOT NULL PRIMARY KEY, token_hash BLOB NOT NULL UNIQUE, email TEXT, role TEXT NOT NULL,
                uses_left INTEGER NOT NULL, made_by TEXT REFERENCES members (id), expires_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX invitations_by_expiry ON invitations (expires_at)"),
            .keyedTable(
                "pictures",
                """
                id TEXT NOT NULL PRIMARY KEY, uploader_id TEXT NOT NULL REFERENCES members (id), pot_id TEXT,
                expires_at INTEGER
                """),
            .sql("CREATE INDEX pictures_by_expiry ON pictures (expires_at) WHERE expires_at IS NOT NULL"),
        ])
}
