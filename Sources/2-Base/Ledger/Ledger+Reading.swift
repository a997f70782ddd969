import CollettaAPI
import Storage

/// An entry as one of its two accounts sees it.
package struct AccountEntry: Sendable {
    package var id: EntryID
    package var day: Day
    package var at: Timestamp
    package var other: Account
    /// Above zero when the account grew.
    package var minor: Int
    /// After it, in the order of days.
    package var balance: Int
    package var reason: EntryReason
    package var subject: String
}

/// A place in an account's entries, which are walked from the latest day back.
///
/// Entries that are written after the walk began are no part of it, so its balances stay right.
package struct EntryBookmark: Sendable {
    package var day: Day
    package var entry: EntryID
    /// Before that entry.
    package var balance: Int
    package var lastEntry: EntryID

    package init(day: Day, entry: EntryID, balance: Int, lastEntry: EntryID) {
        self.day = day
        self.entry = entry
        self.balance = balance
        self.lastEntry = lastEntry
    }

    package func after(_ next: AccountEntry) -> EntryBookmark {
        EntryBookmark(day: next.day, entry: next.id, balance: next.balance - next.minor, lastEntry: lastEntry)
    }
}

extension Reading {
    package func balance(of account: Account) throws -> Balance {
        try first("SELECT balance, held FROM accounts WHERE name = \(account)") { row in
            try Balance(total: row["balance"] * account.kind.sign, held: row["held"])
        } ?? Balance(total: 0, held: 0)
    }

    /// What can be spent from an account. For the club's money, that is after its fees, losses and gains.
    ///
    /// What has left the bank and waits to be assigned is held against the club, so that it never spends others' money.
    package func funds(of account: Account) throws -> Balance {
        var funds = try balance(of: account)
        guard account == .ownMoney else { return funds }
        funds.total += try balance(of: .gains).total - balance(of: .fees).total - balance(of: .losses).total
        funds.held += try max(0, -balance(of: .unmatched).total)
        return funds
    }

    /// What overdrawn wallets and pots owe together, once their holds are posted.
    package func debts() throws -> Int {
        try -number(
            """
            SELECT CAST(SUM(balance - held) AS BIGINT) FROM accounts
            WHERE balance < held AND kind IN ('wallet', 'pot') AND name IN (
                SELECT debit FROM journal WHERE is_forced = 1 UNION SELECT debit FROM holds WHERE state = 'pending')
            """)
    }

    package func entry(crediting account: Account, subject: String) throws -> EntryID? {
        try value("SELECT id FROM journal WHERE credit = \(account) AND subject = \(subject) ORDER BY id DESC LIMIT 1")
    }

    /// The entries that took money out of an account for one subject, and were not corrected.
    package func entries(debiting account: Account, for reason: EntryReason, subject: String) throws -> [(
        id: EntryID, minor: Int
    )] {
        try all(
            """
            SELECT id, amount FROM journal AS entry WHERE debit = \(account) AND reason = \(reason) AND subject = \(subject)
            AND NOT EXISTS (SELECT 1 FROM journal WHERE reverses = entry.id)
            """
        ) { row in try (row["id"], row["amount"]) }
    }

    /// An account's entries for one subject, other than corrections and what they correct.
    package func standingEntries(of account: Account, subject: String, since day: Day) throws -> [(
        id: EntryID, day: Day
    )] {
        try (["debit", "credit"] as [SQL]).flatMap { side in
            try all(
                """
                SELECT id, day FROM journal AS entry WHERE \(side) = \(account) AND day >= \(day) AND subject = \(subject)
                AND reverses IS NULL AND NOT EXISTS (SELECT 1 FROM journal WHERE reverses = entry.id)
                """
            ) { row in try (row["id"], row["day"]) }
        }
    }

    /// Before all of an account's entries.
    package func firstBookmark(of account: Account) throws -> EntryBookmark {
        try EntryBookmark(
            day: Day(daysSince1970: 1_000_000), entry: EntryID(number: 0), balance: balance(of: account).total,
            lastEntry: lastEntry() ?? EntryID(number: 0))
    }

    /// The latest day first, and within it the newest.
    package func entries(of account: Account, from bookmark: EntryBookmark, limit: Int) throws -> [AccountEntry] {
        let rest: SQL = """
            AND (day, id) < (\(bookmark.day), \(bookmark.entry)) AND id + 0 <= \(bookmark.lastEntry)
            ORDER BY day DESC, id DESC LIMIT \(limit)
            """
        var balance = bookmark.balance
        return try all(
            """
            SELECT * FROM (
                SELECT id, day, at, credit AS other, -amount AS change, reason, subject FROM journal
                WHERE debit = \(account) \(rest)) AS debits
            UNION ALL SELECT * FROM (
                SELECT id, day, at, debit, amount, reason, subject FROM journal
                WHERE credit = \(account) \(rest)) AS credits
            ORDER BY 2 DESC, 1 DESC LIMIT \(limit)
            """
        ) { row in
            let entry = try AccountEntry(
                id: row["id"], day: row["day"], at: row["at"], other: row["other"],
                minor: row["change"] * account.kind.sign, balance: balance, reason: row["reason"],
                subject: row["subject"])
            balance -= entry.minor
            return entry
        }
    }
}
