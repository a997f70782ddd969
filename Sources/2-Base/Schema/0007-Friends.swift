import Storage

extension Migration {
    static let friends = Migration(
        "0007 friends and wishes",
        [
            .sql("ALTER TABLE members ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE pots ADD COLUMN surprise_for TEXT REFERENCES members (id)"),
            .sql("ALTER TABLE pots ADD COLUMN is_secret INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE pots ADD COLUMN reveal_at INTEGER"),
            .sql("ALTER TABLE pots ADD COLUMN shop_link TEXT"),
            .sql("CREATE INDEX pots_by_kind ON pots (kind, id)"),
            .sql("CREATE INDEX pots_by_surprise ON pots (surprise_for) WHERE surprise_for IS NOT NULL"),
            .sql("ALTER TABLE reports ADD COLUMN comment_id TEXT"),
            .keyedTable(
                "relations",
                """
                member_id TEXT NOT NULL REFERENCES members (id), other_id TEXT NOT NULL REFERENCES members (id),
                relation TEXT NOT NULL, is_hidden INTEGER NOT NULL, PRIMARY KEY (member_id, other_id)
                """),
            .sql("CREATE INDEX relations_by_other ON relations (other_id, member_id)"),
            .keyedTable(
                "pot_audiences", "pot_id TEXT NOT NULL, member_id TEXT NOT NULL, PRIMARY KEY (pot_id, member_id)"),
            .keyedTable(
                "feed_items",
                """
                member_id TEXT NOT NULL, pot_id TEXT NOT NULL, owner_id TEXT NOT NULL, is_hidden INTEGER NOT NULL,
                PRIMARY KEY (member_id, pot_id)
                """),
            .table(
                "comments",
                """
                id TEXT NOT NULL PRIMARY KEY, pot_id TEXT NOT NULL REFERENCES pots (id),
                author_id TEXT NOT NULL REFERENCES members (id), created_at INTEGER NOT NULL, text TEXT NOT NULL
                """),
            .sql("CREATE INDEX comments_by_pot ON comments (pot_id, id)"),
            .sql("CREATE INDEX comments_by_author ON comments (author_id, id)"),
        ])
}
