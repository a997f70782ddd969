import Club
import CollettaAPI
import Cryptography
import Giving
import Kernel
import Storage

/// What is to become of several lines. It is worked out before any of them changes, so its totals can be signed.
struct AssignmentPlan {
    struct Step {
        var record: BankLineRecord
        var target: Target
        var isByRule = false
        /// For a line that is filed already, and gets another category.
        var replaces: AssignmentRecord?

        var minor: Int { replaces?.amount ?? record.unassigned }
    }

    var steps: [Step] = []

    static let maximumLines = 1000

    func total(ofCredits isCredit: Bool) -> Int {
        steps.filter { $0.record.isCredit == isCredit }.reduce(0) { $0 + $1.minor }
    }
}

extension BankLines where DB == Writing {
    private static var shownDestinations: Int { 8 }

    /// Returns how many lines it assigned.
    func carryOut(_ plan: AssignmentPlan) throws -> Int {
        for step in plan.steps {
            // One side of a move assigns the other.
            var record = try find(step.record.id)
            do {
                if let former = step.replaces {
                    try refile(former, of: &record, under: step.target.subject())
                } else if record.state == .unmatched {
                    try assign(record.unassigned, of: &record, to: step.target, as: .init(isByRule: step.isByRule))
                }
            } catch {
                guard let refusal = Problem(refusal: error) else { throw error }
                let line = record.line
                throw Problem(refusal.code, refusal.message.about("\(line.day), \(line.movement.amount)"))
            }
        }
        try bank.followTheBank()
        return plan.steps.count
    }

    /// Nil where every line is only filed as the club's, in a year that is open.
    func request(for plan: AssignmentPlan) throws -> ApprovalRequest? {
        let closed = try db.lastClosedDay()
        let isCorrection = plan.steps.contains { step in closed.map { step.record.line.day <= $0 } == true }
        let movesMoney = try plan.steps.contains {
            try !$0.target.isFiling || ($0.replaces == nil && mayBeForOthers($0.record))
        }
        guard isCorrection || movesMoney else { return nil }
        let sums = [true, false].flatMap { isCredit in
            Dictionary(grouping: plan.steps.filter { $0.record.isCredit == isCredit }) {
                $0.target.isFiling ? nil : $0.target
            }
            .map { (target: $0, isCredit: isCredit, minor: $1.reduce(0) { $0 + $1.minor }) }
        }
        let largest = sums.sorted {
            ($0.minor, $0.target?.id ?? "", $0.isCredit ? 1 : 0) > ($1.minor, $1.target?.id ?? "", $1.isCredit ? 1 : 0)
        }
        var destinations = try largest.prefix(Self.shownDestinations).map { sum -> Fact in
            let name = try sum.target.flatMap { try fact(about: $0, isCredit: sum.isCredit).value }
            let amount = money(sum.isCredit ? sum.minor : -sum.minor)
            return Fact(Message("Destination"), "\(name ?? language(Message("The club's money"))): \(amount)")
        }
        let rest = largest.dropFirst(Self.shownDestinations)
        if !rest.isEmpty {
            let others = language(Message("and \(rest.count) more"))
            destinations.append(Fact(Message("Destination"), "\(others): \(money(rest.reduce(0) { $0 + $1.minor }))"))
        }
        let bound = plan.steps.map { "\($0.record.id) \($0.minor) \($0.target.kind) \($0.target.id ?? "")" }
        return try ApprovalRequest(
            need: .office, action: isCorrection ? Message("Correct a closed year") : Message("Assign bank lines"),
            terms: totals(of: plan) + destinations, unshownTerms: digest(bound.joined(separator: "\n")).base64URL,
            isPrivate: sums.compactMap(\.target).contains(where: isHidden))
    }

    func totals(of plan: AssignmentPlan) -> [Fact] {
        [
            Fact(Message("Bank lines"), String(plan.steps.count)),
            Fact(Message("Money in"), money(plan.total(ofCredits: true)).description),
            Fact(Message("Money out"), money(plan.total(ofCredits: false)).description),
        ]
    }
}
