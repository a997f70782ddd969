import Storage

extension Migration {
    static let sharing = Migration(
        "0022 sharing",
        [
            .keyedTable(
                "shares",
                """
                subject_id TEXT NOT NULL PRIMARY KEY,
                secret TEXT NOT NULL UNIQUE
                """),
            .keyedTable(
                "share_holders",
                """
                subject_id TEXT NOT NULL,
                member_id TEXT NOT NULL,
                PRIMARY KEY (subject_id, member_id)
                """),
            .sql("CREATE INDEX share_holders_by_member ON share_holders (member_id)"),
            .sql(
                """
                INSERT INTO jobs (id, kind, is_background, payload, run_at, attempts)
                SELECT 'issue-share-links', 'issue-share-links', 0, '{}', 0, 0 WHERE EXISTS (SELECT 1 FROM pots)
                """),
            .keyedTable(
                "wish_lists",
                """
                id TEXT NOT NULL PRIMARY KEY,
                owner_id TEXT NOT NULL,
                partner_id TEXT,
                day TEXT,
                title TEXT NOT NULL
                """),
            .sql("CREATE INDEX wish_lists_by_owner ON wish_lists (owner_id, id)"),
            .sql("CREATE INDEX wish_lists_by_partner ON wish_lists (partner_id, id) WHERE partner_id IS NOT NULL"),
            .keyedTable(
                "wish_list_items",
                """
                list_id TEXT NOT NULL,
                pot_id TEXT NOT NULL,
                position TEXT NOT NULL,
                PRIMARY KEY (list_id, pot_id)
                """),
            .sql("CREATE INDEX wish_list_items_by_pot ON wish_list_items (pot_id, list_id)"),
            .keyedTable(
                "reservations",
                """
                pot_id TEXT NOT NULL PRIMARY KEY,
                member_id TEXT,
                key_hash BLOB,
                name TEXT
                """),
            .sql("CREATE INDEX reservations_by_member ON reservations (member_id) WHERE member_id IS NOT NULL"),
            .sql("ALTER TABLE pots ADD COLUMN partner_id TEXT"),
            .sql("ALTER TABLE pots ADD COLUMN is_for_their_friends INTEGER NOT NULL DEFAULT 0"),
            .sql("CREATE INDEX pots_by_partner ON pots (partner_id) WHERE partner_id IS NOT NULL"),
            .sql("ALTER TABLE pot_updates ADD COLUMN pictures TEXT NOT NULL DEFAULT ''"),
            .sql("ALTER TABLE pot_updates ADD COLUMN thanker_id TEXT"),
            .sql("CREATE INDEX pot_updates_by_thanker ON pot_updates (thanker_id) WHERE thanker_id IS NOT NULL"),
            .sql("ALTER TABLE pots ADD COLUMN is_markdown INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE pot_updates ADD COLUMN is_markdown INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE gifts ADD COLUMN is_adopted INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE gifts ADD COLUMN is_dismissed INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE gifts ADD COLUMN share_key TEXT"),
            .sql("ALTER TABLE gifts ADD COLUMN seen_title TEXT"),
            .sql("ALTER TABLE gifts ADD COLUMN is_standing_order INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE gifts ADD COLUMN gets_updates INTEGER NOT NULL DEFAULT 0"),
            .sql(
                """
                CREATE INDEX gifts_promised_by_pot ON gifts (pot_id, id)
                WHERE pledged IS NOT NULL AND state = 'pending'
                """),
            .sql("CREATE INDEX gifts_by_address ON gifts (pot_id, email) WHERE email IS NOT NULL"),
            .keyedTable(
                "join_requests",
                """
                id TEXT NOT NULL PRIMARY KEY,
                key_hash BLOB NOT NULL,
                state TEXT NOT NULL,
                friend_id TEXT NOT NULL,
                link_hash BLOB NOT NULL,
                email TEXT NOT NULL,
                username TEXT NOT NULL,
                name TEXT NOT NULL,
                language TEXT NOT NULL,
                password_hash TEXT,
                created_at INTEGER NOT NULL,
                expires_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX join_requests_by_expiry ON join_requests (expires_at)"),
            .table(
                "site",
                """
                id INTEGER NOT NULL PRIMARY KEY,
                accent TEXT,
                logo_version TEXT,
                contact_name TEXT,
                contact_email TEXT,
                contact_phone TEXT,
                address TEXT,
                home_text TEXT,
                legal_notice TEXT,
                privacy_text TEXT,
                logo BLOB,
                app_icon BLOB
                """),
            .sql("ALTER TABLE installation ADD COLUMN turned_off TEXT NOT NULL DEFAULT ''"),
        ])
}
