import Storage

extension Migration {
    /// Several bank accounts, categories and rules. No amount or balance is written.
    static let clubBooks = Migration(
        "0023 the club's books",
        [
            .keyedTable(
                "bank_accounts",
                """
                id TEXT NOT NULL PRIMARY KEY,
                name TEXT,
                iban TEXT,
                bic TEXT,
                holder TEXT NOT NULL,
                address TEXT,
                start_date TEXT,
                opening_balance INTEGER NOT NULL,
                is_main INTEGER NOT NULL,
                was_main INTEGER NOT NULL,
                closed_on TEXT
                """),
            .sql(
                """
                INSERT INTO bank_accounts (id, iban, bic, holder, address, start_date, opening_balance, is_main, was_main)
                SELECT 'first', iban, bic, holder, address, start_date, opening_balance, 1, 1 FROM installation
                """),
            .sql("ALTER TABLE installation DROP COLUMN iban"),
            .sql("ALTER TABLE installation DROP COLUMN bic"),
            .sql("ALTER TABLE installation DROP COLUMN holder"),
            .sql("ALTER TABLE installation DROP COLUMN address"),
            .sql("ALTER TABLE installation DROP COLUMN start_date"),
            .sql("ALTER TABLE installation DROP COLUMN opening_balance"),
            .sql("ALTER TABLE statements ADD COLUMN account_id TEXT NOT NULL DEFAULT 'first'"),
            .sql("ALTER TABLE statements ADD COLUMN is_account_chosen INTEGER NOT NULL DEFAULT 1"),

            .sql("ALTER TABLE bank_periods ADD COLUMN account_id TEXT NOT NULL DEFAULT 'first'"),
            .sql("DROP TABLE bank_days"),
            .keyedTable(
                "account_days",
                """
                account TEXT NOT NULL,
                day TEXT NOT NULL,
                net INTEGER NOT NULL,
                PRIMARY KEY (account, day)
                """),
            .sql(
                """
                INSERT INTO account_days (account, day, net)
                SELECT name, day, SUM(change) FROM (
                    SELECT debit AS account, day, -amount AS change FROM journal WHERE reason <> 'openingBalance'
                    UNION ALL SELECT credit, day, amount FROM journal WHERE reason <> 'openingBalance') AS sides
                JOIN accounts ON name = account WHERE kind NOT IN ('wallet', 'pot', 'unmatched', 'refundsOwed')
                GROUP BY name, day
                """),
            .sql("ALTER TABLE journal ADD COLUMN category TEXT"),
            .keyedTable(
                "category_days",
                """
                day TEXT NOT NULL,
                category TEXT NOT NULL,
                net INTEGER NOT NULL,
                PRIMARY KEY (day, category)
                """),
            .sql(
                "CREATE INDEX journal_unfiled_in ON journal (credit, category, day) WHERE credit = 'ownMoney' AND category IS NULL"
            ),
            .sql(
                "CREATE INDEX journal_unfiled_out ON journal (debit, category, day) WHERE debit = 'ownMoney' AND category IS NULL"
            ),
            .keyedTable(
                "categories",
                """
                id TEXT NOT NULL PRIMARY KEY,
                name TEXT NOT NULL,
                kind TEXT NOT NULL,
                is_donation INTEGER NOT NULL,
                is_archived INTEGER NOT NULL
                """),
            .keyedTable(
                "budgets",
                """
                year INTEGER NOT NULL,
                category_id TEXT NOT NULL,
                amount INTEGER NOT NULL,
                PRIMARY KEY (year, category_id)
                """),
            .keyedTable(
                "rules",
                """
                id TEXT NOT NULL PRIMARY KEY,
                text TEXT,
                name TEXT,
                account TEXT,
                is_for_credits INTEGER NOT NULL,
                kind TEXT NOT NULL,
                target_id TEXT
                """),
            .table(
                "closed_years",
                """
                last_day TEXT NOT NULL PRIMARY KEY,
                first_day TEXT NOT NULL,
                last_entry INTEGER NOT NULL,
                closed_on TEXT NOT NULL,
                closer_id TEXT,
                report TEXT NOT NULL
                """),
            .keyedTable(
                "club_campaigns",
                """
                pot_id TEXT NOT NULL,
                first_day TEXT NOT NULL,
                last_day TEXT,
                PRIMARY KEY (pot_id, first_day)
                """),
            .keyedTable(
                "pot_offers",
                """
                pot_id TEXT NOT NULL PRIMARY KEY,
                giver_id TEXT NOT NULL,
                member_id TEXT,
                organisation_id TEXT,
                expires_at INTEGER NOT NULL
                """),
            .sql("CREATE INDEX pot_offers_by_expiry ON pot_offers (expires_at)"),
            .keyedTable(
                "word_endings",
                """
                kind TEXT NOT NULL,
                ending TEXT NOT NULL,
                word TEXT NOT NULL,
                PRIMARY KEY (kind, ending, word)
                """),
            .keyedTable(
                "word_places",
                """
                kind TEXT NOT NULL,
                word TEXT NOT NULL,
                subject_id TEXT NOT NULL,
                PRIMARY KEY (kind, word, subject_id)
                """),
            .sql("ALTER TABLE bank_lines ADD COLUMN note TEXT"),
            .sql("ALTER TABLE bank_lines ADD COLUMN invoice_id TEXT"),
            .sql("ALTER TABLE bank_lines ADD COLUMN search_text TEXT"),
            .sql("CREATE INDEX bank_lines_unindexed ON bank_lines (id) WHERE search_text IS NULL"),
            .sql(
                """
                INSERT INTO jobs (id, kind, is_background, payload, run_at, attempts)
                SELECT 'index-bank-lines', 'index-bank-lines', 0, '{}', 0, 0 WHERE EXISTS (SELECT 1 FROM bank_lines)
                """),
            .sql("ALTER TABLE assignments ADD COLUMN person_id TEXT"),
            .sql("ALTER TABLE assignments ADD COLUMN category_id TEXT"),
            .sql("ALTER TABLE assignments ADD COLUMN maker_id TEXT"),
            .sql("ALTER TABLE assignments ADD COLUMN approval_id TEXT"),
            .sql("ALTER TABLE assignments ADD COLUMN is_by_rule INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE assignments ADD COLUMN paired_line_id TEXT"),
            .sql("CREATE INDEX assignments_by_person ON assignments (person_id) WHERE person_id IS NOT NULL"),
            .sql("CREATE INDEX assignments_by_gift ON assignments (gift_id) WHERE gift_id IS NOT NULL"),
            .sql("CREATE INDEX assignments_of_dues ON assignments (target_id) WHERE kind = 'dues'"),
            .sql("CREATE INDEX assignments_by_entry ON assignments (entry_number)"),
            .sql(
                """
                CREATE INDEX assignments_unpaired ON assignments (amount)
                WHERE kind = 'account' AND paired_line_id IS NULL AND reversed_at IS NULL
                """),
            .sql("CREATE INDEX assignments_of_payouts ON assignments (target_id) WHERE kind = 'payout'"),
            .sql("ALTER TABLE payouts ADD COLUMN category_id TEXT"),
            .sql("ALTER TABLE payouts ADD COLUMN signers TEXT NOT NULL DEFAULT ''"),
            .sql("ALTER TABLE payout_batches ADD COLUMN maker_id TEXT"),
        ])
}
