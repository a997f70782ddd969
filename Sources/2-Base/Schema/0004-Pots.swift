import Storage

extension Migration {
    static let pots = Migration(
        "0004 pots",
        [
            .table(
                "pots",
                """
                id TEXT NOT NULL PRIMARY KEY, kind TEXT NOT NULL, owner_id TEXT NOT NULL REFERENCES members (id),
                state TEXT NOT NULL, visibility TEXT NOT NULL, removal TEXT, goal INTEGER NOT NULL CHECK (goal > 0),
                all_or_nothing INTEGER NOT NULL, deadline INTEGER, ending_order INTEGER NOT NULL,
                raised INTEGER NOT NULL CHECK (raised >= 0), givers INTEGER NOT NULL, gifts INTEGER NOT NULL,
                largest INTEGER NOT NULL, is_refunding INTEGER NOT NULL, created_at INTEGER NOT NULL, ended_at INTEGER,
                reopened_at INTEGER, pictures TEXT NOT NULL, title TEXT NOT NULL, search_text TEXT NOT NULL,
                description TEXT NOT NULL
                """),
            .sql("CREATE INDEX pots_by_ending ON pots (ending_order, id)"),
            .sql("CREATE INDEX pots_by_owner ON pots (owner_id, id)"),
            .keyedTable(
                "bookmarks",
                """
                member_id TEXT NOT NULL REFERENCES members (id), pot_id TEXT NOT NULL REFERENCES pots (id),
                id TEXT NOT NULL, PRIMARY KEY (member_id, pot_id)
                """),
            .sql("CREATE INDEX bookmarks_by_time ON bookmarks (member_id, id)"),
            .sql("CREATE INDEX bookmarks_by_pot ON bookmarks (pot_id)"),
            .table(
                "pot_updates",
                """
                id TEXT NOT NULL PRIMARY KEY, pot_id TEXT NOT NULL REFERENCES pots (id), created_at INTEGER NOT NULL,
                text TEXT NOT NULL
                """),
            .sql("CREATE INDEX pot_updates_by_pot ON pot_updates (pot_id, id)"),
            .table(
                "reports",
                """
                id TEXT NOT NULL PRIMARY KEY, pot_id TEXT NOT NULL REFERENCES pots (id),
                reporter_id TEXT REFERENCES members (id), created_at INTEGER NOT NULL, reason TEXT NOT NULL
                """),
            .sql("CREATE INDEX reports_by_pot ON reports (pot_id)"),
        ])
}
