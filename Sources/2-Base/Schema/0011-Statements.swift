import Storage

extension Migration {
    static let statements = Migration(
        "0011 statements in pieces and in CSV",
        [
            .table(
                "statement_pieces",
                """
                statement_id TEXT NOT NULL, number INTEGER NOT NULL, created_at INTEGER NOT NULL, content BLOB NOT NULL,
                PRIMARY KEY (statement_id, number)
                """),
            .sql("INSERT INTO statement_pieces SELECT statement_id, 0, 0, content FROM statement_files"),
            .sql("DROP TABLE statement_files"),
            .sql("ALTER TABLE statements ADD COLUMN layouts TEXT NOT NULL DEFAULT '{}'"),
            .table("table_layouts", "fingerprint TEXT NOT NULL PRIMARY KEY, layout TEXT NOT NULL"),
        ])
}
