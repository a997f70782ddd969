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
            guard payout.source == .ownMoney else { throw Problem.hasNoCategories }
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
        guard let saved = try context.payouts.savedPayee(of: context.organisations.walletOwner(payer(in: context)))
        else {
            throw Problem(.wrongState, "Save your bank account first.")
        }
        return saved
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try payer(in: context).map {
            try context.payouts.jointStep(paying: context.minor(of: amount), from: $0, receipt: receipt)
        }
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let payee = try context.payouts.signedPayee(payee(in: context))
        let source = try pot.map(context.pots.own)
        return try ApprovalRequest(
            need: .step(.payout), action: Message("Payout"), minor: context.minor(of: amount),
            payee: payee,
            terms: [
                Fact(Message("From"), title: source?.title, of: pot), Fact(Message("Purpose"), "“\(purpose)”"),
                Fact(Message("Invoice"), invoiceReference), context.organisations.fact(about: payer(in: context)),
            ],
            isPrivate: source.map(context.pots.isHidden) ?? false)
    }
}
