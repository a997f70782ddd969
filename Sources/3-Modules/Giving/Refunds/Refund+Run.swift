import CollettaAPI
import Formats
import Identity
import Kernel
import Languages
import Ledger
import Storage

extension RefundGift: Command {
    package var clearance: Clearance { .owners(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Gift {
        var gift = try context.db.gift(id)
        var pot = try context.db.potRecord(gift.pot)
        // Once a wish is handed over, its money is the recipient's to give back, and not its maker's.
        let isHolder = try pot.hasHandedOver ? pot.recipient == context.actor.id : context.pots.manages(pot)
        let isKeptFromCaller = pot.isSecret && pot.isFor(context.actor.id)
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
        let step = try context.rails.refundWay(of: gift).step
        if !minor.isMultiple(of: step), minor != gift.kept {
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
        try context.wishes.reclaim(minor, for: pot)
        try context.refunds.refund(minor, of: &gift, from: &pot)
        return try context.gifts.presented(gift, pot: context.pots.label(of: pot.id))
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try context.pots.jointStep(of: self, in: context.db.gift(id).pot)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let gift = try context.db.gift(id)
        let pot = try context.db.potRecord(gift.pot)
        let giver = try gift.isAnonymous ? nil : gift.giver.flatMap(context.db.person)?.signedName ?? gift.name
        return try ApprovalRequest(
            need: context.actor.role == .operator ? .office : .step(.refund), action: Message("Refund of a gift"),
            minor: amount?.minor ?? gift.kept,
            terms: [
                Fact(Message("Payee"), giver ?? context.language(Message("Its giver")), of: id.description),
                context.pots.fact(about: pot.id),
            ],
            isPrivate: context.pots.isHidden(pot))
    }
}

extension ListOwedRefunds: Query {
    package func run(in context: ReadContext) throws -> Page<Refund> {
        let window = try window()
        let owed = try context.db.refunds(where: "state = 'owed' \(window.newestFirst(by: "id"))")
        return try window.page(owed, key: \.id, item: context.refunds.presented)
    }
}

extension Refunds {
    package func presented(_ refund: RefundRecord) throws -> Refund {
        var shown = try Refund(
            id: refund.id, amount: money(refund.amount), name: refund.name, account: refund.iban ?? refund.account,
            reference: db.reference(of: .refund(refund.id)).creditorReference, pot: refund.pot.map(pots.label),
            createdAt: refund.createdAt, isPayable: refund.iban != nil)
        shown.waitsUntil = refund.isWaiting(at: now) ? refund.waitsUntil : nil
        return shown
    }
}

extension Refunds where DB == Writing {
    func refund(_ minor: Int, of gift: inout GiftRecord, from pot: inout PotRecord) throws {
        try sendBack(minor, of: gift, from: .pot(pot.id))
        try gifts.change(&gift, in: &pot) { $0.addRefund(minor) }
    }

    /// Sends money back the way that its gift's rail says. What cannot go at once is owed.
    @discardableResult
    func sendBack(_ minor: Int, of gift: GiftRecord, from source: Account, on day: Day? = nil) throws -> (
        entry: EntryID, owed: ID<Refund>?
    ) {
        let member = try gift.giver.flatMap(db.person)?.id
        try publish(GiftRefunded(gift: gift.id, pot: gift.pot, minor: minor, giver: member))

        let way = try rails.refundWay(of: gift)
        let destination: Account? =
            switch way {
            case .into(let account): account
            case .toGiver: member == nil ? nil : gift.walletHolder.map(Account.wallet)
            case .throughRail: nil
            }
        guard let destination else { return try owe(minor, of: gift, going: way, from: source, on: day) }

        func post(from debit: Account, to credit: Account, _ reason: EntryReason) throws -> EntryID {
            try ledger.post(
                Posting(
                    debit: debit, credit: credit, amount: money(minor), reason: reason, subject: gift.id.description,
                    day: day))
        }
        guard destination == source else { return (try post(from: source, to: destination, .refund), nil) }
        // A play card's payment that is turned away has not left the play money, and the journal must still show it.
        _ = try post(from: source, to: .unmatched, .gift)
        return (try post(from: .unmatched, to: destination, .refund), nil)
    }

    private func owe(_ minor: Int, of gift: GiftRecord, going way: RefundWay, from source: Account, on day: Day?) throws
        -> (entry: EntryID, owed: ID<Refund>?)
    {
        // What is too fine for the rail waits for a claim, so that the rest can go.
        let odd = minor > way.step ? minor % way.step : 0
        if odd > 0 {
            let rest = RefundRecord(
                id: newID(), gift: gift.id, pot: gift.pot, amount: odd, name: gift.name, createdAt: now)
            _ = try owe(rest, from: source, on: day)
        }
        let refund = RefundRecord(
            id: newID(), gift: gift.id, pot: gift.pot, amount: minor - odd, state: way == .toGiver ? .owed : .sending,
            name: gift.senderName ?? gift.name, account: gift.senderAccount, createdAt: now)
        let entry = try owe(refund, from: source, on: day)
        if refund.state == .sending { try rails.find(of: gift)?.send(refund, in: context) }
        return (entry, refund.id)
    }

    package func owe(_ new: RefundRecord, from source: Account, on day: Day? = nil) throws -> EntryID {
        var refund = new
        refund.iban = try payees.payableIBAN(refund.account, name: refund.name)
        try db.save(refund)
        if refund.awaitsClaim { try publish(RefundAwaitsClaim(refund: refund.id)) }
        try references.issue(for: .refund(refund.id))
        return try ledger.post(
            Posting(
                debit: source, credit: .refundsOwed, amount: money(refund.amount), reason: .refund,
                subject: refund.id.description, day: day))
    }
}
