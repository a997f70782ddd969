import CollettaAPI
import Storage

/// Money set aside for a posting that may follow. It ends posted, voided or expired.
package struct Hold {
    enum State: String, SQLConvertible {
        case pending, posted, voided, expired
    }

    let posting: Posting
    let expiresAt: Timestamp?
}

extension Ledger {
    /// With no expiry the hold waits for ever.
    package func hold(_ posting: Posting, as id: ID<Hold>, until expiresAt: Timestamp?) throws {
        let amount = posting.amount
        var debit = try accounts(of: posting, checkingFunds: !posting.isForced).debit
        debit.held += amount.minor
        try save(debit)
        try db.execute(
            """
            INSERT INTO holds (id, debit, credit, amount, currency, reason, subject, state, created_at, expires_at)
            VALUES (\(id), \(posting.debit), \(posting.credit), \(amount.minor), \(amount.currency), \(posting.reason),
                \(posting.subject), \(Hold.State.pending), \(now), \(expiresAt))
            """)
    }

    /// Posts all of a hold, or part of it and frees the rest. It needs no funds: they were promised.
    @discardableResult
    package func postHold(_ id: ID<Hold>, minor: Int? = nil, on day: Day? = nil) throws -> EntryID {
        let hold = try pendingHold(id)
        if let expiresAt = hold.expiresAt, expiresAt <= now { throw LedgerRefusal.holdNotPending }
        var posting = hold.posting
        posting.day = day
        posting.amount.minor = minor ?? posting.amount.minor
        guard posting.amount.minor > 0 else { throw LedgerRefusal.amountOutOfRange }
        guard posting.amount.minor <= hold.posting.amount.minor else { throw LedgerRefusal.exceedsHold }
        try end(id, hold, as: .posted)
        return try record(posting, checkingFunds: false, hold: id)
    }

    package func voidHold(_ id: ID<Hold>) throws {
        try end(id, try pendingHold(id), as: .voided)
    }

    /// Returns how many it ended.
    @discardableResult
    package func expireHolds(atMost limit: Int) throws -> Int {
        let due: [ID<Hold>] = try db.values(
            "SELECT id FROM holds WHERE state = 'pending' AND expires_at <= \(now) ORDER BY expires_at LIMIT \(limit)")
        for id in due { try end(id, try pendingHold(id), as: .expired) }
        return due.count
    }

    private func pendingHold(_ id: ID<Hold>) throws -> Hold {
        let hold = try db.first(
            """
            SELECT debit, credit, amount, currency, reason, subject, expires_at FROM holds
            WHERE id = \(id) AND state = 'pending'
            """
        ) {
            try Hold(
                posting: Posting(
                    debit: $0.next(), credit: $0.next(), amount: Money(minor: $0.next(), currency: $0.next()),
                    reason: $0.next(), subject: $0.next()), expiresAt: $0.next())
        }
        guard let hold else { throw LedgerRefusal.holdNotPending }
        return hold
    }

    private func end(_ id: ID<Hold>, _ hold: Hold, as state: Hold.State) throws {
        var debit = try load(hold.posting.debit, hold.posting.amount.currency)
        debit.held -= hold.posting.amount.minor
        try save(debit)
        try db.execute("UPDATE holds SET state = \(state), ended_at = \(now) WHERE id = \(id)")
    }
}
