import CollettaAPI
import Storage

/// The net change of each day is kept for the club's own accounts, so that no past balance needs a sum over entries.
///
/// Opening balances are no part of it.
extension Ledger {
    func addToDay(_ day: Day, of account: Account, change: Int) throws {
        guard !account.kind.isHeldForOthers else { return }
        try db.execute(
            """
            INSERT INTO account_days (account, day, net) VALUES (\(account), \(day), \(change))
            ON CONFLICT (account, day) DO UPDATE SET net = account_days.net + excluded.net
            """)
    }

    /// The same for each category of the club's money.
    func addToCategory(_ posting: Posting, on day: Day) throws {
        guard let category = posting.category, [posting.debit, posting.credit].contains(.ownMoney) else { return }
        let change = posting.credit == .ownMoney ? posting.amount.minor : -posting.amount.minor
        try db.execute(
            """
            INSERT INTO category_days (day, category, net) VALUES (\(day), \(category), \(change))
            ON CONFLICT (day, category) DO UPDATE SET net = category_days.net + excluded.net
            """)
    }
}

extension Reading {
    /// Above zero where the account grew.
    package func dailyChanges(of account: Account) throws -> [(day: Day, minor: Int)] {
        try all("SELECT day, net FROM account_days WHERE account = \(account)") { row in
            try (row["day"], row["net"] * account.kind.sign)
        }
    }

    /// How much one of the club's own accounts had grown by the end of a day.
    package func growth(of account: Account, through day: Day) throws -> Int {
        let sum: SQL = "SELECT CAST(SUM(net) AS BIGINT) FROM account_days"
        return try number("\(sum) WHERE account = \(account) AND day <= \(day)") * account.kind.sign
    }

    /// For a pot or a wallet. It reads no entry unless the account has some on either side of that day.
    package func balance(of account: Account, atEndOf day: Day) throws -> Int {
        guard
            try exists("SELECT 1 FROM journal WHERE credit = \(account) AND day <= \(day)")
                || exists("SELECT 1 FROM journal WHERE debit = \(account) AND day <= \(day)")
        else { return 0 }
        let sum: SQL = "SELECT CAST(SUM(amount) AS BIGINT) FROM journal"
        let laterCredits = try number("\(sum) WHERE credit = \(account) AND day > \(day)")
        let laterDebits = try number("\(sum) WHERE debit = \(account) AND day > \(day)")
        return try balance(of: account).total - (laterCredits - laterDebits) * account.kind.sign
    }
}
