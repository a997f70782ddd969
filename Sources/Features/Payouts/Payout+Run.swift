import CollettaAPI
import Formats
import Storage

extension RequestPayout: Command {
    func run(in context: WriteContext) throws -> Payout {
        let member = try context.member()
        if let pot {
            let record = try context.ownPot(pot)
            guard record.maySpend else { throw Problem.notSpendable(field: "pot") }
        }
        try context.require(.payoutsPerDay, for: member.id)
        let (iban, name) = try payee(in: context)
        var payout = try PayoutRecord(
            id: context.newID(), requester: member.id, pot: pot, amount: context.minor(of: amount), iban: iban,
            name: name,
            isToSupplier: supplier != nil, isPayeePublic: supplier?.isPublic == true,
            purpose: Input.line(purpose, "purpose", atMost: 120),
            invoiceReference: Input.optionalLine(invoiceReference, "invoiceReference", atMost: 35), receipt: receipt,
            createdAt: context.now, organisation: payer(in: context))
        if let receipt { try context.keep(receipt, for: payout.organisation) }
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

    func payee(in context: WriteContext) throws -> (iban: String, name: String) {
        if let supplier {
            return try (
                context.payeeIBAN(supplier.account, "supplier.account"),
                Input.line(supplier.name, "supplier.name", atMost: 70)
            )
        }
        let saved = try context.db.savedAccount(of: context.walletOwner(payer(in: context)))
        guard let iban = saved.iban, let holder = saved.holder else {
            throw Problem(.wrongState, "Save your bank account first.")
        }
        return (iban, holder)
    }
}

extension GetPayout: Query {
    func run(in context: ReadContext) throws -> Payout {
        let payout = try context.db.payout(id)
        guard try context.actor.isStaff || context.isOwn(payout) else { throw Problem.notFound }
        return try context.presented(payout)
    }
}

extension ListMyPayouts: Query {
    func run(in context: ReadContext) throws -> Page<Payout> {
        let (member, window) = try (context.member(), window())
        let isTheirs: SQL =
            try organisation.map { "organisation_id = \(try context.ownOrganisation($0).id)" }
            ?? "requester_id = \(member.id) AND organisation_id IS NULL"
        let payouts = try context.db.payouts(where: "\(isTheirs) \(window.newestFirst(by: "id"))")
        return try window.page(payouts, key: \.id, item: context.presented)
    }
}

extension ListPayouts: Query {
    func run(in context: ReadContext) throws -> Page<Payout> {
        let window = try window()
        let filter: SQL = "\(state.sql { "AND state = \($0)" }) \(batch.sql { "AND batch_id = \($0)" })"
        let payouts = try context.db.payouts(where: "1 = 1 \(filter) \(window.newestFirst(by: "id"))")
        return try window.page(payouts, key: \.id, item: context.presented)
    }
}

extension CancelPayout: Command {
    func run(in context: WriteContext) throws -> Payout {
        var payout = try context.db.payout(id)
        guard try context.isOwn(payout) else { throw Problem.notFound }
        guard payout.state == .requested else {
            throw Problem(.wrongState, "This payout can no longer be cancelled. Ask the people who run this site.")
        }
        try context.release(&payout, as: .cancelled)
        return try context.presented(payout)
    }
}

extension RejectPayout: Command {
    func run(in context: WriteContext) throws -> Payout {
        var payout = try context.db.payout(id)
        guard payout.state == .requested || payout.state == .batched else {
            throw Problem(.wrongState, "This payout has already been settled, cancelled or rejected.")
        }
        if let batch = try payout.batch.map(context.db.batch), batch.state == .sending || batch.state == .unknown {
            throw Problem(.wrongState, "It is not known yet whether the bank has this payout's batch.")
        }
        payout.note = try Input.optionalLine(note, "note", atMost: 200)
        try context.release(&payout, as: .rejected, keepsAccount: keepsAccount == true)
        return try context.presented(payout)
    }
}

extension GetSavedAccount: Query {
    func run(in context: ReadContext) throws -> SavedAccount {
        try context.db.savedAccount(of: context.walletOwner(organisation))
    }
}

extension SaveAccount: Command {
    func run(in context: WriteContext) throws -> SavedAccount {
        let (iban, holder) = try (context.payeeIBAN(account, "account"), Input.line(holder, "holder", atMost: 70))
        let owner = try context.walletOwner(organisation)
        try context.db.deleteSavedAccount(of: owner)
        try context.db.execute(
            "INSERT INTO saved_accounts (owner_id, iban, holder) VALUES (\(owner.id), \(iban), \(holder))")
        for member in try organisation.map({ try context.db.owners(of: $0) }) ?? [context.member().id] {
            try context.send(.bankAccountChanged(ending: String(iban.suffix(4))), to: context.member(member))
        }
        return SavedAccount(iban: iban, holder: holder)
    }
}

extension ForgetAccount: Command {
    func run(in context: WriteContext) throws -> Done {
        try context.db.deleteSavedAccount(of: context.walletOwner(organisation))
        return Done()
    }
}

extension Context {
    fileprivate func isOwn(_ payout: PayoutRecord) throws -> Bool {
        try payout.organisation == nil ? payout.requester == member().id : owns(payout.organisation)
    }

    func payeeIBAN(_ text: String, _ field: String) throws -> String {
        let iban = try Input.iban(text, field).description
        guard try iban != db.bankAccount().iban else {
            throw Problem.invalid(field, "This is the account that the money is already in.")
        }
        return iban
    }

    func presented(_ payout: PayoutRecord) throws -> Payout {
        try Payout(
            id: payout.id, state: payout.state, amount: money(payout.amount), returned: money(payout.returned),
            iban: payout.iban, name: payout.name, isToSupplier: payout.isToSupplier, purpose: payout.purpose,
            invoiceReference: payout.invoiceReference, receipt: payout.receipt,
            reference: db.reference(of: .payout(payout.id)).creditorReference,
            requester: payout.requester.flatMap(db.person),
            pot: payout.pot.map(label), refund: payout.refund, batch: payout.batch, note: payout.note,
            createdAt: payout.createdAt,
            isWithheld: payout.state == .requested
                && !db.exists("SELECT 1 FROM payouts WHERE id = \(payout.id) AND \(isDuePayout)"),
            organisation: payout.organisation.flatMap(db.organisation)?.label)
    }
}

extension Problem {
    static func notSpendable(field: String) -> Problem {
        Problem(.wrongState, "Nothing but refunds can leave this campaign.", field: field)
    }
}
