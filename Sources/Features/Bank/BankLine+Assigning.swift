import CollettaAPI
import Formats
import Ledger
import Storage

/// What an assignment did, which is also what undoing it needs.
private struct Effect {
    var entry: EntryID
    var gift: ID<Gift>?
    var refund: ID<Refund>?
}

extension WriteContext {
    func assign(_ minor: Int, of record: inout BankLineRecord, to target: Target) throws {
        let id: ID<Assignment> = newID()
        let effect = try record.isCredit ? credit(minor, of: record, to: target) : debit(minor, of: record, to: target)
        try db.save(
            AssignmentRecord(
                id: id, line: record.id, target: target, amount: minor, entry: effect.entry, gift: effect.gift,
                refund: effect.refund, createdAt: now))
        record.unassigned -= minor
        record.state = record.unassigned == 0 ? .assigned : .unmatched
        try db.save(record)
    }

    private func credit(_ minor: Int, of record: BankLineRecord, to target: Target) throws -> Effect {
        let movement = record.line.movement
        func post(to account: Account, _ reason: EntryReason) throws -> Effect {
            let posting = Posting(
                debit: .unmatched, credit: account, amount: money(minor), reason: reason, subject: "\(record.id)")
            return Effect(entry: try ledger.post(posting))
        }
        switch target.kind {
        case .pot:
            let pot = try db.potRecord(target.subject())
            guard takes(record.line, pot) else { throw Problem.potEnded }
            return try pay(
                GiftRecord(id: newID(), pot: pot.id, method: .bank, amount: minor, createdAt: now), by: record.line)
        case .gift:
            var gift = try payment(of: db.gift(target.subject()))
            gift.amount = minor
            return try pay(gift, by: record.line)
        case .sender:
            let refund = RefundRecord(
                id: newID(), amount: minor, name: movement.name, account: movement.account, createdAt: now)
            return Effect(entry: try owe(refund, from: .unmatched), refund: refund.id)
        case .wallet: return try post(to: .wallet(target.subject()), .topUp)
        case .ownMoney: return try post(to: .ownMoney, .ownBusiness)
        case .fees: return try post(to: .fees, .ownBusiness)
        case .cashBox: return try post(to: .cashBox, .ownBusiness)
        case .refund: throw Problem.invalid("destination.kind", "Only money that left the account can pay a refund.")
        }
    }

    private func debit(_ minor: Int, of record: BankLineRecord, to target: Target) throws -> Effect {
        func post(from account: Account, _ reason: EntryReason) throws -> EntryID {
            try ledger.post(
                Posting(
                    debit: account, credit: .unmatched, amount: money(minor), reason: reason,
                    subject: record.id.description,
                    isForced: reason == .bankReversal))
        }
        switch target.kind {
        case .pot:
            let pot = try db.potRecord(target.subject())
            guard pot.maySpend else {
                throw Problem(.wrongState, "Nothing but refunds can leave this campaign.", field: "destination.id")
            }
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
            try reclaim(minor, for: pot, isForced: true)
            let entry = try post(from: .pot(pot.id), .bankReversal)
            try change(&gift, in: &pot) { $0.addRefund(minor) }
            return Effect(entry: entry, gift: gift.id)
        case .refund:
            let refund = try db.refund(target.subject())
            guard minor == refund.amount else {
                throw Problem.invalid("amount", "This refund is for \(money(refund.amount)).")
            }
            try db.moveRefund(refund.id, from: .owed, to: .paid)
            return Effect(entry: try post(from: .refundsOwed, .refundPayment), refund: refund.id)
        case .wallet:
            return Effect(
                entry: try post(
                    from: .wallet(target.subject()), record.line.movement.isReversal ? .bankReversal : .withdrawal))
        case .ownMoney: return Effect(entry: try post(from: .ownMoney, .ownBusiness))
        case .fees: return Effect(entry: try post(from: .fees, .ownBusiness))
        case .cashBox: return Effect(entry: try post(from: .cashBox, .ownBusiness))
        case .sender: throw Problem.invalid("destination.kind", "Only money that arrived can be returned.")
        }
    }

    /// The pledge itself or, once that is paid, a further gift in the same name: people pay twice, or every month.
    private func payment(of pledge: GiftRecord) throws -> GiftRecord {
        if pledge.awaitsMoney { return pledge }
        guard pledge.pledged != nil else { throw Problem.invalid("destination.id", "This gift is not a bank pledge.") }
        return GiftRecord(
            id: newID(), pot: pledge.pot, giver: pledge.giver, method: .bank, amount: pledge.amount,
            isAnonymous: pledge.isAnonymous, createdAt: now, pledge: pledge.id, name: pledge.name, email: pledge.email)
    }

    private func pay(_ unpaid: GiftRecord, by line: ReportedLine) throws -> Effect {
        var (gift, pot) = (unpaid, try db.potRecord(unpaid.pot))
        (gift.senderName, gift.senderAccount) = (line.movement.name, line.movement.account)
        let paidAt = line.day >= today ? now : line.day.start(in: zone).adding(seconds: 12 * 3600)
        if takes(line, pot) {
            return Effect(entry: try receive(&gift, into: &pot, from: .unmatched, at: paidAt), gift: gift.id)
        }
        let (entry, owed) = try turnAway(&gift, from: .unmatched, at: paidAt)
        return Effect(entry: entry, gift: gift.id, refund: owed)
    }
}

extension WriteContext {
    func reverse(_ assignment: inout AssignmentRecord, of record: inout BankLineRecord) throws {
        guard assignment.reversedAt == nil else { throw Problem(.wrongState, "This assignment was already undone.") }
        let gift = try assignment.gift.map(db.gift)
        let pot = try (gift?.pot ?? (assignment.target.kind == .pot ? assignment.target.subject() : nil)).map {
            try db.potRecord($0)
        }
        try pot?.requireNotRefunding()
        if record.isCredit, let gift, gift.position != nil, gift.refunded > 0 {
            throw Problem(.wrongState, "Some of this gift has been refunded, so its booking can no longer be undone.")
        }
        if let refund = assignment.refund {
            try db.moveRefund(refund, from: record.isCredit ? .owed : .paid, to: record.isCredit ? .cancelled : .owed)
        }
        if record.isCredit, gift?.position != nil, let pot { try reclaim(assignment.amount, for: pot) }
        try ledger.reverse(assignment.entry)
        if var pot {
            if var gift {
                let amount = assignment.amount
                try change(&gift, in: &pot) { [isCredit = record.isCredit] in
                    isCredit ? $0.unpay() : $0.addRefund(-amount)
                }
            }
            try record.isCredit ? reopenIfShort(&pot) : fulfilIfReached(&pot)
            try refundIfDue(&pot)
        }
        assignment.reversedAt = now
        record.unassigned += assignment.amount
        record.state = .unmatched
        try db.save(assignment)
        try db.save(record)
    }
}
