import CollettaAPI
import Formats
import Giving
import Kernel
import Ledger
import Rails
import Storage

/// What an assignment did, which is also what undoing it needs.
private struct Effect {
    var entry: EntryID
    var gift: ID<Gift>?
    var refund: ID<Refund>?
}

/// What an assignment may be given besides its destination.
struct AssignmentDetails {
    var satoshis: Int?
    var person: ID<Contact>?
    var isByRule = false
}

extension BankLines where DB == Writing {
    func assign(
        _ minor: Int, of record: inout BankLineRecord, to target: Target, as details: AssignmentDetails = .init()
    ) throws {
        // The balances at the providers are checked against the bank's lines alone.
        guard record.asset.kind == .bank || ![.stripe, .bitcoin, .payout, .batch, .account].contains(target.kind) else {
            throw Problem.invalid("destination.kind", "This money did not pass through the bank account.")
        }
        if target.kind == .batch { return try assign(minor, of: &record, toBatch: target.subject()) }
        if target.kind == .person { return try assign(minor, of: &record, toDuesOf: target.people(), as: details) }
        var assignment = AssignmentRecord(
            id: newID(), line: record.id, target: target, amount: minor, entry: EntryID(number: 0), createdAt: now,
            person: details.person, maker: actor.id, approval: approval, isByRule: details.isByRule)
        try book(&assignment, of: record, satoshis: details.satoshis)
        try db.save(assignment)
        record.unassigned -= minor
        record.state = record.unassigned == 0 ? .assigned : .unmatched
        try db.save(record)
        if target.kind == .account {
            try Moves(context: context, accounts: db.clubAccounts()).pair(&assignment, of: record)
        }
        if !record.isCredit, assignment.person != nil { try publish(PersonPaidBack(assignment: assignment.id)) }
    }

    private func book(_ assignment: inout AssignmentRecord, of record: BankLineRecord, satoshis: Int?) throws {
        let (minor, target) = (assignment.amount, assignment.target)
        if target.kind == .category || target.kind == .dues { return try file(&assignment, of: record) }
        if target.kind == .account { try requireMove(of: record, to: db.clubAccount(target.subject())) }
        let effect =
            try record.isCredit
            ? credit(minor, of: record, to: target, assignment.id, satoshis: satoshis)
            : debit(minor, of: record, to: target, assignment.id)
        assignment.entry = effect.entry
        assignment.gift = effect.gift
        assignment.refund = effect.refund
        assignment.person = nil
        if target.kind == .payout { try file(payout: &assignment, under: db.payout(target.subject()).category) }
    }

    private func requireMove(of record: BankLineRecord, to other: ClubAccountRecord) throws {
        guard other.asset != record.asset else {
            throw Problem.invalid("destination.id", "This is the account that the money is already in.")
        }
        guard other.isOpen(on: record.line.day) else {
            throw Problem.invalid("destination.id", "That account was not in the books on \(record.line.day).")
        }
    }

    /// Each payout gets an assignment of its own, so that one can be undone without the others.
    private func assign(_ minor: Int, of record: inout BankLineRecord, toBatch id: ID<PayoutBatch>) throws {
        let batch = try db.batch(id)
        let payouts = try db.payouts(of: batch, settledBy: minor)
        guard !record.isCredit, !payouts.isEmpty else {
            throw Problem.invalid("amount", "This batch is settled by \(money(batch.outstanding)) leaving the account.")
        }
        for payout in payouts { try assign(payout.amount, of: &record, to: Payee.payout(payout.id).target) }
    }

    private func credit(
        _ minor: Int, of record: BankLineRecord, to target: Target, _ id: ID<Assignment>, satoshis: Int?
    ) throws -> Effect {
        let movement = record.line.movement
        func post(to account: Account, _ reason: EntryReason) throws -> Effect {
            let posting = Posting(
                debit: .unmatched, credit: account, amount: money(minor), reason: reason, subject: "\(record.id)",
                day: movement.day)
            return Effect(entry: try ledger.post(posting))
        }
        switch target.kind {
        case .pot:
            let pot = try db.potRecord(target.subject())
            guard takes(record.line, pot) else { throw Problem.potEnded }
            try db.noteReferenceIsKnown(of: pot.id)
            let gift = GiftRecord(
                id: newID(), pot: pot.id, method: .bank, rail: BankRail().name, amount: minor, createdAt: now)
            return try pay(minor, for: gift, by: record.line)
        case .gift:
            let pledge = try db.gift(target.subject())
            guard pledge.pledged != nil else {
                throw Problem.invalid("destination.id", "This gift is not a bank pledge.")
            }
            return try pay(minor, for: pledge, by: record.line)
        case .sender:
            let refund = RefundRecord(
                id: newID(), amount: minor, name: movement.name, account: movement.account, createdAt: now)
            return Effect(entry: try refunds.owe(refund, from: .unmatched, on: movement.day), refund: refund.id)
        case .wallet, .organisation: return try post(to: target.wallet(), .topUp)
        case .issuer: return try post(to: target.issuer(), .assetMove)
        case .account: return try post(to: .transit, .assetMove)
        case .ownMoney, .category, .person, .dues: return try post(to: .ownMoney, .ownBusiness)
        case .fees: return try post(to: .fees, .ownBusiness)
        case .cashBox: return try post(to: .cashBox, .ownBusiness)
        case .stripe: return try post(to: .stripe, .assetMove)
        case .bitcoin:
            return Effect(entry: try bitcoinOrders.sell(satoshis: satoshis, for: minor, by: id, on: movement.day))
        case .payout:
            var payout = try db.payout(target.subject())
            return Effect(entry: try payouts.takeReturn(minor, of: &payout, on: movement.day))
        case .refund, .batch:
            throw Problem.invalid("destination.kind", "Only money that left the account can pay a refund.")
        }
    }

    private func debit(_ minor: Int, of record: BankLineRecord, to target: Target, _ id: ID<Assignment>) throws
        -> Effect
    {
        func post(from account: Account, _ reason: EntryReason) throws -> EntryID {
            try ledger.post(
                Posting(
                    debit: account, credit: .unmatched, amount: money(minor), reason: reason,
                    subject: record.id.description,
                    isForced: reason == .bankReversal, day: record.line.day))
        }
        switch target.kind {
        case .pot:
            let pot = try db.potRecord(target.subject())
            guard pot.maySpend else { throw Problem.notSpendable(field: "destination.id") }
            try spendings.count(minor, of: pot.id, subject: id.description, on: record.line.day)
            return Effect(entry: try post(from: .pot(pot.id), .withdrawal))
        case .gift:
            var gift = try db.gift(target.subject())
            var pot = try db.potRecord(gift.pot)
            try pot.requireNotRefunding()
            guard gift.method == .bank, minor <= gift.kept else {
                throw Problem.invalid(
                    "amount",
                    "The bank can take back at most \(money(gift.method == .bank ? gift.kept : 0)) of this gift.")
            }
            try wishes.reclaim(minor, for: pot, isForced: true)
            let entry = try post(from: .pot(pot.id), .bankReversal)
            try gifts.change(&gift, in: &pot) { $0.addRefund(minor) }
            return Effect(entry: entry, gift: gift.id)
        case .refund:
            let refund = try db.refund(target.subject())
            guard minor == refund.amount else {
                throw Problem.invalid("amount", "This refund is for \(money(refund.amount)).")
            }
            try db.moveRefund(refund.id, from: .owed, to: .paid)
            return Effect(entry: try post(from: .refundsOwed, .refundPayment), refund: refund.id)
        case .issuer: return Effect(entry: try post(from: target.issuer(), .assetMove))
        case .wallet, .organisation:
            return Effect(
                entry: try post(from: target.wallet(), record.line.movement.isReversal ? .bankReversal : .withdrawal))
        case .account: return Effect(entry: try post(from: .transit, .assetMove))
        case .ownMoney, .category, .person, .dues: return Effect(entry: try post(from: .ownMoney, .ownBusiness))
        case .fees: return Effect(entry: try post(from: .fees, .ownBusiness))
        case .cashBox: return Effect(entry: try post(from: .cashBox, .ownBusiness))
        case .stripe: return Effect(entry: try post(from: .stripe, .assetMove))
        case .payout, .batch:
            var payout = try db.payout(target.subject())
            guard minor == payout.amount else {
                throw Problem.invalid("amount", "This payout is for \(money(payout.amount)).")
            }
            return Effect(entry: try payouts.settle(&payout, on: record.line.day))
        case .bitcoin: throw Problem.invalid("destination.kind", "Only money that arrived can be from selling bitcoin.")
        case .sender: throw Problem.invalid("destination.kind", "Only money that arrived can be returned.")
        }
    }

    private func pay(_ minor: Int, for order: GiftRecord, by line: ReportedLine) throws -> Effect {
        var pot = try db.potRecord(order.pot)
        let payment = Payment(
            minor: minor, source: .unmatched, time: .bookedOn(line.day), senderName: line.movement.name,
            senderAccount: line.movement.account)
        let credit = try gifts.credit(payment, for: order, into: &pot)
        // A pledge that is turned away no longer holds the verdict, but the statement of the last days may still date it earlier.
        if credit.gift.position == nil { try db.noteReferenceIsKnown(of: pot.id) }
        return Effect(entry: credit.entry, gift: credit.gift.id, refund: credit.owedRefund)
    }
}

extension Target {
    func issuer() throws -> Account {
        guard let issuer = id.flatMap(Card.Issuer.init), issuer != .sandbox else {
            throw Problem.invalid("destination.id", "Expected one of: \("webhook, stripe").")
        }
        return .issuer(issuer)
    }
}
