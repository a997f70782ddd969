import Club
import CollettaAPI
import Giving
import Kernel
import Storage

extension CreateRule: Command {
    private static let maximumCount = 500
    private static let creditKinds: [Destination.Kind] = [.pot, .wallet, .organisation]
    private static let kinds: [Destination.Kind] = creditKinds + [.category, .account, .fees, .cashBox, .ownMoney]

    package var clearance: Clearance { .office(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Rule {
        guard try context.db.number("SELECT COUNT(*) FROM rules") < Self.maximumCount else {
            throw Problem(.wrongState, "There can be at most \(Self.maximumCount) rules.")
        }
        var rule = try record(in: context)
        let plan = try plan(of: rule, in: context)
        rule.id = context.newID()
        try context.db.save(rule)
        var shown = try context.bankLines.presented(rule)
        shown.assigned = try context.bankLines.carryOut(plan)
        return shown
    }

    private func record(in context: WriteContext) throws -> RuleRecord {
        let target = try context.bankLines.target(of: destination)
        guard Self.kinds.contains(target.kind) else {
            throw Problem.invalid("destination.kind", "A rule cannot assign lines there.")
        }
        let isSpending =
            try target.kind == .fees
            || (target.kind == .category && context.db.category(target.subject()).kind == .spending)
        let rule = try RuleRecord(
            id: .blank, text: Input.optionalLine(match.text, "match.text", atMost: 140),
            name: Input.optionalLine(match.name, "match.name", atMost: 140),
            account: Input.optionalLine(match.account, "match.account", atMost: 80),
            isForCredits: match.direction.map { $0 == .credit } ?? !isSpending, target: target)
        guard !RuleTest(rule).matchesEverything else { throw Problem.emptyRule }
        guard rule.isForCredits || !Self.creditKinds.contains(target.kind) else {
            throw Problem.invalid("match.direction", "A rule cannot take money out of a campaign or a wallet.")
        }
        return rule
    }

    private func plan(of rule: RuleRecord, in context: WriteContext) throws -> AssignmentPlan {
        var router = try LineRouter(in: context)
        router.add(rule)
        var plan = AssignmentPlan()
        for record in try context.bankLines.waiting(matching: RuleTest(rule)).prefix(AssignmentPlan.maximumLines)
        where try router.ruling(on: record.line, on: record.asset) == rule.target {
            plan.steps.append(.init(record: record, target: rule.target, isByRule: true))
        }
        return plan
    }

    /// A rule that gives money to anyone but the club stands in for the approval of each line.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let rule = try record(in: context)
        guard !rule.target.isFiling else { return nil }
        return try ApprovalRequest(
            need: .office, action: Message("Make a rule for bank lines"),
            terms: [
                Fact(Message("Text"), rule.text), Fact(Message("Name"), rule.name),
                Fact(Message("Account"), rule.account),
                context.bankLines.fact(about: rule.target, isCredit: rule.isForCredits),
            ] + context.bankLines.totals(of: plan(of: rule, in: context)),
            isPrivate: context.bankLines.isHidden(rule.target))
    }

    func jointStep(in context: WriteContext) throws -> JointStep? {
        try context.bankLines.isClubs(record(in: context).target) ? nil : JointStep(organisation: .club)
    }

    package func pinned(in context: WriteContext) throws -> Self {
        Self(match: match, destination: try context.bankLines.pinned(destination))
    }
}

extension PreviewRule: Query {
    package static let readsLong = true

    private static let latestLines = 5000
    private static let shownLines = 30

    package func run(in context: ReadContext) throws -> RulePreview {
        let test = try RuleTest(
            text: Input.optionalLine(text, "text", atMost: 140), name: Input.optionalLine(name, "name", atMost: 140),
            account: Input.optionalLine(account, "account", atMost: 80), isForCredits: direction.map { $0 == .credit })
        guard !test.matchesEverything else { throw Problem.emptyRule }
        let router = try LineRouter(in: context)
        let waiting = try context.bankLines.waiting(matching: test)
        let assigned = try context.bankLines.all(
            where: "state = 'assigned' ORDER BY day DESC, id DESC LIMIT \(Self.latestLines)"
        )
        .filter { test.matches(RuleTest.Subject($0.line)) }
        return try RulePreview(
            count: waiting.count + assigned.count,
            waiting: waiting.prefix(AssignmentPlan.maximumLines).count { try router.isFreeForNewRule($0) },
            lines: (waiting.reversed() + assigned).prefix(Self.shownLines).map { try context.bankLines.presented($0) })
    }
}

extension ListRules: Query {
    package func run(in context: ReadContext) throws -> Page<Rule> {
        let window = try window()
        let rules: [RuleRecord] = try context.db.records(where: "1 = 1 \(window.newestFirst(by: "id"))")
        return try window.page(rules, key: \.id, item: context.bankLines.presented)
    }
}

extension DeleteRule: Command {
    package var clearance: Clearance { .none(because: "It only stops a step.") }

    package func run(in context: WriteContext) throws -> Done {
        guard try context.db.countChanges("DELETE FROM rules WHERE id = \(id)") == 1 else { throw Problem.notFound }
        return Done()
    }
}

extension BankLines {
    fileprivate func presented(_ rule: RuleRecord) throws -> Rule {
        let match = RuleMatch(
            text: rule.text, name: rule.name, account: rule.account, direction: rule.isForCredits ? .credit : .debit)
        return try Rule(
            id: rule.id, match: match, destination: destination(of: rule.target), label: label(of: rule.target))
    }

    /// Oldest first.
    fileprivate func waiting(matching test: RuleTest) throws -> [BankLineRecord] {
        try all(where: "\(isWaitingLine) ORDER BY day, id") {
            $0.canGiveWay && test.matches(RuleTest.Subject($0.line)) ? $0 : nil
        }
        .compactMap { $0 }
    }
}

extension Problem {
    fileprivate static let emptyRule = Problem.invalid("match.text", "Give a word of the text, a name or an account.")
}
