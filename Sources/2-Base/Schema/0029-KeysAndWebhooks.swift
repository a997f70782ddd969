import Storage

extension Migration {
    static let keysAndWebhooks = Migration(
        "0029 API keys and webhooks",
        [
            .sql("ALTER TABLE sessions ADD COLUMN api_key TEXT"),
            .keyedTable(
                "outside_events",
                """
                number INTEGER NOT NULL PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                at INTEGER NOT NULL,
                kind TEXT NOT NULL,
                subject_id TEXT NOT NULL,
                pot_id TEXT,
                amount INTEGER
                """),
            .keyedTable(
                "webhooks",
                """
                id TEXT NOT NULL PRIMARY KEY,
                owner_id TEXT NOT NULL REFERENCES members (id),
                url TEXT NOT NULL,
                kinds TEXT NOT NULL,
                sealed_secret BLOB,
                is_paused INTEGER NOT NULL,
                is_failing INTEGER NOT NULL,
                leased_until INTEGER NOT NULL,
                resting_until INTEGER NOT NULL DEFAULT 0,
                created_at INTEGER NOT NULL
                """),
            .keyedTable(
                "webhook_deliveries",
                """
                webhook_id TEXT NOT NULL REFERENCES webhooks (id),
                event_number INTEGER NOT NULL,
                queued_at INTEGER NOT NULL,
                due_at INTEGER,
                attempts INTEGER NOT NULL,
                attempted_at INTEGER,
                status INTEGER,
                error TEXT,
                is_delivered INTEGER NOT NULL,
                PRIMARY KEY (webhook_id, event_number)
                """),
            .sql(
                "CREATE INDEX webhook_deliveries_due ON webhook_deliveries (webhook_id, due_at, event_number) WHERE due_at IS NOT NULL"
            ),
        ])
}
