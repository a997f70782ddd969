import CollettaAPI
import Storage

package struct JournalEntry: Sendable {
    package var id: EntryID
    package var day: Day
    package var at: Timestamp
    package var posting: Posting
    /// After it, in the order of writing, as credits less debits.
    package var debitBalance: Int
    package var creditBalance: Int
    package var reverses: EntryID?
    /// Its own, or that of the entry that it undoes.
    package var firstReason: EntryReason
}

extension JournalEntry {
    static let firstReason: SQL = """
        CASE WHEN reverses IS NULL THEN reason
            ELSE (SELECT reason FROM journal AS undone WHERE undone.id = journal.reverses) END
        """
    static let columns: SQL = """
        id, day, at, \(Posting.columns), category, debit_balance, credit_balance, reverses, \(firstReason) AS first_reason
        """

    init(_ row: Row) throws {
        try self.init(
            id: row["id"], day: row["day"], at: row["at"], posting: Posting(row), debitBalance: row["debit_balance"],
            creditBalance: row["credit_balance"], reverses: row["reverses"], firstReason: row["first_reason"])
        posting.category = try row["category"]
    }
}

extension Reading {
    package func lastEntry() throws -> EntryID? {
        try value("SELECT MAX(id) FROM journal")
    }

    /// In the order of writing.
    package func journal(after: EntryID, through last: EntryID, limit: Int) throws -> [JournalEntry] {
        try all(
            "SELECT \(JournalEntry.columns) FROM journal WHERE id > \(after) AND id <= \(last) ORDER BY id LIMIT \(limit)",
            JournalEntry.init)
    }

    /// An entry is late if one that was written before it has a later day.
    package func journalDays(after: EntryID, through last: EntryID, limit: Int, latestSoFar: Day?) throws
        -> [(id: EntryID, day: Day, accountsIfLate: [Account])]
    {
        var latest = latestSoFar
        return try all(
            "SELECT id, day, debit, credit FROM journal WHERE id > \(after) AND id <= \(last) ORDER BY id LIMIT \(limit)"
        ) { row in
            let day: Day = try row["day"]
            if let latest, day < latest { return try (row["id"], day, [row["debit"], row["credit"]]) }
            latest = day
            return try (row["id"], day, [])
        }
    }

    /// By their owners' ids, the newest first.
    package func accounts(of kind: Account.Kind, before owner: String?, limit: Int) throws -> [Account] {
        guard kind != .provider else {
            return try values(
                "SELECT name FROM accounts WHERE kind = 'provider' AND name < \(owner ?? "~") ORDER BY name DESC LIMIT \(limit)"
            )
        }
        let first = kind.rawValue
        let end = kind.rawValue + (owner.map { ":" + $0 } ?? ";")
        return try values(
            "SELECT name FROM accounts WHERE name >= \(first) AND name < \(end) ORDER BY name DESC LIMIT \(limit)")
    }

    /// An account's balance at the start of a period, and its changes in it. A correction counts with what it undid.
    package func changes(of account: Account, from first: Day, through last: Day) throws -> (
        opening: Int, byReason: [EntryReason: Int]
    ) {
        let rows: [(isEarlier: Bool, reason: EntryReason, minor: Int)] = try all(
            """
            SELECT is_earlier, reason, CAST(SUM(change) AS BIGINT) AS minor FROM (
                SELECT CASE WHEN entry.day < \(first) THEN 1 ELSE 0 END AS is_earlier,
                    COALESCE(undone.reason, entry.reason) AS reason,
                    CASE WHEN entry.credit = \(account) THEN entry.amount ELSE -entry.amount END AS change
                FROM journal AS entry LEFT JOIN journal AS undone ON undone.id = entry.reverses
                WHERE (entry.debit = \(account) OR entry.credit = \(account)) AND entry.day <= \(last)) AS changes
            GROUP BY is_earlier, reason
            """
        ) { row in try (row["is_earlier"], row["reason"], row["minor"] * account.kind.sign) }
        let within = rows.filter { !$0.isEarlier }.map { ($0.reason, $0.minor) }
        return (rows.filter(\.isEarlier).reduce(0) { $0 + $1.minor }, Dictionary(within, uniquingKeysWith: +))
    }
}
