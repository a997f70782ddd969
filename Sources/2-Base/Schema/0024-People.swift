import Storage

extension Migration {
    static let people = Migration(
        "0024 people, dues and donation receipts",
        [
            .table(
                "people",
                """
                id TEXT NOT NULL PRIMARY KEY,
                standing TEXT NOT NULL,
                name TEXT NOT NULL,
                number TEXT,
                email TEXT,
                street TEXT,
                postal_code TEXT,
                town TEXT,
                country TEXT,
                rate TEXT,
                family TEXT,
                note TEXT,
                is_member INTEGER NOT NULL,
                is_giver INTEGER NOT NULL,
                is_supplier INTEGER NOT NULL,
                member_id TEXT,
                merged_into TEXT,
                sort_name TEXT NOT NULL,
                search_text TEXT NOT NULL
                """),
            .sql("CREATE INDEX people_by_name ON people (sort_name, id)"),
            .sql("CREATE INDEX people_by_number ON people (number) WHERE number IS NOT NULL"),
            .sql("CREATE INDEX people_by_email ON people (email) WHERE email IS NOT NULL"),
            .sql("CREATE INDEX people_by_family ON people (family) WHERE family IS NOT NULL"),
            .sql("CREATE INDEX people_by_member ON people (member_id) WHERE member_id IS NOT NULL"),
            .sql("CREATE INDEX people_merged ON people (merged_into) WHERE merged_into IS NOT NULL"),
            .keyedTable(
                "name_keys",
                """
                name_key TEXT NOT NULL,
                person_id TEXT NOT NULL,
                PRIMARY KEY (name_key, person_id)
                """),
            .keyedTable(
                "person_accounts",
                """
                account TEXT NOT NULL,
                person_id TEXT NOT NULL,
                payer TEXT,
                source_id TEXT,
                PRIMARY KEY (account, person_id)
                """),
            .sql("CREATE INDEX person_accounts_by_person ON person_accounts (person_id)"),
            .table(
                "people_files",
                """
                id TEXT NOT NULL PRIMARY KEY,
                expires_at INTEGER NOT NULL,
                content BLOB NOT NULL
                """),
            .sql("CREATE INDEX people_files_by_expiry ON people_files (expires_at)"),
            .sql("CREATE INDEX invitations_by_email ON invitations (email) WHERE email IS NOT NULL"),
            .keyedTable(
                "gift_givers",
                """
                gift_id TEXT NOT NULL PRIMARY KEY,
                person_id TEXT NOT NULL
                """),
            .sql("CREATE INDEX gift_givers_by_person ON gift_givers (person_id)"),
            .sql(
                """
                INSERT INTO jobs (id, kind, is_background, payload, run_at, attempts)
                SELECT 'register-guests', 'register-guests', 0, '{}', 0, 0 WHERE EXISTS (SELECT 1 FROM gifts)
                """),
            .keyedTable(
                "dues",
                """
                id TEXT NOT NULL PRIMARY KEY,
                title TEXT NOT NULL,
                amount INTEGER NOT NULL,
                due_on TEXT NOT NULL,
                category_id TEXT NOT NULL
                """),
            .keyedTable(
                "charges",
                """
                id TEXT NOT NULL PRIMARY KEY,
                dues_id TEXT NOT NULL,
                person_id TEXT NOT NULL,
                amount INTEGER NOT NULL,
                paid INTEGER NOT NULL CHECK (paid BETWEEN 0 AND amount),
                reminded_on TEXT
                """),
            .sql("CREATE INDEX charges_by_dues ON charges (dues_id, id)"),
            .sql("CREATE UNIQUE INDEX charges_by_person ON charges (person_id, dues_id)"),
            .sql("CREATE INDEX charges_open ON charges (person_id) WHERE paid < amount"),
            .keyedTable(
                "donation_marks",
                """
                pot_id TEXT NOT NULL PRIMARY KEY,
                is_donation INTEGER NOT NULL
                """),
            .table(
                "receipt_wording",
                """
                id INTEGER NOT NULL PRIMARY KEY,
                legal_details TEXT,
                text TEXT,
                signer TEXT
                """),
            .table(
                "donation_receipts",
                """
                id TEXT NOT NULL PRIMARY KEY,
                year INTEGER NOT NULL,
                number INTEGER NOT NULL,
                state TEXT NOT NULL,
                person_id TEXT NOT NULL,
                is_private INTEGER NOT NULL,
                total INTEGER NOT NULL,
                issued_on TEXT NOT NULL,
                is_mailed INTEGER NOT NULL,
                is_ready INTEGER NOT NULL,
                content TEXT NOT NULL,
                UNIQUE (year, number)
                """),
            .sql("CREATE INDEX donation_receipts_by_person ON donation_receipts (person_id, id)"),
            .sql("CREATE INDEX donation_receipts_unready ON donation_receipts (id) WHERE is_ready = 0"),
            .table(
                "donation_receipt_files",
                """
                receipt_id TEXT NOT NULL PRIMARY KEY,
                content BLOB NOT NULL
                """),
            .keyedTable(
                "receipted_donations",
                """
                donation_id TEXT NOT NULL PRIMARY KEY,
                receipt_id TEXT NOT NULL,
                amount INTEGER NOT NULL
                """),
            .sql("CREATE INDEX receipted_donations_by_receipt ON receipted_donations (receipt_id)"),
            .keyedTable(
                "receipt_runs",
                """
                year INTEGER NOT NULL PRIMARY KEY,
                done INTEGER NOT NULL,
                total INTEGER NOT NULL
                """),
        ])
}
