import CollettaAPI
import Ledger
import Storage

extension SendTransfer: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let (me, overview) = try (context.member().id, context.overview(of: self))
        let times = try context.db.count(
            upTo: 10, "transfers WHERE sender_id = \(me) AND recipient_id = \(overview.to.id)")
        return ApprovalRequest(
            need: .step(.transfer), action: Message("Transfer"), minor: amount.minor,
            payee: .init(key: .member(overview.to.id), name: overview.to.signedName, timesPaid: times),
            facts: [(Message("Description"), overview.description.map { "“\($0)”" })])
    }

    func pinned(in context: WriteContext) throws -> Self {
        SendTransfer(to: try context.pin(to), amount: amount, description: description)
    }
}

extension RequestPayout: JointlyApprovable {
    func stake(in context: WriteContext) throws -> Stake? {
        try payer(in: context).map { Stake(organisation: $0, minor: try context.minor(of: amount), receipt: receipt) }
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
            facts: [
                (Message("From"), source.map { "“\($0.title)”" }), (Message("Purpose"), "“\(purpose)”"),
                (Message("Invoice"), invoiceReference), context.fact(about: payer(in: context)),
            ],
            state: name, isPrivate: source.map(context.isHidden) ?? false)
    }
}

extension GiveToPot: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard method == .wallet else { return nil }
        let (me, pot) = try (context.member().id, context.pot(id))
        let times = try context.db.number(
            "SELECT CAST(SUM(gifts) AS BIGINT) FROM pot_givers WHERE pot_id = \(id) AND giver = \(me)")
        let recipient =
            try pot.organisation == nil ? context.db.person(pot.recipient)?.signedName ?? "" : "“\(pot.recipientName)”"
        return try ApprovalRequest(
            need: .step(.walletGift),
            action: anonymous == true ? Message("Anonymous gift from your wallet") : Message("Gift from your wallet"),
            minor: context.minor(of: amount),
            payee: .init(
                key: .pot(id), owner: pot.owner == pot.recipient && pot.organisation == nil ? pot.owner : nil,
                name: "\(recipient), “\(pot.title)”", timesPaid: times),
            isPrivate: anonymous == true || context.isHidden(pot))
    }
}

extension RefundGift: JointlyApprovable {
    func stake(in context: WriteContext) throws -> Stake? { try context.stake(of: self, in: context.db.gift(id).pot) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let gift = try context.db.gift(id)
        let pot = try context.db.potRecord(gift.pot)
        let giver = try gift.isAnonymous ? nil : gift.giver.flatMap(context.db.person)?.signedName ?? gift.name
        return try ApprovalRequest(
            need: context.actor.role == .operator ? .office : .step(.refund), action: Message("Refund of a gift"),
            minor: amount?.minor ?? gift.kept,
            facts: [(Message("Payee"), giver ?? context.language(Message("Its giver"))), context.fact(about: pot.id)],
            isPrivate: context.isHidden(pot))
    }
}

extension ClosePot: JointlyApprovable {
    func stake(in context: WriteContext) throws -> Stake? { try context.stake(of: self, in: id) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.pot(id).terms.allOrNothing
            ? context.refundRequest(Message("Close and refund"), of: id, need: .step(.refund)) : nil
    }
}

extension UpdatePot: JointlyApprovable {
    func stake(in context: WriteContext) throws -> Stake? { try context.stake(of: self, in: id) }

    /// A pot that is made to fail refunds itself.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let pot = try context.ownPot(id)
        let (old, new) = (pot.terms, try terms(of: pot, in: context))
        let endsSooner = new.deadline.map { $0 < old.deadline ?? $0.adding(days: 1) } ?? false
        guard new.allOrNothing, !old.allOrNothing || endsSooner || new.goal > old.goal else { return nil }
        var request = try context.refundRequest(
            Message("Refund unless this goal is reached"), of: id, need: .step(.refund))
        request?.facts += [
            (Message("Goal"), context.money(new.goal).description),
            (Message("Deadline"), new.deadline.map { context.language.spell($0, in: context.zone) }),
        ]
        return request
    }
}

extension DeletePot: JointlyApprovable {
    func stake(in context: WriteContext) throws -> Stake? { try context.stake(of: self, in: id) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.refundRequest(Message("Delete and refund"), of: id, need: .step(.refund))
    }
}

extension ClaimRefund: Approvable {
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let refund = try context.db.refund(id)
        guard let gift = try refund.gift.map(context.db.gift), gift.giver == context.actor.id else { return nil }
        let iban = try context.payeeAccount(account, name: holder, address: address).iban
        return ApprovalRequest(
            need: .step(.bankAccount), action: Message("Refund of a gift"), minor: refund.amount,
            payee: .init(key: .account(iban), name: "\(iban) (\(holder))"), isPrivate: gift.isAnonymous)
    }
}

extension WriteContext {
    /// Refunds are not summed over a day, so any of them needs the other owners.
    fileprivate func stake(of refund: some Approvable, in pot: ID<Pot>) throws -> Stake? {
        guard let organisation = try db.potRecord(pot).organisation, try owns(organisation),
            try refund.request(in: self) != nil
        else { return nil }
        return Stake(organisation: organisation)
    }

    /// Nil where there is nothing to give back.
    func refundRequest(_ action: Message, of id: ID<Pot>, need: ApprovalRequest.Need) throws -> ApprovalRequest? {
        let (pot, minor) = try (pot(id), db.balance(of: .pot(id)).total)
        guard minor > 0 || need == .office else { return nil }
        return try ApprovalRequest(
            need: need, action: action, minor: minor > 0 ? minor : nil,
            facts: [(Message("Payee"), minor > 0 ? language(Message("Its givers")) : nil), fact(about: id)],
            isPrivate: isHidden(pot))
    }

    func fact(about pot: ID<Pot>) throws -> (label: Message, value: String?) {
        (Message("Campaign or wish"), try label(of: pot).title.map { "“\($0)”" })
    }

    /// Whether some of the staff may not see it.
    func isHidden(_ pot: PotRecord) throws -> Bool {
        try db.potRecord(pot.id, visibleTo: .guest) == nil
    }
}

extension Reading {
    fileprivate func count(upTo limit: Int, _ rows: SQL) throws -> Int {
        try number("SELECT COUNT(*) FROM (SELECT 1 FROM \(rows) LIMIT \(limit)) AS first")
    }
}
