import CollettaAPI
import Storage

/// Money set aside for a posting that may follow. It ends posted or voided.
package enum Hold {
    enum State: String, SQLConvertible {
        case pending, posted, voided
    }
}

extension Ledger {
    package func hold(_ posting: Posting, as id: ID<Hold>) throws {
        let amount = posting.amount
        if posting.debit == .ownMoney, !posting.isForced {
            let available = try db.funds(of: .ownMoney).available
            guard available >= amount.minor else {
                throw LedgerRefusal.insufficientFunds(available: Money(minor: available, currency: amount.currency))
            }
        }
        var debit = try accounts(of: posting, checkingFunds: !posting.isForced).debit
        debit.held += amount.minor
        try save(debit)
        try db.execute(
            """
            INSERT INTO holds (id, debit, credit, amount, currency, reason, subject, state, created_at)
            VALUES (\(id), \(posting.debit), \(posting.credit), \(amount.minor), \(amount.currency), \(posting.reason),
                \(posting.subject), \(Hold.State.pending), \(now))
            """)
    }

    /// It needs no funds: they were promised.
    @discardableResult
    package func postHold(_ id: ID<Hold>, on day: Day? = nil, category: ID<BookCategory>? = nil) throws -> EntryID {
        var posting = try end(id, as: .posted)
        posting.day = day
        posting.category = category
        return try record(posting, checkingFunds: false, hold: id)
    }

    package func voidHold(_ id: ID<Hold>) throws {
        _ = try end(id, as: .voided)
    }

    /// Frees the money, and returns the posting that it was held for.
    private func end(_ id: ID<Hold>, as state: Hold.State) throws -> Posting {
        let posting = try db.first(
            "SELECT \(Posting.columns) FROM holds WHERE id = \(id) AND state = 'pending'", Posting.init)
        guard let posting else { throw LedgerRefusal.holdNotPending }
        var debit = try load(posting.debit, posting.amount.currency)
        debit.held -= posting.amount.minor
        try save(debit)
        try db.execute("UPDATE holds SET state = \(state), ended_at = \(now) WHERE id = \(id)")
        return posting
    }
}
