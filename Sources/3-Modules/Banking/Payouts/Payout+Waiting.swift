import CollettaAPI
import Identity
import Kernel
import Storage

/// Money does not leave on a password, a mailbox or one operator's reset alone.
extension Payouts where DB == Writing {
    func imposeWaitIfDue(on payout: inout PayoutRecord) throws {
        guard installation.guardsAgainstTakeover else { return }
        guard try !db.hasPayerPaidAccount(of: payout), try !protections.isApprovedBySettledFactor() else { return }
        payout.waitsUntil = now.adding(days: Takeover.waitDays)
        try publish(PayoutWaits(payout: payout.id, minor: payout.amount, payers: payers(of: payout)))
    }
}

extension Payouts {
    /// Why it cannot go to the bank yet. Nil once it can.
    func wait(of payout: PayoutRecord) -> Message? {
        guard payout.state == .requested, let end = payout.waitsUntil, now < end else { return nil }
        return Message(
            "It goes to a new account, so it waits until \(end.day(in: zone)). An operator who did not ask for it can release it."
        )
    }
}

extension Reading {
    /// Another payer's account does not count, or a thief could pay their own once and then everyone's money into it.
    fileprivate func hasPayerPaidAccount(of payout: PayoutRecord) throws -> Bool {
        let isSamePayer: SQL =
            payout.organisation.map { "organisation_id = \($0)" }
            ?? "requester_id = \(payout.requester) AND organisation_id IS NULL"
        return try exists("SELECT 1 FROM payouts WHERE iban = \(payout.iban) AND state = 'paid' AND \(isSamePayer)")
    }
}

extension ReleasePayout: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Payout {
        var payout = try context.db.payout(id)
        guard context.payouts.wait(of: payout) != nil else { throw Problem(.wrongState, "This payout is not waiting.") }
        try context.protections.requireIndependence(from: payout.requester)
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
