import CollettaAPI
import Storage

/// Entries of one account that a report treats alike.
package struct Flow: Sendable {
    /// The day, where the other side is named. Otherwise the first of the month.
    package var day: Day
    /// Only a pot, or one of the accounts of the club's own money.
    package var other: Account?
    /// Of the entry itself, or of the one that it undoes, as is `isCredit`.
    package var reason: EntryReason
    package var isCredit: Bool
    package var category: ID<BookCategory>?
    /// Credits less debits.
    package var minor: Int

    package init(of account: Account, by entry: JournalEntry) {
        let posting = entry.posting
        let credits = posting.credit == account
        self.init(
            day: entry.day, other: credits ? posting.debit : posting.credit, reason: entry.firstReason,
            isCredit: credits == (entry.reverses == nil), category: posting.category,
            minor: credits ? posting.amount.minor : -posting.amount.minor)
    }

    fileprivate init(
        day: Day, other: Account?, reason: EntryReason, isCredit: Bool, category: ID<BookCategory>?, minor: Int
    ) {
        self.day = day
        self.other = other
        self.reason = reason
        self.isCredit = isCredit
        self.category = category
        self.minor = minor
    }
}

extension Reading {
    package func flows(of account: Account, in days: ClosedRange<Day>) throws -> [Flow] {
        let filed = account == .ownMoney ? try filedFlows(in: days) : []
        return try filed
            + [true, false].flatMap { credits in
                let (side, other): (SQL, SQL) = credits ? ("credit", "debit") : ("debit", "credit")
                let isNamed: SQL = "\(other) LIKE 'pot:%' OR \(other) IN ('ownMoney', 'fees', 'losses', 'gains')"
                // Spelt out, so that the index of these entries alone is used.
                let isOfAccount: SQL =
                    account == .ownMoney ? "\(side) = 'ownMoney' AND category IS NULL" : "\(side) = \(account)"
                return try all(
                    """
                    SELECT CASE WHEN \(isNamed) THEN day ELSE SUBSTR(day, 1, 8) || '01' END AS flow_day,
                        CASE WHEN \(isNamed) THEN \(other) END AS other, \(JournalEntry.firstReason) AS first_reason,
                        CASE WHEN reverses IS NULL THEN 0 ELSE 1 END AS is_reversal, category,
                        CAST(SUM(amount) AS BIGINT) AS minor
                    FROM journal WHERE \(isOfAccount) AND day BETWEEN \(days.lowerBound) AND \(days.upperBound)
                    GROUP BY 1, 2, 3, 4, 5
                    """
                ) { row in
                    try Flow(
                        day: max(row["flow_day"], days.lowerBound), other: row["other"], reason: row["first_reason"],
                        isCredit: credits != row["is_reversal"], category: row["category"],
                        minor: row["minor"] * (credits ? 1 : -1))
                }
            }
    }

    private func filedFlows(in days: ClosedRange<Day>) throws -> [Flow] {
        try all(
            """
            SELECT SUBSTR(day, 1, 8) || '01' AS month_day, category, CAST(SUM(net) AS BIGINT) AS minor FROM category_days
            WHERE day BETWEEN \(days.lowerBound) AND \(days.upperBound) GROUP BY 1, 2
            """
        ) { row in
            try Flow(
                day: max(row["month_day"], days.lowerBound), other: nil, reason: .ownBusiness,
                isCredit: row["minor"] > 0,
                category: row["category"], minor: row["minor"])
        }
    }

    /// The latest day first, and within it the newest. `rest` narrows them further, after an `AND`.
    package func journal(of account: Account, in days: ClosedRange<Day>, _ rest: SQL, limit: Int) throws
        -> [JournalEntry]
    {
        let sides = try (["debit", "credit"] as [SQL]).flatMap { side in
            try all(
                """
                SELECT \(JournalEntry.columns) FROM journal
                WHERE \(side) = \(account) AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) \(rest)
                ORDER BY day DESC, id DESC LIMIT \(limit)
                """, JournalEntry.init)
        }
        return Array(sides.sorted { ($0.day, $0.id.number) > ($1.day, $1.id.number) }.prefix(limit))
    }
}
