import CollettaAPI
import Kernel
import Ledger
import Storage

extension Pots where DB == Writing {
    package func end(_ pot: inout PotRecord, as state: Pot.State) throws {
        pot.state = state
        pot.endedAt = min(now, pot.terms.deadline ?? now)
        try db.save(pot)
        let ranOut = pot.removal == nil && pot.endedAt == pot.terms.deadline
        let cause: PotEnded.Cause = state == .fulfilled ? .goalReached : ranOut ? .deadline : .closing
        try publish(PotEnded(pot: pot.id, cause: cause, raised: pot.raised, insiders: peopleToTell(of: pot)))
        if state == .fulfilled { try wishes.limitSecrecy(of: &pot) }
        try refunds.startIfDue(&pot)
    }

    func remove(_ pot: inout PotRecord, as removal: PotRecord.Removal) throws {
        try publish(PotRemoved(pot: pot.id))
        pot = try db.potRecord(pot.id)
        pot.removal = removal
        try db.deleteProducts(where: "id = \(pot.id)")
        if pot.state == .open { return try end(&pot, as: .closed) }
        try db.save(pot)
        try refunds.startIfDue(&pot)
    }

    package func fulfilIfReached(_ pot: inout PotRecord) throws {
        if pot.state == .open, pot.terms.allOrNothing, pot.raised >= pot.terms.goal { try end(&pot, as: .fulfilled) }
        try wishes.handOverIfDue(pot)
    }

    /// For when the booking that fulfilled a pot turns out to be a mistake, and nothing was spent on the strength of it.
    package func reopenIfShort(_ pot: inout PotRecord) throws {
        guard pot.state == .fulfilled, pot.removal == nil, pot.raised < pot.terms.goal else { return }
        if pot.hasHandedOver, try db.balance(of: .wallet(pot.recipient)).available >= pot.raised {
            try wishes.reclaim(pot.raised, for: pot)
        }
        guard try db.balance(of: .pot(pot.id)).available == pot.raised else { return }
        pot.state = .open
        pot.endedAt = nil
        pot.reopenedAt = now
        try db.save(pot)
        try watchDeadline(of: pot)
    }

    func watchDeadline(of pot: PotRecord) throws {
        if let deadline = pot.terms.deadline { try enqueue(SettleDeadline(pot: pot.id), at: deadline) }
    }

    /// A statement or a poll may be what some verdicts were waiting for.
    package func reconsiderOverdue() throws {
        for job in try db.overduePots(at: now).map(SettleDeadline.init) where try !db.hasJob(job, dueBy: now) {
            // With a date, it waits while the clock is in doubt.
            try enqueue(job, at: now)
        }
    }
}

extension Pots where DB == Writing {
    func areEmpty(_ wallet: Account, _ pots: [ID<Pot>]) throws -> Bool {
        try ([wallet] + pots.map(Account.pot)).allSatisfy { try db.balance(of: $0) == Balance(total: 0, held: 0) }
    }

    func erase(_ pots: [ID<Pot>]) throws {
        for id in pots {
            var pot = try db.potRecord(id)
            try erase(&pot)
        }
    }

    func erase(_ pot: inout PotRecord) throws {
        let id = pot.id
        try pictures.replace(db.pictures(of: id), with: [], of: id, "pictures")
        try db.save(PotWords(pot: id))
        try db.setAudience(of: id, to: [])
        try db.deleteBookmarks(of: id)
        try shares.void(of: id)
        try db.removeFromWishLists(id)
        try db.deleteReservations(where: "pot_id = \(id)")
        try deleteUpdates(where: "pot_id = \(id)")
        try db.deleteComments(where: "pot_id = \(id)")
        try db.deleteReports(of: id)
        try db.eraseMessages(ofGiftsTo: id)
        try remove(&pot, as: .deleted)
    }

}
