import Club
import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Storage

extension GetPayout: Query {
    package func run(in context: ReadContext) throws -> Payout {
        let payout = try context.db.payout(id)
        guard try context.actor.isStaff || context.payouts.isOwn(payout) else { throw Problem.notFound }
        var shown = try context.payouts.presented(payout)
        guard context.actor.isStaff else { return shown }
        shown.batchMaker = try payout.batch.map(context.db.batch)?.maker.flatMap(context.db.person)
        shown.line = try context.db.assignments(
            where: "kind = 'payout' AND target_id = \(id) AND reversed_at IS NULL ORDER BY id"
        ).first?.line
        shown.category = try payout.category.map { try context.db.category($0).name }
        return shown
    }
}

extension ListMyPayouts: Query {
    package func run(in context: ReadContext) throws -> Page<Payout> {
        let window = try window()
        let isTheirs = try context.payouts.condition(ofPayer: organisation)
        let payouts = try context.db.payouts(where: "\(isTheirs) \(window.newestFirst(by: "id"))")
        return try window.page(payouts, key: \.id, item: context.payouts.presented)
    }
}

extension ListPayouts: Query {
    package func run(in context: ReadContext) throws -> Page<Payout> {
        let window = try window()
        let filter: SQL = "\(state.sql { "AND state = \($0)" }) \(batch.sql { "AND batch_id = \($0)" })"
        let payouts = try context.db.payouts(where: "1 = 1 \(filter) \(window.newestFirst(by: "id"))")
        return try window.page(payouts, key: \.id, item: context.payouts.presented)
    }
}

extension CancelPayout: Command {
    package var clearance: Clearance { .none(because: "It only stops a payment.") }

    package func run(in context: WriteContext) throws -> Payout {
        var payout = try context.db.payout(id)
        guard try context.payouts.isOwn(payout) else { throw Problem.notFound }
        guard payout.state == .requested, payout.byHandOn == nil else {
            throw Problem(.wrongState, "This payout can no longer be cancelled. Ask the people who run this site.")
        }
        guard try payout.stop == nil && context.payouts.doubtThatUnpaid(payout) == nil else {
            throw Problem(
                .wrongState,
                "This payout may have been paid already, so it cannot be cancelled before the bank's statements are checked."
            )
        }
        try context.payouts.stop(&payout, as: .cancelled)
        return try context.payouts.presented(payout)
    }
}

extension PayPayoutByHand: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Payout {
        var payout = try context.db.payout(id)
        guard payout.state == .requested, payout.stop == nil, payout.byHandOn == nil else {
            throw Problem(.wrongState, "Only a request that is in no batch and not being paid can be paid by hand.")
        }
        guard try context.db.isBacked(payout) else { throw Problem(.wrongState, .notBacked) }
        if let wait = context.payouts.wait(of: payout) { throw Problem(.wrongState, wait) }
        try context.restores.requireNoHold()
        try context.statements.requireNoneUnderWay()
        if let doubt = try context.payouts.doubtThatUnpaid(payout) ?? context.db.doubtAboutFunds(of: payout) {
            throw Problem(.wrongState, doubt)
        }
        try context.payouts.update(&payout) { $0.byHandOn = context.today }
        return try context.payouts.presented(payout)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.payouts.request(Message("Pay it by hand"), id)
    }
}

extension RejectPayout: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Payout {
        var payout = try context.db.payout(id)
        guard payout.isOpen, payout.stop == nil else {
            throw Problem(.wrongState, "This payout has already been settled, cancelled or rejected.")
        }
        if let batch = try payout.batch.map(context.db.batch), batch.state == .sending || batch.state == .unknown {
            throw Problem(.wrongState, "It is not known yet whether the bank has this payout's batch.")
        }
        payout.note = try Input.optionalLine(note, "note", atMost: 200)
        try context.payouts.stop(&payout, as: .rejected, keepsAccount: keepsAccount == true)
        return try context.payouts.presented(payout)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.payouts.request(Message("Reject this payout"), id)
    }
}

extension Payouts {
    fileprivate func isOwn(_ payout: PayoutRecord) throws -> Bool {
        try payout.organisation == nil ? payout.requester == member().id : organisations.owns(payout.organisation)
    }

    func presented(_ payout: PayoutRecord) throws -> Payout {
        try presented(
            payout, isWithheld: payout.state == .requested && OrderCheck(in: context).obstacle(to: payout) != nil)
    }

    func presented(_ payout: PayoutRecord, isWithheld: Bool) throws -> Payout {
        try Payout(
            id: payout.id, state: payout.state, amount: money(payout.amount), returned: money(payout.returned),
            iban: payout.iban, name: payout.name, isToSupplier: payout.isToSupplier, purpose: payout.purpose,
            invoiceReference: payout.invoiceReference, receipt: payout.receipt,
            reference: db.reference(of: .payout(payout.id)).creditorReference,
            requester: payout.requester.flatMap(db.person),
            pot: payout.pot.map(pots.label), refund: payout.refund, batch: payout.batch, note: payout.note,
            createdAt: payout.createdAt,
            isWithheld: isWithheld,
            organisation: payout.organisation.flatMap(db.organisation)?.label, paidOn: payout.paidOn,
            stoppedOn: payout.stop?.day, byHandOn: payout.byHandOn,
            waitsUntil: endOfWait(of: payout),
            signers: payout.signers.isEmpty ? nil : payout.signers.compactMap(db.person), claim: payout.claim)
    }
}

extension Problem {
    package static func notSpendable(field: String) -> Problem {
        Problem(.wrongState, "Nothing but refunds can leave this campaign.", field: field)
    }
}

extension Payouts where DB == Writing {
    func request(_ action: Message, _ id: ID<Payout>) throws -> ApprovalRequest {
        let payout = try db.payout(id)
        return ApprovalRequest(
            need: .office, action: action, minor: payout.amount,
            terms: [Fact(Message("Payee"), "\(payout.iban) (\(payout.name))")], unshownTerms: payout.state.rawValue)
    }

}
