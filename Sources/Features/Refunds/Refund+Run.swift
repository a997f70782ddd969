import CollettaAPI
import Formats
import Ledger
import Storage

extension RefundGift: Command {
    func run(in context: WriteContext) throws -> Gift {
        var gift = try context.db.gift(id)
        var pot = try context.db.potRecord(gift.pot)
        // Once a wish is handed over, its money is the recipient's to give back, and not its maker's.
        let isHolder = try pot.hasHandedOver ? pot.recipient == context.actor.id : context.manages(pot)
        let isKeptFromCaller = pot.isSecret && pot.recipient == context.actor.id
        guard !isKeptFromCaller, context.actor.role == .operator || (isHolder && gift.position != nil)
        else {
            throw Problem.notFound
        }
        try pot.requireNotRefunding()
        guard gift.kept > 0 else { throw Problem(.wrongState, "Nothing of this gift is left to refund.") }
        let minor = try amount.map { try context.minor(of: $0) } ?? gift.kept
        guard minor <= gift.kept else {
            throw Problem.invalid("amount", "The amount can be at most \(context.money(gift.kept)).")
        }
        if case let step = try context.refundStep(of: gift), !minor.isMultiple(of: step), minor != gift.kept {
            throw Problem.invalid("amount", "By card, the amount must be a multiple of \(context.money(step)).")
        }
        // Otherwise an owner could reach the goal with their own money, and take that back.
        if pot.state == .fulfilled, !pot.hasHandedOver, pot.raised - minor < pot.terms.goal,
            context.actor.role != .operator
        {
            throw Problem(
                .termsLocked,
                "This would take the campaign below the goal that it promised. Ask the people who run this site.")
        }
        try context.reclaim(minor, for: pot)
        try context.refund(minor, of: &gift, from: &pot)
        return try context.presented(gift, pot: context.label(of: pot.id))
    }
}

extension ListOwedRefunds: Query {
    func run(in context: ReadContext) throws -> Page<Refund> {
        let window = try window()
        let owed = try context.db.refunds(where: "state = 'owed' \(window.newestFirst(by: "id"))")
        return try window.page(owed, key: \.id, item: context.presented)
    }
}

extension Context {
    func presented(_ refund: RefundRecord) throws -> Refund {
        try Refund(
            id: refund.id, amount: money(refund.amount), name: refund.name, account: refund.iban ?? refund.account,
            reference: db.reference(of: .refund(refund.id)).creditorReference, pot: refund.pot.map(label),
            createdAt: refund.createdAt, isPayable: refund.iban != nil)
    }
}

extension PayRefundInCash: Command {
    func run(in context: WriteContext) throws -> Done {
        let refund = try context.db.refund(id)
        try context.db.moveRefund(id, from: .owed, to: .paid)
        try context.requireNoRestoreHold()
        if let obstacle = try WaitingDebits(in: context).obstacle(to: ExpectedDebit(refund)) {
            throw Problem(.wrongState, obstacle.reason)
        }
        let cash = try context.db.balance(of: .cashBox).available
        guard cash >= refund.amount else { throw LedgerRefusal.insufficientFunds(available: context.money(cash)) }
        try context.ledger.post(
            Posting(
                debit: .refundsOwed, credit: .cashBox, amount: context.money(refund.amount), reason: .refundPayment,
                subject: id.description))
        return Done()
    }
}

extension WriteContext {
    func refund(_ minor: Int, of gift: inout GiftRecord, from pot: inout PotRecord) throws {
        try sendBack(minor, of: gift, from: .pot(pot.id))
        try change(&gift, in: &pot) { $0.addRefund(minor) }
    }

    /// Sends money back to where a gift came from: own money, a card, a member's wallet, or else the list of refunds owed.
    @discardableResult
    func sendBack(_ minor: Int, of gift: GiftRecord, from source: Account, on day: Day? = nil) throws -> (
        entry: EntryID, owed: ID<Refund>?
    ) {
        let member = try gift.giver.flatMap(db.person)?.id
        if let member { try notify(member, of: .giftRefunded, pot: gift.pot, minor: minor) }
        let account: Account? =
            switch gift.method {
            case .allotment: .ownMoney
            case .card: try isPlay(gift) ? .playMoney : nil
            case .wallet, .bank, .cash, .bitcoin: member.map(Account.wallet)
            }
        // A play card's payment that is turned away has not left the play money, and the journal must still show it.
        guard account != source else {
            try ledger.post(
                Posting(
                    debit: source, credit: .unmatched, amount: money(minor), reason: .gift, subject: "\(gift.id)",
                    day: day))
            return try sendBack(minor, of: gift, from: .unmatched, on: day)
        }
        guard let account else {
            // What is too fine for the card waits for a claim, so that the rest can go.
            let odd = try minor % refundStep(of: gift)
            if odd > 0, odd < minor {
                _ = try owe(
                    RefundRecord(
                        id: newID(), gift: gift.id, pot: gift.pot, amount: odd, name: gift.name, createdAt: now),
                    from: source, on: day)
            }
            let refund = RefundRecord(
                id: newID(), gift: gift.id, pot: gift.pot, amount: odd < minor ? minor - odd : minor,
                state: gift.method == .card ? .sending : .owed, name: gift.senderName ?? gift.name,
                account: gift.senderAccount, createdAt: now)
            return (try owe(refund, from: source, on: day), refund.id)
        }
        let posting = Posting(
            debit: source, credit: account, amount: money(minor), reason: .refund, subject: gift.id.description,
            day: day)
        return (try ledger.post(posting), nil)
    }

    fileprivate func refundStep(of gift: GiftRecord) throws -> Int {
        try gift.method == .card && !isPlay(gift) ? environment.cards?.limits(in: installation.currency).step ?? 1 : 1
    }

    func owe(_ new: RefundRecord, from source: Account, on day: Day? = nil) throws -> EntryID {
        var refund = new
        refund.iban = try payableIBAN(refund.account, name: refund.name)
        try db.save(refund)
        try refund.state == .sending ? enqueue(SendCardRefund(refund: refund.id)) : inviteClaim(of: refund)
        try issueReference(for: .refund(refund.id))
        return try ledger.post(
            Posting(
                debit: source, credit: .refundsOwed, amount: money(refund.amount), reason: .refund,
                subject: refund.id.description, day: day))
    }
}
