import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Storage

extension RequestPayout: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Payout {
        let member = try context.member()
        if let pot {
            let record = try context.ownPot(pot)
            guard record.maySpend else { throw Problem.notSpendable(field: "pot") }
        }
        try context.require(.payoutsPerDay, for: member.id)
        let payee = try payee(in: context)
        var payout = try PayoutRecord(
            id: context.newID(), requester: member.id, pot: pot, amount: context.minor(of: amount), iban: payee.iban,
            name: payee.name,
            isToSupplier: supplier != nil, isPayeePublic: supplier?.isPublic == true,
            purpose: Input.line(purpose, "purpose", atMost: 120),
            invoiceReference: Input.optionalLine(invoiceReference, "invoiceReference", atMost: 35), receipt: receipt,
            createdAt: context.now, organisation: payer(in: context), address: payee.address)
        if let receipt { try context.keep(receipt, for: payout.organisation) }
        try context.imposeWaitIfDue(on: &payout)
        try context.open(&payout)
        return try context.presented(payout)
    }

    /// The organisation whose money it is.
    func payer(in context: WriteContext) throws -> ID<Organisation>? {
        guard let pot = try pot.map(context.ownPot) else {
            return try organisation.map { try context.ownOrganisation($0).id }
        }
        guard organisation == nil || organisation == pot.organisation else {
            throw Problem.invalid("pot", "This campaign is not the organisation's.")
        }
        return pot.organisation
    }

    func payee(in context: WriteContext) throws -> PayeeAccount {
        if let supplier {
            return try context.payeeAccount(
                supplier.account, name: supplier.name, address: supplier.address, prefix: "supplier.", nameField: "name"
            )
        }
        let saved = try context.db.savedAccount(of: context.walletOwner(payer(in: context)))
        guard let iban = saved.iban, let holder = saved.holder else {
            throw Problem(.wrongState, "Save your bank account first.")
        }
        do {
            return try context.payeeAccount(iban, name: holder, address: saved.address)
        } catch let problem as Problem {
            // The fault is in the saved account, and not in a field of this request.
            throw Problem(.wrongState, problem.message.about(iban))
        }
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        guard let organisation = try payer(in: context) else { return nil }
        let isRecent: SQL = "organisation_id = \(organisation) AND created_at > \(context.now.adding(days: -1))"
        let earlier = try context.db.payoutTotal(where: "\(isRecent) AND state IN ('requested', 'batched', 'paid')")
        return JointStep(
            organisation: organisation, dailyMinor: earlier + (try context.minor(of: amount)), receipt: receipt)
    }
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let (me, payee) = try (context.member().id, payee(in: context))
        let (iban, name) = (payee.iban, payee.name)
        let source = try pot.map(context.ownPot)
        let times = try context.db.count(
            upTo: 10, "payouts WHERE iban = \(iban) AND requester_id = \(me) AND state = 'paid'")
        return try ApprovalRequest(
            need: .step(.payout), action: Message("Payout"), minor: context.minor(of: amount),
            payee: .init(key: .account(iban), name: "\(iban) (\(name))", timesPaid: times),
            terms: [
                Fact(Message("From"), title: source?.title, of: pot), Fact(Message("Purpose"), "“\(purpose)”"),
                Fact(Message("Invoice"), invoiceReference), context.fact(about: payer(in: context)),
            ],
            isPrivate: source.map(context.isHidden) ?? false)
    }
}

extension GetPayout: Query {
    package func run(in context: ReadContext) throws -> Payout {
        let payout = try context.db.payout(id)
        guard try context.actor.isStaff || context.isOwn(payout) else { throw Problem.notFound }
        return try context.presented(payout)
    }
}

extension ListMyPayouts: Query {
    package func run(in context: ReadContext) throws -> Page<Payout> {
        let (member, window) = try (context.member(), window())
        let isTheirs: SQL =
            try organisation.map { "organisation_id = \(try context.ownOrganisation($0).id)" }
            ?? "requester_id = \(member.id) AND organisation_id IS NULL"
        let payouts = try context.db.payouts(where: "\(isTheirs) \(window.newestFirst(by: "id"))")
        return try window.page(payouts, key: \.id, item: context.presented)
    }
}

extension ListPayouts: Query {
    package func run(in context: ReadContext) throws -> Page<Payout> {
        let window = try window()
        let filter: SQL = "\(state.sql { "AND state = \($0)" }) \(batch.sql { "AND batch_id = \($0)" })"
        let payouts = try context.db.payouts(where: "1 = 1 \(filter) \(window.newestFirst(by: "id"))")
        return try window.page(payouts, key: \.id, item: context.presented)
    }
}

extension CancelPayout: Command {
    package var clearance: Clearance { .none(because: "It only stops a payment.") }

    package func run(in context: WriteContext) throws -> Payout {
        var payout = try context.db.payout(id)
        guard try context.isOwn(payout) else { throw Problem.notFound }
        guard payout.state == .requested, payout.byHandOn == nil else {
            throw Problem(.wrongState, "This payout can no longer be cancelled. Ask the people who run this site.")
        }
        guard try payout.stop == nil && context.doubtThatUnpaid(payout) == nil else {
            throw Problem(
                .wrongState,
                "This payout may have been paid already, so it cannot be cancelled before the bank's statements are checked."
            )
        }
        try context.stop(&payout, as: .cancelled)
        return try context.presented(payout)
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
        if let wait = context.wait(of: payout) { throw Problem(.wrongState, wait) }
        try context.requireNoRestoreHold()
        try context.requireNoStatementUnderWay()
        if let doubt = try context.doubtThatUnpaid(payout) { throw Problem(.wrongState, doubt) }
        try context.update(&payout) { $0.byHandOn = context.today }
        return try context.presented(payout)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.payoutRequest(Message("Pay it by hand"), id)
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
        try context.stop(&payout, as: .rejected, keepsAccount: keepsAccount == true)
        return try context.presented(payout)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.payoutRequest(Message("Reject this payout"), id)
    }
}

extension GetSavedAccount: Query {
    package func run(in context: ReadContext) throws -> SavedAccount {
        try context.db.savedAccount(of: context.walletOwner(organisation))
    }
}

extension SaveAccount: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> SavedAccount {
        let payee = try context.payeeAccount(account, name: holder, address: address)
        let owner = try context.walletOwner(organisation)
        try context.db.deleteSavedAccount(of: owner)
        try context.db.execute(
            """
            INSERT INTO saved_accounts (owner_id, iban, holder, address)
            VALUES (\(owner.id), \(payee.iban), \(payee.name), \(payee.address))
            """)
        let owners = try organisation.map(context.db.owners) ?? [context.member().id]
        for member in owners {
            try context.send(.bankAccountChanged(ending: String(payee.iban.suffix(4))), to: context.member(member))
        }
        try context.publish(BankAccountChanged(organisation: organisation, owners: owners))
        return SavedAccount(iban: payee.iban, holder: payee.name, address: payee.address)
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try organisation.map { JointStep(organisation: try context.ownOrganisation($0).id) }
    }
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let iban = try context.payeeAccount(account, name: holder, address: address).iban
        return ApprovalRequest(
            need: .step(.bankAccount), action: Message("Send your payouts to this account from now on"),
            payee: .init(key: .account(iban), name: "\(iban) (\(holder))"),
            terms: [try context.fact(about: organisation.map { try context.ownOrganisation($0).id })])
    }
}

extension ForgetAccount: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Done {
        try context.db.deleteSavedAccount(of: context.walletOwner(organisation))
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.bankAccount), action: Message("Remove your bank account"),
            terms: [try context.fact(about: organisation.map { try context.ownOrganisation($0).id })])
    }
}

extension Context {
    fileprivate func isOwn(_ payout: PayoutRecord) throws -> Bool {
        try payout.organisation == nil ? payout.requester == member().id : owns(payout.organisation)
    }

    func presented(_ payout: PayoutRecord) throws -> Payout {
        try presented(
            payout, isWithheld: payout.state == .requested && OrderCheck(in: self).obstacle(to: payout) != nil)
    }

    func presented(_ payout: PayoutRecord, isWithheld: Bool) throws -> Payout {
        try Payout(
            id: payout.id, state: payout.state, amount: money(payout.amount), returned: money(payout.returned),
            iban: payout.iban, name: payout.name, isToSupplier: payout.isToSupplier, purpose: payout.purpose,
            invoiceReference: payout.invoiceReference, receipt: payout.receipt,
            reference: db.reference(of: .payout(payout.id)).creditorReference,
            requester: payout.requester.flatMap(db.person),
            pot: payout.pot.map(label), refund: payout.refund, batch: payout.batch, note: payout.note,
            createdAt: payout.createdAt,
            isWithheld: isWithheld,
            organisation: payout.organisation.flatMap(db.organisation)?.label, paidOn: payout.paidOn,
            stoppedOn: payout.stop?.day, byHandOn: payout.byHandOn,
            waitsUntil: wait(of: payout) == nil ? nil : payout.waitsUntil)
    }
}

extension Problem {
    package static func notSpendable(field: String) -> Problem {
        Problem(.wrongState, "Nothing but refunds can leave this campaign.", field: field)
    }
}

extension WriteContext {
    func payoutRequest(_ action: Message, _ id: ID<Payout>) throws -> ApprovalRequest {
        let payout = try db.payout(id)
        return ApprovalRequest(
            need: .office, action: action, minor: payout.amount,
            terms: [Fact(Message("Payee"), "\(payout.iban) (\(payout.name))")], unshownTerms: payout.state.rawValue)
    }

}
