import Club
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
        let router = try LineRouter(in: context)
        let sure = try router.sureHint(for: record)
        var candidates = [sure].compactMap { $0 }
        candidates += try db.payees(of: line.references).map { ($0.target, .reference) }
        candidates += try db.payees(of: PaymentReference.resembling(line.searchedText)).map {
            ($0.target, .similarReference)
        }
        candidates += try payouts.suggestions(for: record)
        let dues = try router.dues(paidBy: line, minor: record.unassigned)
        if let dues {
            let groups = [dues.together].compactMap { $0 } + dues.candidates.map { [$0] }
            candidates += groups.filter { $0.count <= Target.maximumPeople }.map {
                (Target(people: $0), dues.isByAccount ? .sameSender : .name)
            }
        }
        candidates += router.ruleTargets(of: line).map { ($0, .rule) }
        if line.namesStripe { candidates.append((Target(kind: .stripe), .name)) }
        if record.isCredit, try db.awaitsStripePayout(of: record.unassigned) {
            candidates.append((Target(kind: .stripe), .sameAmount))
        }
        if dues?.hasOpenAmount != true { candidates += try earlierTargets(of: record).map { ($0, .sameSender) } }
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
        let fitting = try candidates.filter {
            try seen.insert($0.target).inserted && fits($0.target, line, on: record.asset, minor: record.unassigned)
        }
        return try fitting.prefix(6).map { try suggestion($0, isSure: $0.target == sure?.target) }
    }

    /// Where the same party's money went before. For money going out, that is the gift which it may take back.
    private func earlierTargets(of record: BankLineRecord) throws -> [Target] {
        guard let account = record.line.movement.account else { return [] }
        // Money out of another amount is hardly the return of what they paid in.
        let mayBeRelated: SQL =
            record.isCredit || record.line.movement.isReversal
            ? "" : "AND (amount < 0 OR amount = \(record.unassigned))"
        let earlier = try db.assignments(
            where: """
                line_id IN (SELECT id FROM bank_lines WHERE account = \(account) \(mayBeRelated) ORDER BY id DESC LIMIT 10)
                AND reversed_at IS NULL ORDER BY id DESC
                """)
        return earlier.map { assignment in
            if assignment.target.kind == .dues, let person = assignment.person { return Target(people: [person]) }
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

    /// Whether that much of a line, or all of it, could be assigned there.
    func fits(_ target: Target, _ line: ReportedLine, on asset: Account, minor part: Int? = nil) throws -> Bool {
        let minor = part ?? abs(line.minor)
        let isCredit = line.minor > 0
        switch target.kind {
        case .pot:
            let pot = try db.potRecord(target.subject())
            return isCredit ? takes(line, pot) && !pot.isRefunding : pot.maySpend && !line.movement.isReversal
        case .gift:
            let gift = try db.gift(target.subject())
            return isCredit ? gift.pledged != nil : gift.kept > 0
        case .refund: return try !isCredit && db.refund(target.subject()).state == .owed
        case .payout:
            let payout = try db.payout(target.subject())
            return isCredit ? try payouts.mayReturn(minor, of: payout) : payout.isOpen && payout.amount == minor
        case .batch: return try !isCredit && db.batches(settledBy: minor).contains { $0.id.description == target.id }
        case .person:
            let people = try target.people()
            return try isCredit
                ? !charges.payable(by: people).isEmpty : !charges.shares(of: minor, returnedTo: people).isEmpty
        case .sender, .bitcoin, .dues: return false
        case .wallet: return try db.person(target.subject()) != nil
        case .organisation: return try db.organisation(target.subject()) != nil
        case .account:
            let other = try db.clubAccount(target.subject())
            return asset.kind == .bank && asset != other.asset && other.isOpen(on: line.day)
        case .stripe: return asset.kind == .bank
        case .issuer, .ownMoney, .fees, .cashBox, .category: return true
        }
    }
}
