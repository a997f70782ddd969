import Storage

extension Migration {
    static let bitcoinKeys = Migration(
        "0027 bitcoin keys",
        [
            .keyedTable(
                "bitcoin_keys",
                """
                wallet TEXT NOT NULL PRIMARY KEY,
                descriptor TEXT,
                is_watched INTEGER NOT NULL,
                last_block TEXT,
                missing_block TEXT,
                missing_until INTEGER,
                is_searched INTEGER NOT NULL
                """),
            // The poll's own position is not taken over, since it may lie past blocks that were never scanned.
            .sql(
                """
                INSERT INTO bitcoin_keys (wallet, is_watched, is_searched)
                SELECT DISTINCT wallet, 1, 0 FROM bitcoin_orders WHERE wallet IS NOT NULL
                """),
        ])
}
