import CollettaAPI
import Storage

/// Something that is true of sound books, as a query that finds the exceptions.
package struct Invariant: Sendable {
    package let fault: String
    /// Selects the name of what is wrong, the figure that is stored, and the figure that it should be.
    package let exceptions: SQL

    package init(_ fault: String, exceptions: SQL) {
        self.fault = fault
        self.exceptions = exceptions
    }

    /// Both queries select a name and an amount. Their sums by name must be equal.
    package init(_ fault: String, stored: SQL, with expected: SQL) {
        self.init(
            fault,
            exceptions: """
                WITH stored_rows (subject, figure) AS (\(stored)), expected_rows (subject, figure) AS (\(expected))
                SELECT subject, SUM(stored), SUM(expected) FROM (
                    SELECT subject, figure AS stored, 0 AS expected FROM stored_rows
                    UNION ALL SELECT subject, 0, figure FROM expected_rows) AS figures
                GROUP BY subject
                """)
    }

    package func faults(in db: Reading) throws -> [String] {
        try db.all(
            """
            WITH checked (name, stored, expected) AS (\(exceptions))
            SELECT CAST(name AS TEXT) AS name, CAST(stored AS BIGINT) AS stored, CAST(expected AS BIGINT) AS expected FROM checked
            WHERE stored <> expected LIMIT 20
            """
        ) { row in
            let name: String = try row["name"]
            let stored: Int = try row["stored"]
            let expected: Int = try row["expected"]
            return "\(fault): \(name) has \(stored), not \(expected)"
        }
    }
}

extension Ledger {
    /// Each side of each entry, as a change of a stored balance.
    private static let sides: SQL = """
        SELECT id, debit AS account, -amount AS change, debit_balance AS after, currency FROM journal
        UNION ALL SELECT id, credit, amount, credit_balance, currency FROM journal
        """

    package static let invariants = [
        Invariant(
            "The accounts do not add up to zero",
            exceptions: "SELECT currency, SUM(balance), 0 FROM accounts GROUP BY currency"),
        Invariant(
            "A balance differs from its entries",
            exceptions: """
                SELECT name, SUM(stored), SUM(change) FROM (
                    SELECT name, currency, balance AS stored, 0 AS change FROM accounts
                    UNION ALL SELECT account, currency, 0, change FROM (\(sides)) AS sides) AS figures
                GROUP BY name, currency
                """),
        Invariant(
            "An entry's running balance is wrong",
            exceptions: "SELECT id, after, SUM(change) OVER (PARTITION BY account ORDER BY id) FROM (\(sides)) AS sides"
        ),
        Invariant(
            "A day's net differs from its entries", stored: "SELECT account || ' ' || day, net FROM account_days",
            with: """
                SELECT name || ' ' || day, change FROM (
                    SELECT debit AS account, day, -amount AS change FROM journal WHERE reason <> 'openingBalance'
                    UNION ALL SELECT credit, day, amount FROM journal WHERE reason <> 'openingBalance') AS sides
                JOIN accounts ON name = account WHERE kind NOT IN ('wallet', 'pot', 'unmatched', 'refundsOwed')
                """),
        Invariant(
            "A category's net differs from its entries",
            stored: "SELECT category || ' ' || day, net FROM category_days",
            with: """
                SELECT category || ' ' || day, CASE WHEN credit = 'ownMoney' THEN amount ELSE -amount END FROM journal
                WHERE category IS NOT NULL AND 'ownMoney' IN (debit, credit)
                """),
        Invariant(
            "A held amount differs from its holds",
            exceptions: """
                SELECT name, SUM(stored), SUM(amount) FROM (
                    SELECT name, held AS stored, 0 AS amount FROM accounts WHERE held <> 0
                    UNION ALL SELECT debit, 0, amount FROM holds WHERE state = 'pending') AS figures
                GROUP BY name
                """),
        Invariant(
            "An entry overdrew a wallet or pot without being forced",
            exceptions: """
                SELECT journal.id, debit_balance, 0 FROM journal JOIN accounts ON name = debit
                WHERE debit_balance < 0 AND is_forced = 0 AND hold_id IS NULL
                    AND kind IN ('wallet', 'pot', 'refundsOwed')
                """),
        Invariant(
            "A correction is not the opposite of its entry",
            exceptions: """
                SELECT later.id, later.amount,
                    CASE WHEN later.debit = earlier.credit
                        AND later.credit = earlier.debit AND later.day = earlier.day THEN earlier.amount ELSE 0 END
                FROM journal AS later LEFT JOIN journal AS earlier ON earlier.id = later.reverses
                WHERE later.reverses IS NOT NULL
                """),
        Invariant(
            "A hold has the wrong number of entries",
            exceptions: """
                SELECT id, (SELECT COUNT(*) FROM journal WHERE hold_id = holds.id AND journal.amount <= holds.amount),
                    CASE WHEN state = 'posted' THEN 1 ELSE 0 END
                FROM holds
                """),
    ]
}

extension Reading {
    package func ledgerSize() throws -> (accounts: Int, entries: Int) {
        try (number("SELECT COUNT(*) FROM accounts"), number("SELECT COUNT(*) FROM journal"))
    }
}
