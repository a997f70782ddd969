import Storage

extension Migration {
    static let jobQueues = Migration(
        "0032 job queues",
        [
            .sql("ALTER TABLE jobs ADD COLUMN queue TEXT NOT NULL DEFAULT 'standard'"),
            .sql("ALTER TABLE jobs ADD COLUMN set_at INTEGER"),
            .sql("DROP INDEX jobs_by_time"),
            .sql("CREATE INDEX jobs_by_queue ON jobs (is_background, queue, run_at, id)"),
            .sql("UPDATE jobs SET queue = 'mailings' WHERE kind = 'send-mail'"),
            .sql("UPDATE jobs SET queue = 'pushes' WHERE kind = 'send-push'"),

            // These resume work that a wrong clock has put off.
            .sql("UPDATE jobs SET queue = 'polls', run_at = 0 WHERE kind = 'poll-provider'"),
            .sql("UPDATE jobs SET set_at = run_at - 86400000 WHERE error IS NOT NULL OR kind = 'import-feed'"),
            .sql("UPDATE jobs SET set_at = run_at - 300000 WHERE kind = 'housekeeping' AND error IS NULL"),
        ])
}
