import Storage

extension Migration {
    static let reconciling = Migration(
        "0018 reconciling by balances",
        [
            .sql("ALTER TABLE statements ADD COLUMN origin TEXT NOT NULL DEFAULT 'upload'"),
            .sql("ALTER TABLE statements ADD COLUMN digest BLOB"),
            .sql("UPDATE statements SET origin = 'fio' WHERE file_name LIKE 'Fio ____-__-__ % ____-__-__'"),

            // What a statement had booked when the server stopped becomes a statement of its own, and it starts again.
            .sql(
                """
                INSERT INTO statements (id, file_name, state, iban, line_count, lines_done, created_at, booked_at, summary)
                SELECT SUBSTR(id, 1, 25) || 'u', file_name, 'booked', iban, lines_done, lines_done, created_at,
                    created_at, summary
                FROM statements WHERE state = 'booking' AND lines_done > 0
                """),
            .sql(
                """
                UPDATE bank_lines SET statement_id = SUBSTR(statement_id, 1, 25) || 'u'
                WHERE statement_id IN (SELECT id FROM statements WHERE state = 'booking')
                """),
            .sql(
                """
                UPDATE statements SET lines_done = 0, summary = '{"tallies":[],"newLines":[],"skippedLines":[],"warnings":[]}'
                WHERE state = 'booking'
                """),

            .sql("ALTER TABLE bank_lines ADD COLUMN asset TEXT NOT NULL DEFAULT 'bank'"),
            .sql("ALTER TABLE bank_lines ADD COLUMN authority INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE bank_lines ADD COLUMN is_paid_twice INTEGER NOT NULL DEFAULT 0"),
            .sql("UPDATE bank_lines SET authority = 1000000 WHERE source = 'csv'"),
            .sql("UPDATE bank_lines SET authority = 2000000 WHERE source IN ('camt053', 'mt940', 'fio')"),
            .sql("DROP INDEX bank_lines_by_day"),
            .sql("DROP INDEX bank_lines_waiting"),
            .sql("CREATE INDEX bank_lines_by_day ON bank_lines (day, id)"),
            .sql("CREATE INDEX bank_lines_by_statement ON bank_lines (statement_id, id)"),
            .sql("CREATE INDEX bank_lines_replaced ON bank_lines (replaced_by) WHERE replaced_by IS NOT NULL"),
            .sql("CREATE INDEX bank_lines_undone ON bank_lines (day) WHERE state = 'undone'"),
            .sql("CREATE INDEX bank_lines_paid_twice ON bank_lines (amount) WHERE is_paid_twice = 1"),
            .sql("CREATE INDEX bank_lines_waiting ON bank_lines (day, id) WHERE state IN ('unmatched', 'doubtful')"),
            .sql(
                """
                CREATE INDEX bank_lines_waiting_debits ON bank_lines (amount)
                WHERE state IN ('unmatched', 'doubtful') AND amount < 0
                """),

            .keyedTable(
                "bank_days",
                """
                day TEXT NOT NULL PRIMARY KEY,
                net INTEGER NOT NULL
                """),
            .sql(
                """
                INSERT INTO bank_days (day, net)
                SELECT day, SUM(amount) FROM bank_lines WHERE state IN ('unmatched', 'assigned') GROUP BY day
                """),
            .keyedTable(
                "bank_sightings",
                """
                line_id TEXT NOT NULL,
                statement_id TEXT NOT NULL,
                day TEXT NOT NULL,
                authority INTEGER NOT NULL,
                PRIMARY KEY (line_id, statement_id)
                """),
            .sql("CREATE INDEX bank_sightings_by_statement ON bank_sightings (statement_id, line_id)"),
            .table(
                "bank_periods",
                """
                id TEXT NOT NULL PRIMARY KEY,
                statement_id TEXT NOT NULL,
                first_day TEXT NOT NULL,
                last_day TEXT NOT NULL,
                opening INTEGER,
                closing INTEGER,
                reported_at INTEGER NOT NULL
                """),
            .sql(
                """
                INSERT INTO bank_periods (id, statement_id, first_day, last_day, reported_at)
                SELECT id, id,
                    COALESCE(
                        (SELECT MIN(day) FROM bank_lines WHERE statement_id = statements.id AND day <= covers_through),
                        covers_through),
                    covers_through, created_at
                FROM statements WHERE state = 'booked' AND covers_through IS NOT NULL
                """),
            .sql("ALTER TABLE statements DROP COLUMN covers_through"),

            // Nothing recorded whether a poster was printed, so every open pot may have one.
            .sql("ALTER TABLE pots ADD COLUMN is_reference_known INTEGER NOT NULL DEFAULT 0"),
            .sql("UPDATE pots SET is_reference_known = 1 WHERE state = 'open'"),
        ])
}
