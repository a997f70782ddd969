import Storage

extension Migration {
    static let safeAccess = Migration(
        "0021 safe access",
        [
            .keyedTable(
                "owner_replacements",
                """
                organisation_id TEXT NOT NULL,
                owner_id TEXT NOT NULL,
                successor_id TEXT NOT NULL,
                asker_id TEXT NOT NULL,
                due_at INTEGER NOT NULL,
                PRIMARY KEY (organisation_id, owner_id)
                """),
            .sql("ALTER TABLE payouts ADD COLUMN waits_until INTEGER"),
            .sql("ALTER TABLE refunds ADD COLUMN waits_until INTEGER"),
            .sql("ALTER TABLE protections ADD COLUMN reset_at INTEGER"),
            .sql("ALTER TABLE protections ADD COLUMN reset_by TEXT"),
            .sql("ALTER TABLE pairings ADD COLUMN client_hash BLOB"),
            .sql("ALTER TABLE reports ADD COLUMN source_hash BLOB"),
            .sql("ALTER TABLE karma ADD COLUMN received_openly INTEGER NOT NULL DEFAULT 0"),
            .sql(
                """
                UPDATE karma SET given_openly = COALESCE((
                    SELECT SUM(amount - refunded) FROM gifts JOIN pots ON pots.id = pot_id
                    WHERE giver_id = karma.member_id AND position IS NOT NULL AND is_anonymous = 0
                    AND visibility = 'public' AND is_secret = 0), 0)
                """),
            .sql(
                """
                UPDATE karma SET received_openly = totals.raised FROM (
                    SELECT COALESCE(surprise_for, owner_id) AS member_id, SUM(raised) AS raised FROM pots
                    WHERE visibility = 'public' AND is_secret = 0 AND organisation_id IS NULL
                    GROUP BY COALESCE(surprise_for, owner_id)) AS totals
                WHERE totals.member_id = karma.member_id
                """),
            .sql(
                """
                INSERT INTO jobs (id, kind, is_background, payload, run_at, attempts)
                SELECT 'hide-stored-card-numbers', 'hide-stored-card-numbers', 0, '{}', 0, 0
                WHERE EXISTS (SELECT 1 FROM issuer_references)
                """),
        ])
}
