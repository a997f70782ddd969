import CollettaAPI
import Storage

/// A movement of money, which debits one account and credits another by the same amount.
package struct Posting: Sendable {
    package var debit: Account
    package var credit: Account
    package var amount: Money
    package var reason: EntryReason
    /// The id of the gift, refund or bank line behind it.
    package var subject: String
    /// Set only for what nobody can refuse, such as a bank's reversal. It may leave a debt.
    package var isForced: Bool
    /// The day on which the money moved, where that may be another than today.
    package var day: Day?
    /// For the club's money: the heading that it is filed under.
    package var category: ID<BookCategory>?

    package init(
        debit: Account, credit: Account, amount: Money, reason: EntryReason, subject: String, isForced: Bool = false,
        day: Day? = nil, category: ID<BookCategory>? = nil
    ) {
        self.day = day
        self.category = category
        self.debit = debit
        self.credit = credit
        self.amount = amount
        self.reason = reason
        self.subject = subject
        self.isForced = isForced
    }
}

extension Posting {
    /// Credits the first account by an amount above zero, and debits it by one below.
    package init(
        into first: Account, from second: Account, signed amount: Money, reason: EntryReason, subject: String,
        day: Day? = nil
    ) {
        let size = Money(minor: Int(clamping: amount.minor.magnitude), currency: amount.currency)
        let (debit, credit) = amount.minor < 0 ? (first, second) : (second, first)
        self.init(debit: debit, credit: credit, amount: size, reason: reason, subject: subject, day: day)
    }
}

extension Posting {
    /// As the journal and the holds store it.
    static let columns: SQL = "debit, credit, amount, currency, reason, subject"

    init(_ row: Row) throws {
        try self.init(
            debit: row["debit"], credit: row["credit"], amount: Money(minor: row["amount"], currency: row["currency"]),
            reason: row["reason"], subject: row["subject"])
    }

    fileprivate var opposite: Posting {
        Posting(
            debit: credit, credit: debit, amount: amount, reason: .correction, subject: subject, day: day,
            category: category)
    }
}

/// The number of an entry in the journal.
package struct EntryID: Sendable, Hashable, SQLConvertible {
    package let number: Int

    package init(number: Int) {
        self.number = number
    }

    package var sqlValue: SQLValue { .integer(number) }

    package init?(sqlValue: SQLValue) {
        guard let number = Int(sqlValue: sqlValue) else { return nil }
        self.number = number
    }
}

package enum LedgerRefusal: Error, Equatable {
    /// Thrown before anything is written, so a caller may catch it and go on.
    case insufficientFunds(available: Money)
    case amountOutOfRange
    case balanceOutOfRange
    case sameAccount
    case currencyMismatch
    case noSuchEntry
    case alreadyReversed
    case holdNotPending

}

/// The only code that changes a balance.
///
/// A stored balance is credits less debits for every kind of account, so all of them add up to zero.
package struct Ledger {
    let db: Writing
    let now: Timestamp
    private let today: Day

    /// Below 2^53, so that every balance is exact in any JSON reader.
    static let maximumBalance = 9_000_000_000_000_000

    package init(_ db: Writing, now: Timestamp, today: Day) {
        self.db = db
        self.today = today
        self.now = now
    }

    @discardableResult
    package func post(_ posting: Posting) throws -> EntryID {
        try record(posting, checkingFunds: !posting.isForced)
    }

    /// Corrects an entry by posting its opposite, once, and on the same day.
    @discardableResult
    package func reverse(_ entry: EntryID) throws -> EntryID {
        try record(unreversed(entry).opposite, checkingFunds: true, reverses: entry)
    }

    /// Corrects an entry's day, by its opposite and a new entry. No balance changes, so it needs no funds.
    package func move(_ entry: EntryID, to day: Day) throws -> EntryID {
        try correct(entry) { $0.day = day }
    }

    /// Corrects an entry's category in the same way.
    package func refile(_ entry: EntryID, under category: ID<BookCategory>) throws -> EntryID {
        try correct(entry) { $0.category = category }
    }

    private func correct(_ entry: EntryID, _ change: (inout Posting) -> Void) throws -> EntryID {
        var again = try unreversed(entry)
        var opposite = again.opposite
        change(&again)
        // An account that is in debt stays so, and one that is not never dips below zero in between.
        let restricted = again.debit.kind.refusesOverdraft ? again.debit : again.credit
        again.isForced = try db.balance(of: restricted).total < 0
        opposite.isForced = again.isForced
        if restricted == again.debit { _ = try record(opposite, checkingFunds: false, reverses: entry) }
        let moved = try record(again, checkingFunds: false)
        if restricted != again.debit { _ = try record(opposite, checkingFunds: false, reverses: entry) }
        return moved
    }

    private func unreversed(_ entry: EntryID) throws -> Posting {
        let posting = try db.first(
            "SELECT \(Posting.columns), day, category FROM journal WHERE id = \(entry)"
        ) { row in
            var posting = try Posting(row)
            posting.day = try row["day"]
            posting.category = try row["category"]
            return posting
        }
        guard let posting else { throw LedgerRefusal.noSuchEntry }
        guard try !db.exists("SELECT 1 FROM journal WHERE reverses = \(entry)") else {
            throw LedgerRefusal.alreadyReversed
        }
        return posting
    }

    func record(_ posting: Posting, checkingFunds: Bool, reverses: EntryID? = nil, hold: ID<Hold>? = nil) throws
        -> EntryID
    {
        let amount = posting.amount
        var (debit, credit) = try accounts(of: posting, checkingFunds: checkingFunds)
        debit.balance -= amount.minor
        credit.balance += amount.minor
        guard max(abs(debit.balance), abs(credit.balance)) <= Self.maximumBalance else {
            throw LedgerRefusal.balanceOutOfRange
        }
        try save(debit)
        try save(credit)
        let day = posting.day ?? today
        if posting.reason != .openingBalance {
            try addToDay(day, of: posting.debit, change: -amount.minor)
            try addToDay(day, of: posting.credit, change: amount.minor)
        }
        try addToCategory(posting, on: day)
        let number = try db.append(
            """
            INSERT INTO journal (at, debit, credit, amount, currency, debit_balance, credit_balance, reason, subject,
                is_forced, reverses, hold_id, day, category)
            VALUES (\(now), \(debit.name), \(credit.name), \(amount.minor), \(amount.currency), \(debit.balance),
                \(credit.balance), \(posting.reason), \(posting.subject), \(posting.isForced), \(reverses), \(hold),
                \(day), \(posting.category))
            """)
        return EntryID(number: number)
    }

    /// Refuses a posting that cannot be made, and otherwise returns its accounts as they stand.
    func accounts(of posting: Posting, checkingFunds: Bool) throws -> (debit: StoredAccount, credit: StoredAccount) {
        let amount = posting.amount
        guard (1...Money.maximumMinor).contains(amount.minor) else { throw LedgerRefusal.amountOutOfRange }
        guard posting.debit != posting.credit else { throw LedgerRefusal.sameAccount }
        let (debit, credit) = try loadAccounts(of: posting)
        let available = debit.balance - debit.held
        if checkingFunds, debit.kind.refusesOverdraft, available < amount.minor {
            throw LedgerRefusal.insufficientFunds(available: Money(minor: available, currency: amount.currency))
        }
        return (debit, credit)
    }

    func load(_ account: Account, _ currency: Currency) throws -> StoredAccount {
        var stored = StoredAccount(name: account.name, kind: account.kind, currency: currency)
        _ = try db.first(stored.selection) { try stored.take($0) }
        return stored
    }

    /// In one statement, which on PostgreSQL saves a round trip.
    private func loadAccounts(of posting: Posting) throws -> (debit: StoredAccount, credit: StoredAccount) {
        let currency = posting.amount.currency
        var debit = StoredAccount(name: posting.debit.name, kind: posting.debit.kind, currency: currency)
        var credit = StoredAccount(name: posting.credit.name, kind: posting.credit.kind, currency: currency)
        _ = try db.all("\(debit.selection) UNION ALL \(credit.selection)") { row in
            try row["name"] == debit.name ? debit.take(row) : credit.take(row)
        }
        return (debit, credit)
    }

    func save(_ account: StoredAccount) throws {
        try db.execute(
            account.isNew
                ? """
                INSERT INTO accounts (name, kind, currency, balance, held)
                VALUES (\(account.name), \(account.kind), \(account.currency), \(account.balance), \(account.held))
                """
                : "UPDATE accounts SET balance = \(account.balance), held = \(account.held) WHERE name = \(account.name)"
        )
    }
}

struct StoredAccount {
    let name: String
    let kind: Account.Kind
    let currency: Currency
    var balance = 0
    var held = 0
    var isNew = true
}

extension EntryReason: SQLConvertible {}

extension StoredAccount {
    fileprivate var selection: SQL { "SELECT name, currency, balance, held FROM accounts WHERE name = \(name)" }

    fileprivate mutating func take(_ row: Row) throws {
        guard try row["currency"] == currency.description else { throw LedgerRefusal.currencyMismatch }
        balance = try row["balance"]
        held = try row["held"]
        isNew = false
    }
}
