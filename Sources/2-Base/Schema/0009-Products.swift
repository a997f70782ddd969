import Storage

extension Migration {
    static let products = Migration(
        "0009 products",
        [
            .table(
                "shop_feeds",
                """
                id TEXT NOT NULL PRIMARY KEY, link TEXT NOT NULL, round INTEGER NOT NULL,
                is_refreshing INTEGER NOT NULL, percent_done INTEGER NOT NULL, products INTEGER NOT NULL,
                refreshed_at INTEGER, error TEXT
                """),
            .table(
                "products",
                """
                id TEXT NOT NULL PRIMARY KEY, feed_id TEXT, link_hash BLOB, round INTEGER NOT NULL,
                search_text TEXT NOT NULL, title TEXT NOT NULL, price INTEGER, link TEXT, pictures TEXT NOT NULL,
                description TEXT NOT NULL
                """),
            .sql("CREATE UNIQUE INDEX products_by_link ON products (feed_id, link_hash)"),
            .sql("CREATE INDEX products_by_round ON products (feed_id, round)"),
        ])
}
