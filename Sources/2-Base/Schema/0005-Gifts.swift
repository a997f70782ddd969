import Storage

extension Migration {
    static let gifts = Migration(
        "0005 gifts",
        [
            .keyedTable(
                "gifts",
                """
                id TEXT NOT NULL PRIMARY KEY, pot_id TEXT NOT NULL, giver_id TEXT, method TEXT NOT NULL,
                state TEXT NOT NULL, amount INTEGER NOT NULL CHECK (amount > 0), refunded INTEGER NOT NULL
                CHECK (refunded BETWEEN 0 AND amount), is_anonymous INTEGER NOT NULL, created_at INTEGER NOT NULL,
                paid_at INTEGER, position TEXT, pledged INTEGER, pledge_id TEXT, key_hash BLOB, name TEXT, email TEXT,
                sender_name TEXT, sender_account TEXT, message TEXT
                """),
            .sql("CREATE INDEX gifts_by_pot ON gifts (pot_id, position) WHERE position IS NOT NULL"),
            .sql("CREATE INDEX gifts_by_giver ON gifts (giver_id, id) WHERE giver_id IS NOT NULL"),
            .sql("CREATE INDEX gifts_pledged_by_pot ON gifts (pot_id, state) WHERE pledged IS NOT NULL"),
            .sql("CREATE INDEX gifts_pledged_by_amount ON gifts (pledged, state, id) WHERE pledged IS NOT NULL"),
            .sql("CREATE INDEX gifts_by_pledge ON gifts (pledge_id) WHERE pledge_id IS NOT NULL"),
            .keyedTable(
                "pot_givers",
                """
                pot_id TEXT NOT NULL, giver TEXT NOT NULL, is_anonymous INTEGER NOT NULL, gifts INTEGER NOT NULL,
                PRIMARY KEY (pot_id, giver, is_anonymous)
                """),
            .keyedTable(
                "pot_days",
                "pot_id TEXT NOT NULL, day TEXT NOT NULL, raised INTEGER NOT NULL, PRIMARY KEY (pot_id, day)"),
            .keyedTable(
                "karma",
                """
                member_id TEXT NOT NULL PRIMARY KEY, given INTEGER NOT NULL, given_openly INTEGER NOT NULL,
                received INTEGER NOT NULL
                """),
            .keyedTable(
                "refunds",
                """
                id TEXT NOT NULL PRIMARY KEY, gift_id TEXT, pot_id TEXT, amount INTEGER NOT NULL CHECK (amount > 0),
                state TEXT NOT NULL, name TEXT, account TEXT, created_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX refunds_owed ON refunds (id) WHERE state = 'owed'"),
            .sql("CREATE INDEX refunds_by_gift ON refunds (gift_id)"),
        ])
}
