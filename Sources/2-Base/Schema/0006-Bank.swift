import Storage

extension Migration {
    static let bank = Migration(
        "0006 bank",
        [
            .keyedTable(
                "payment_references",
                "number INTEGER NOT NULL PRIMARY KEY, kind TEXT NOT NULL, subject_id TEXT NOT NULL UNIQUE"),
            .table(
                "statements",
                """
                id TEXT NOT NULL PRIMARY KEY, file_name TEXT, state TEXT NOT NULL, iban TEXT NOT NULL,
                line_count INTEGER NOT NULL, lines_done INTEGER NOT NULL, covers_through TEXT, turn INTEGER,
                created_at INTEGER NOT NULL, booked_at INTEGER, summary TEXT NOT NULL
                """),
            .sql("CREATE INDEX statements_by_state ON statements (state, booked_at)"),
            .table(
                "statement_files",
                "statement_id TEXT NOT NULL PRIMARY KEY REFERENCES statements (id), content BLOB NOT NULL"),
            .table(
                "bank_lines",
                """
                id TEXT NOT NULL PRIMARY KEY, statement_id TEXT NOT NULL, state TEXT NOT NULL,
                unassigned INTEGER NOT NULL CHECK (unassigned >= 0), entry_number INTEGER, resembles TEXT,
                replaced_by TEXT, source TEXT NOT NULL, report_id TEXT, day TEXT NOT NULL, amount INTEGER NOT NULL
                CHECK (amount <> 0), bank_id TEXT, entry_id TEXT, batch_total INTEGER,
                is_unsplit_batch INTEGER NOT NULL, is_reversal INTEGER NOT NULL, name TEXT, account TEXT,
                end_to_end_id TEXT, text TEXT NOT NULL
                """),
            .sql("CREATE INDEX bank_lines_by_day ON bank_lines (day)"),
            .sql("CREATE INDEX bank_lines_by_account ON bank_lines (account, id) WHERE account IS NOT NULL"),
            .sql("CREATE INDEX bank_lines_waiting ON bank_lines (id) WHERE state IN ('unmatched', 'doubtful')"),
            .keyedTable(
                "assignments",
                """
                id TEXT NOT NULL PRIMARY KEY, line_id TEXT NOT NULL REFERENCES bank_lines (id), kind TEXT NOT NULL,
                target_id TEXT, amount INTEGER NOT NULL CHECK (amount > 0), entry_number INTEGER NOT NULL, gift_id TEXT,
                refund_id TEXT, created_at INTEGER NOT NULL, reversed_at INTEGER
                """),
            .sql("CREATE INDEX assignments_by_line ON assignments (line_id)"),
        ])
}
