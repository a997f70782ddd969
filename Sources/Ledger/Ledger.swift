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

    package init(
        debit: Account, credit: Account, amount: Money, reason: EntryReason, subject: String, isForced: Bool = false
    ) {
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
    package init(into first: Account, from second: Account, signed amount: Money, reason: EntryReason, subject: String)
    {
        let size = Money(minor: Int(clamping: amount.minor.magnitude), currency: amount.currency)
        let (debit, credit) = amount.minor < 0 ? (first, second) : (second, first)
        self.init(debit: debit, credit: credit, amount: size, reason: reason, subject: subject)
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
    case exceedsHold
}

/// The only code that changes a balance.
///
/// A stored balance is credits less debits for every kind of account, so all of them add up to zero.
package struct Ledger {
    let db: Writing
    let now: Timestamp

    /// Below 2^53, so that every balance is exact in any JSON reader.
    static let maximumBalance = 9_000_000_000_000_000

    package init(_ db: Writing, now: Timestamp) {
        self.db = db
        self.now = now
    }

    @discardableResult
    package func post(_ posting: Posting) throws -> EntryID {
        try check(posting)
        return try record(posting)
    }

    /// Corrects an entry by posting its opposite, once.
    @discardableResult
    package func reverse(_ entry: EntryID) throws -> EntryID {
        let opposite = try db.first("SELECT credit, debit, amount, currency, subject FROM journal WHERE id = \(entry)")
        {
            try Posting(
                debit: $0.next(), credit: $0.next(), amount: Money(minor: $0.next(), currency: $0.next()),
                reason: .correction, subject: $0.next())
        }
        guard let opposite else { throw LedgerRefusal.noSuchEntry }
        guard try !db.exists("SELECT 1 FROM journal WHERE reverses = \(entry)") else {
            throw LedgerRefusal.alreadyReversed
        }
        try check(opposite)
        return try record(opposite, reverses: entry)
    }

    func check(_ posting: Posting) throws {
        guard (1...Money.maximumMinor).contains(posting.amount.minor) else { throw LedgerRefusal.amountOutOfRange }
        guard posting.debit != posting.credit else { throw LedgerRefusal.sameAccount }
        guard posting.debit.kind.refusesOverdraft, !posting.isForced else { return }
        let available = try db.balance(of: posting.debit).available
        guard available >= posting.amount.minor else {
            throw LedgerRefusal.insufficientFunds(available: Money(minor: available, currency: posting.amount.currency))
        }
    }

    func record(_ posting: Posting, reverses: EntryID? = nil, hold: ID<Hold>? = nil) throws -> EntryID {
        let amount = posting.amount
        let debitBalance = try change(posting.debit, by: -amount.minor, amount.currency)
        let creditBalance = try change(posting.credit, by: amount.minor, amount.currency)
        let entry: EntryID? = try db.value(
            """
            INSERT INTO journal (at, debit, credit, amount, currency, debit_balance, credit_balance, reason, subject,
                is_forced, reverses, hold_id)
            VALUES (\(now), \(posting.debit), \(posting.credit), \(amount.minor), \(amount.currency), \(debitBalance),
                \(creditBalance), \(posting.reason), \(posting.subject), \(posting.isForced), \(reverses), \(hold))
            RETURNING id
            """)
        guard let entry else { throw LedgerRefusal.noSuchEntry }
        return entry
    }

    /// Returns the stored balance after the change.
    @discardableResult
    func change(_ account: Account, by minor: Int, held: Int = 0, _ currency: Currency) throws -> Int {
        let balance: Int? = try db.value(
            """
            INSERT INTO accounts (name, kind, currency, balance, held)
            VALUES (\(account), \(account.kind), \(currency), \(minor), \(held))
            ON CONFLICT (name) DO UPDATE SET balance = accounts.balance + excluded.balance,
                held = accounts.held + excluded.held
            WHERE accounts.currency = excluded.currency
            RETURNING balance
            """)
        guard let balance else { throw LedgerRefusal.currencyMismatch }
        guard balance.magnitude <= Self.maximumBalance else { throw LedgerRefusal.balanceOutOfRange }
        return balance
    }
}

extension EntryReason: SQLConvertible {}
