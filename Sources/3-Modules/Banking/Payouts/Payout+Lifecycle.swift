import CollettaAPI
import Giving
import Identity
import Kernel
import Ledger
import Storage

/// A payout's hold is posted to the unmatched account, where the bank's line has left the same amount missing.
extension Payouts where DB == Writing {
    func open(_ payout: inout PayoutRecord) throws {
        try hold(&payout, isForced: false)
        try references.issue(for: .payout(payout.id))
    }

    /// The one way to change a payout's state, so that its batch's sums follow.
    func update(_ payout: inout PayoutRecord, _ change: (inout PayoutRecord) -> Void) throws {
        let before = payout
        change(&payout)
        guard before.batch == nil || payout.batch == before.batch else {
            throw StorageError("A payout cannot change its batch.")
        }
        try db.save(payout)
        try db.recountBatch(from: before, to: payout)
    }

    /// Ends a payout whose money has not left.
    func release(_ payout: inout PayoutRecord, after stop: PayoutRecord.Stop) throws {
        try ledger.voidHold(payout.hold.orNotFound())
        try update(&payout) {
            $0.state = stop.state
            $0.stop = nil
        }
        if stop.keepsAccount, let refund = payout.refund { return try db.moveRefund(refund, from: .sending, to: .owed) }
        try takeBackIntoSource(payout, refundState: .sending, isNews: stop.state == .rejected, minor: payout.amount)
    }

    /// A request that is in no batch was paid by hand.
    func settle(_ payout: inout PayoutRecord, on day: Day) throws -> EntryID {
        guard payout.isOpen else {
            throw Problem(
                .wrongState, "This payout has already been settled, cancelled or rejected.", field: "destination.id")
        }
        let entry = try ledger.postHold(payout.hold.orNotFound(), on: day, category: payout.category)
        try update(&payout) {
            $0.state = .paid
            $0.paidOn = day
            $0.stop = nil
        }
        try countSpending(payout.amount, of: payout, on: day)
        if let refund = payout.refund { try db.moveRefund(refund, from: .sending, to: .paid) }
        try publish(PayoutPaid(payout: payout.id, minor: payout.amount, payers: payers(of: payout)))
        return entry
    }

    func unsettle(_ payout: inout PayoutRecord, reversing entry: EntryID) throws {
        guard payout.returned == 0 else { throw Problem(.wrongState, "This payout came back. Undo its return first.") }
        try ledger.reverse(entry)
        try update(&payout) {
            $0.state = $0.batch == nil ? .requested : .batched
            $0.paidOn = nil
        }
        try hold(&payout, isForced: true)
        try countSpending(-payout.amount, of: payout, on: today)
        if let refund = payout.refund { try db.moveRefund(refund, from: .paid, to: .sending) }
    }

    /// Banks may keep a charge out of a returned payment, so it can come back in part.
    func takeReturn(_ minor: Int, of payout: inout PayoutRecord, on day: Day) throws -> EntryID {
        guard try mayReturn(minor, of: payout) else {
            throw Problem(.wrongState, "This payout cannot come back with this amount.", field: "amount")
        }
        let entry = try ledger.post(
            Posting(
                debit: .unmatched, credit: payout.source, amount: money(minor), reason: .payoutReturned,
                subject: "\(payout.id)", day: day, category: payout.category))
        try countReturn(minor, of: &payout)
        try takeBackIntoSource(payout, refundState: .paid, isNews: true, minor: minor)
        return entry
    }

    func undoReturn(_ minor: Int, of payout: inout PayoutRecord, reversing entry: EntryID) throws {
        try payout.pot.map(db.potRecord)?.requireNotRefunding()
        if let refund = payout.refund { try db.moveRefund(refund, from: .owed, to: .paid) }
        try ledger.reverse(entry)
        try countReturn(-minor, of: &payout)
        if payout.claim != nil { try publish(PayoutReturnUndone(payout: payout.id)) }
    }

    func payers(of payout: PayoutRecord) throws -> [ID<Member>] {
        try payout.organisation.map { try db.owners(of: $0) } ?? [payout.requester].compactMap { $0 }
    }

    private func hold(_ payout: inout PayoutRecord, isForced: Bool) throws {
        let id: ID<Hold> = newID()
        let posting = Posting(
            debit: payout.source, credit: .unmatched, amount: money(payout.amount),
            reason: payout.refund == nil ? .payout : .refundPayment, subject: "\(payout.id)", isForced: isForced)
        try ledger.hold(posting, as: id)
        payout.hold = id
        try db.save(payout)
    }

    private func countReturn(_ minor: Int, of payout: inout PayoutRecord) throws {
        payout.returned += minor
        payout.state = payout.returned == payout.amount ? .returned : .paid
        try db.save(payout)
        try countSpending(-minor, of: payout, on: today)
    }

    private func countSpending(_ minor: Int, of payout: PayoutRecord, on day: Day) throws {
        guard let pot = payout.pot else { return }
        try spendings.count(
            minor, of: pot, subject: payout.id.description, on: day, purpose: payout.purpose,
            payee: payout.isPayeePublic ? payout.name : nil)
    }

    private func takeBackIntoSource(_ payout: PayoutRecord, refundState: RefundRecord.State, isNews: Bool, minor: Int)
        throws
    {
        if let refund = payout.refund { try refunds.fail(refund, from: refundState) }
        if payout.claim != nil, payout.state != .paid { try publish(PayoutStopped(payout: payout.id)) }
        if isNews { try publish(PayoutFailed(payout: payout.id, minor: minor, payers: payers(of: payout))) }
        if var pot = try payout.pot.map(db.potRecord) { try refunds.startIfDue(&pot) }
    }
}

extension Payouts {
    /// A refund comes back whole or not at all, and nothing comes back to the wallet of a deleted account.
    func mayReturn(_ minor: Int, of payout: PayoutRecord) throws -> Bool {
        guard payout.state == .paid, minor <= payout.amount - payout.returned else { return false }
        if payout.refund != nil { return minor == payout.amount }
        if payout.pot == nil, let organisation = payout.organisation { return try db.organisation(organisation) != nil }
        return try payout.pot != nil || payout.requester.flatMap(db.person) != nil
    }
}
