import Club
import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

/// Decides where lines go by themselves, reading once what all of them are held against.
struct LineRouter<DB: Reading>: Owner {
    let context: Context<DB>
    let moves: Moves<DB>
    private var rules: [(test: RuleTest, target: Target)] = []
    private let closedThrough: Day?

    init(in context: Context<DB>) throws {
        self.context = context
        moves = Moves(context: context, accounts: try context.db.clubAccounts())
        closedThrough = try context.db.lastClosedDay()
        for rule in try context.db.records(where: "1 = 1") as [RuleRecord] { add(rule) }
    }

    mutating func add(_ rule: RuleRecord) { rules.append((RuleTest(rule), rule.target)) }

    func isLocked(_ day: Day) -> Bool { closedThrough.map { day <= $0 } == true }

    /// A payout's reference comes first, then a move between our own accounts, then any other reference, and then a rule.
    func routing(of line: ReportedLine, on asset: Account) throws -> Routing {
        let routing = try bankLines.routing(of: line)
        let quotesPayout = [.payout, .payoutReturned, .paidTwice].contains(routing.verdict) && !line.references.isEmpty
        if !quotesPayout, let other = moves.account(namedBy: line, on: asset) {
            return Routing(verdict: .move, target: Target(kind: .account, id: other.id.description))
        }
        let isByAmountAlone = routing.verdict == .payout && line.references.isEmpty
        // No batch has ever left from this account.
        if isByAmountAlone, moves.accounts.first(where: { $0.asset == asset })?.wasMain != true { return .unmatched }
        guard routing.verdict == .unmatched, let target = try ruling(on: line, on: asset) else { return routing }
        return Routing(verdict: .rule, target: target)
    }

    /// Where the rules send a line, if they agree and nothing else has a claim on it.
    func ruling(on line: ReportedLine, on asset: Account) throws -> Target? {
        let targets = ruleTargets(of: line)
        guard targets.count == 1, let target = targets.first, try isFree(line, on: asset),
            try bankLines.fits(target, line, on: asset), try !dues(paidBy: line).contests(target)
        else { return nil }
        return target
    }

    func isFreeForNewRule(_ record: BankLineRecord) throws -> Bool {
        try ruleTargets(of: record.line).isEmpty && isFree(record.line, on: record.asset)
            && dues(paidBy: record.line)?.hasOpenAmount != true
    }

    func ruleTargets(of line: ReportedLine) -> [Target] {
        guard !rules.isEmpty else { return [] }
        let subject = RuleTest.Subject(line)
        var seen: Set<Target> = []
        return rules.filter { $0.test.matches(subject) && seen.insert($0.target).inserted }.map(\.target)
    }

    func dues(paidBy line: ReportedLine, minor: Int? = nil) throws -> DuesMatch? {
        guard line.minor > 0 else { return nil }
        return try DuesMatch(minor ?? line.minor, from: line.payer, text: line.movement.text, on: line.day, in: context)
    }

    /// Whether it may be assigned with nobody looking at it.
    func isFree(_ line: ReportedLine, on asset: Account) throws -> Bool {
        try asset.kind == .bank && !isLocked(line.day) && !line.movement.isReversal && !line.movement.isUnsplitBatch
            && !bankLines.mayBeForOthers(line)
    }
}

extension DuesMatch? {
    /// Filing a line under the dues' own category would leave its payer unpaid.
    fileprivate func contests(_ target: Target) -> Bool {
        guard let self else { return false }
        return self.hasOpenAmount || self.sure != nil || self.categories.contains { $0.description == target.id }
    }
}
