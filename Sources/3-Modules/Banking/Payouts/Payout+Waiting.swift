import CollettaAPI
import Identity
import Kernel
import Storage

/// Money does not leave on a password, a mailbox or one operator's reset alone.
extension Payouts where DB == Writing {
    func imposeWaitIfDue(on payout: inout PayoutRecord, accountUnprovenUntil unproven: Timestamp? = nil) throws {
        guard installation.guardsAgainstTakeover, try !db.hasPayerPaidAccount(of: payout) else { return }
        payout.waitsUntil = try protections.isApprovedBySettledFactor() ? unproven : now.adding(days: Takeover.waitDays)
        guard payout.waitsUntil != nil else { return }
        try publish(PayoutWaits(payout: payout.id, minor: payout.amount, payers: payers(of: payout)))
    }
}

extension Payouts {
    /// Nil unless it is waiting.
    package func endOfWait(of payout: PayoutRecord) -> Timestamp? {
        payout.waitsUntil.flatMap { payout.state == .requested && now < $0 ? $0 : nil }
    }

    /// Why it cannot go to the bank yet. Nil once it can.
    func wait(of payout: PayoutRecord) -> Message? {
        guard let end = endOfWait(of: payout) else { return nil }
        return Message(
            "It goes to a new account, so it waits until \(end.day(in: zone)). An operator who did not ask for it can release it."
        )
    }
}

extension Reading {
    /// Another payer's account does not count, or a thief could pay their own once and then everyone's money into it.
    /// Nor does another claimant's.
    fileprivate func hasPayerPaidAccount(of payout: PayoutRecord) throws -> Bool {
        let isSamePayer: SQL =
            payout.organisation.map { "organisation_id = \($0)" }
            ?? "requester_id = \(payout.requester) AND organisation_id IS NULL"
        let isSameClaimant: SQL = payout.claimant.sql { "AND claimant_id = \($0)" }
        return try exists(
            "SELECT 1 FROM payouts WHERE iban = \(payout.iban) AND state = 'paid' AND \(isSamePayer) \(isSameClaimant)")
    }
}

extension ReleasePayout: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Payout {
        var payout = try context.db.payout(id)
        guard context.payouts.wait(of: payout) != nil else { throw Problem(.wrongState, "This payout is not waiting.") }
        try context.protections.requireIndependence(from: payout.requester)
        try context.protections.requireIndependence(from: payout.claimant)
        try context.payouts.update(&payout) { $0.waitsUntil = nil }
        return try context.payouts.presented(payout)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        var request = try context.payouts.request(Message("Release a payout before its wait ends"), id)
        let requester = try context.db.payout(id).requester.flatMap(context.db.person)
        request.terms.append(Fact(Message("Asked by"), person: requester))
        return request
    }
}
