import Club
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
            let record = try context.pots.own(pot)
            guard record.maySpend else { throw Problem.notSpendable(field: "pot") }
        }
        try context.quotas.require(.payoutsPerDay, for: member.id)
        let payee = try payee(in: context)
        var payout = try PayoutRecord(
            id: context.newID(), requester: member.id, pot: pot, amount: context.minor(of: amount), iban: payee.iban,
            name: payee.name,
            isToSupplier: supplier != nil, isPayeePublic: supplier?.isPublic == true,
            purpose: Input.line(purpose, "purpose", atMost: 120),
            invoiceReference: Input.optionalLine(invoiceReference, "invoiceReference", atMost: 35), receipt: receipt,
            createdAt: context.now, organisation: payer(in: context), address: payee.address)
        payout.signers = try payout.organisation.map(context.proposals.signers) ?? []
        if let category {
            guard payout.source == .ownMoney else {
                throw Problem.invalid("category", "Only the club's own money has categories.")
            }
            payout.category = try context.db.category(category, field: "category").id
        }
        if payout.organisation == .club, supplier != nil {
            try context.givers.rememberSupplier(Payer(name: payee.name, account: payee.iban))
        }
        if let receipt { try context.receipts.keep(receipt, for: payout.organisation) }
        try context.payouts.imposeWaitIfDue(on: &payout)
        try context.payouts.open(&payout)
        return try context.payouts.presented(payout)
    }

    /// The organisation whose money it is.
    func payer(in context: WriteContext) throws -> ID<Organisation>? {
        guard let pot = try pot.map(context.pots.own) else {
            return try organisation.map { try context.organisations.own($0).id }
        }
        guard organisation == nil || organisation == pot.organisation else {
            throw Problem.invalid("pot", "This campaign is not the organisation's.")
        }
        return pot.organisation
    }

    func payee(in context: WriteContext) throws -> PayeeAccount {
        if let supplier {
            return try context.payees.account(
                supplier.account, name: supplier.name, address: supplier.address, prefix: "supplier.", nameField: "name"
            )
        }
        let saved = try context.db.savedAccount(of: context.organisations.walletOwner(payer(in: context)))
        guard let iban = saved.iban, let holder = saved.holder else {
            throw Problem(.wrongState, "Save your bank account first.")
        }
        do {
            return try context.payees.account(iban, name: holder, address: saved.address)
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
        let me = try context.member().id
        let payee = try payee(in: context)
        let iban = payee.iban
        let name = payee.name
        let source = try pot.map(context.pots.own)
        let times = try context.db.count(
            upTo: 10, "payouts WHERE iban = \(iban) AND requester_id = \(me) AND state = 'paid'")
        return try ApprovalRequest(
            need: .step(.payout), action: Message("Payout"), minor: context.minor(of: amount),
            payee: .init(key: .account(iban), name: "\(iban) (\(name))", timesPaid: times),
            terms: [
                Fact(Message("From"), title: source?.title, of: pot), Fact(Message("Purpose"), "“\(purpose)”"),
                Fact(Message("Invoice"), invoiceReference), context.organisations.fact(about: payer(in: context)),
            ],
            isPrivate: source.map(context.pots.isHidden) ?? false)
    }
}
