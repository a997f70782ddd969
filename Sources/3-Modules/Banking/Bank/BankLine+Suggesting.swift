import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Ledger
import Rails
import Storage

extension BankLines {
    /// The likeliest places for an unmatched line's money, best first.
    func suggestions(for record: BankLineRecord) throws -> [Suggestion] {
        let line = record.line
        var candidates = try db.payees(of: line.references).map { ($0.target, Suggestion.Reason.reference) }
        candidates += try db.payees(of: PaymentReference.resembling(line.searchedText)).map {
            ($0.target, .similarReference)
        }
        candidates += try payouts.suggestions(for: record)
        if line.namesStripe { candidates.append((Target(kind: .stripe), .name)) }
        if record.isCredit, try db.awaitsStripePayout(of: record.unassigned) {
            candidates.append((Target(kind: .stripe), .sameAmount))
        }
        candidates += try earlierTargets(of: record).map { ($0, .sameSender) }
        if record.isCredit {
            candidates += try db.pendingPledges(amount: record.unassigned, limit: 3).map {
                (Payee.gift($0.id).target, .sameAmount)
            }
            candidates += try potsNamed(in: line.movement.text).map { (Payee.pot($0).target, .title) }
        } else if line.movement.isReversal {
            candidates = try candidates.map { target, reason in (try whereItWent(target), reason) }
        } else {
            let owed = try db.refunds(where: "state = 'owed' AND amount = \(record.unassigned) LIMIT 3")
            candidates += owed.map { (Payee.refund($0.id).target, .sameAmount) }
        }
        var seen: Set<Target> = []
        return try candidates.filter { try seen.insert($0.0).inserted && fits($0.0, record) }.prefix(6).map {
            let gift = $0.kind == .gift ? try db.gift($0.subject()) : nil
            return try Suggestion(
                destination: destination(of: $0), label: label(of: $0), amount: gift.map { money($0.amount) },
                createdAt: gift?.createdAt, reason: $1)
        }
    }

    func destination(of target: Target) throws -> Destination {
        Destination(
            kind: target.kind, id: target.kind == .wallet ? try db.person(target.subject())?.username : target.id)
    }

    /// Where the same party's money went before. For money going out, that is the gift which it may take back.
    private func earlierTargets(of record: BankLineRecord) throws -> [Target] {
        guard let account = record.line.movement.account else { return [] }
        let earlier = try db.assignments(
            where: """
                line_id IN (SELECT id FROM bank_lines WHERE account = \(account) ORDER BY id DESC LIMIT 10)
                AND reversed_at IS NULL ORDER BY id DESC
                """)
        return earlier.map { assignment in
            let undone = assignment.refund.map(Payee.refund) ?? assignment.gift.map(Payee.gift)
            return record.isCredit ? assignment.target : undone?.target ?? assignment.target
        }
    }

    /// A gift that was refunded already has to be taken back from its refund.
    private func whereItWent(_ target: Target) throws -> Target {
        guard target.kind == .gift else { return target }
        let gift = try db.gift(target.subject())
        guard gift.state == .refunded else {
            return target
        }
        let owed = try db.refunds(where: "gift_id = \(gift.id) AND state = 'owed'").first
        return (gift.walletHolder.map(Payee.wallet) ?? owed.map { Payee.refund($0.id) })?.target ?? target
    }

    private func potsNamed(in text: String) throws -> [ID<Pot>] {
        let words = SearchText.words(text).filter { $0.count >= 4 && $0.allSatisfy(\.isLetter) }.prefix(6)
        return try words.flatMap { word -> [ID<Pot>] in
            guard let search = try Search(String(word.prefix(50)), in: .pots, table: "pots", db: db) else { return [] }
            return try db.values(
                """
                SELECT pots.id FROM \(Search.source) CROSS JOIN pots WHERE \(search.condition)
                    AND \(viewer.sees(.direct))
                    AND state = 'open' ORDER BY \(Search.key) DESC LIMIT 2
                """)
        }
    }

    private func fits(_ target: Target, _ record: BankLineRecord) throws -> Bool {
        switch target.kind {
        case .pot:
            let pot = try db.potRecord(target.subject())
            return record.isCredit ? takes(record.line, pot) : pot.maySpend && !record.line.movement.isReversal
        case .gift:
            let gift = try db.gift(target.subject())
            return record.isCredit ? gift.pledged != nil : gift.kept > 0
        case .refund: return try !record.isCredit && db.refund(target.subject()).state == .owed
        case .payout:
            let payout = try db.payout(target.subject())
            return record.isCredit
                ? try payouts.mayReturn(record.unassigned, of: payout)
                : payout.isOpen && payout.amount == record.unassigned
        case .batch:
            return try !record.isCredit
                && db.batches(settledBy: record.unassigned).contains { $0.id.description == target.id }
        case .sender, .bitcoin: return false
        case .organisation: return try db.organisation(target.subject()) != nil
        case .stripe: return record.asset == .bank
        case .wallet, .issuer, .ownMoney, .fees, .cashBox: return true
        }
    }
}
