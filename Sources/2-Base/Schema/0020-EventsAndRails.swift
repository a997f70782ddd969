import Storage

extension Migration {
    static let eventsAndRails = Migration(
        "0020 events and rails",
        [
            .table(
                "events",
                """
                number INTEGER NOT NULL PRIMARY KEY,
                at INTEGER NOT NULL,
                kind TEXT NOT NULL,
                payload TEXT NOT NULL
                """),
            .sql("ALTER TABLE installation ADD COLUMN followed_event INTEGER NOT NULL DEFAULT 0"),

            .sql("ALTER TABLE gifts ADD COLUMN rail TEXT"),
            .sql("UPDATE gifts SET rail = method WHERE method IN ('wallet', 'bank', 'bitcoin')"),
            .sql("UPDATE gifts SET rail = 'stripe' WHERE method = 'card'"),
            .sql("DROP INDEX gifts_pledged_by_pot"),
            .sql("CREATE INDEX gifts_unpaid_by_pot ON gifts (pot_id, state) WHERE position IS NULL"),
            .sql("UPDATE accounts SET kind = 'provider' WHERE kind IN ('stripe', 'bitcoin')"),
            .sql("CREATE INDEX accounts_of_providers ON accounts (name) WHERE kind = 'provider'"),
            .sql(
                """
                UPDATE jobs SET kind = 'sync-issuing'
                WHERE kind = 'sync-card' AND (payload LIKE '%"authorization"%' OR payload LIKE '%"transaction"%')
                """),
        ])
}
