import CollettaAPI
import Ledger
import Storage

extension WriteContext {
    func end(_ pot: inout PotRecord, as state: Pot.State) throws {
        pot.state = state
        pot.endedAt = min(now, pot.terms.deadline ?? now)
        try db.save(pot)
        if pot.removal == nil, state == .fulfilled || pot.endedAt == pot.terms.deadline {
            let kind: Notice.Kind = state == .fulfilled ? .potFulfilled : .potExpired
            for member in try peopleToTell(of: pot) { try notify(member, of: kind, pot: pot.id, minor: pot.raised) }
        }
        if state == .fulfilled { try NotifyGivers(pot: pot.id).run(in: self) }
        if state == .fulfilled { try limitSecrecy(of: &pot) }
        if pot.kind == .campaign { try StopMonthlyGifts(pot: pot.id).run(in: self) }
        try refundIfDue(&pot)
    }

    func remove(_ pot: inout PotRecord, as removal: PotRecord.Removal) throws {
        try cancelRequestedPayouts(of: pot.id)
        pot = try db.potRecord(pot.id)
        pot.removal = removal
        try db.deleteProducts(where: "id = \(pot.id)")
        if pot.state == .open { return try end(&pot, as: .closed) }
        try db.save(pot)
        try refundIfDue(&pot)
    }

    func fulfilIfReached(_ pot: inout PotRecord) throws {
        if pot.state == .open, pot.terms.allOrNothing, pot.raised >= pot.terms.goal { try end(&pot, as: .fulfilled) }
        try handOverIfDue(pot)
    }

    /// For when the booking that fulfilled a pot turns out to be a mistake, and nothing was spent on the strength of it.
    func reopenIfShort(_ pot: inout PotRecord) throws {
        guard pot.state == .fulfilled, pot.removal == nil, pot.raised < pot.terms.goal else { return }
        if pot.hasHandedOver, try db.balance(of: .wallet(pot.recipient)).available >= pot.raised {
            try reclaim(pot.raised, for: pot)
        }
        guard try db.balance(of: .pot(pot.id)).available == pot.raised else { return }
        pot.state = .open
        (pot.endedAt, pot.reopenedAt) = (nil, now)
        try db.save(pot)
        try watchDeadline(of: pot)
    }

    func watchDeadline(of pot: PotRecord) throws {
        if let deadline = pot.terms.deadline { try enqueue(SettleDeadline(pot: pot.id), at: deadline) }
    }

    /// A statement or a poll may be what some verdicts were waiting for.
    func reconsiderOverduePots() throws {
        for job in try db.overduePots(at: now).map(SettleDeadline.init) where try !db.hasJob(job, dueBy: now) {
            try enqueue(job)
        }
    }
}
