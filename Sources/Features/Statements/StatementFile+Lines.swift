import CollettaAPI
import Formats

extension StatementFile {
    /// Oldest first, and otherwise in the file's order.
    ///
    /// The files of an archive may overlap like uploads, so each is held against those before it. A line's novelty
    /// says so far only whether the archive itself has told of it.
    var steps: [StatementPlan.Step] {
        let members = Dictionary(grouping: statements, by: \.member).sorted { $0.key < $1.key }
        var steps: [StatementPlan.Step] = []
        var byDay: [Day: [Int]] = [:]
        for (_, statements) in members {
            let lines = Self.lines(of: statements)
            guard members.count > 1 else { return lines.map { StatementPlan.Step(line: $0, novelty: .new) } }
            let drifts = -Reconciliation.driftDays...Reconciliation.driftDays
            let days = Set(Set(lines.map(\.day)).flatMap { day in drifts.map(day.adding) })
            let earlier = days.flatMap { byDay[$0] ?? [] }.sorted().filter { steps[$0].novelty != .known }.map {
                BankLineRecord(
                    id: ID(String($0)), statement: ID(""), state: steps[$0].novelty == .new ? .unmatched : .doubtful,
                    line: steps[$0].line)
            }
            for (line, novelty) in zip(lines, Reconciliation(lines, against: earlier).novelties) {
                var step = StatementPlan.Step(line: line, novelty: novelty)
                if case .doubtful = novelty { step.novelty = .doubtful(resembling: nil) }
                if case .part(let total) = novelty, let index = Int(total.description) {
                    (steps[index].novelty, step.novelty) = (.known, .new)
                }
                byDay[line.day, default: []].append(steps.count)
                steps.append(step)
            }
        }
        return steps.sorted { $0.line.day < $1.line.day }
    }

    /// A closing balance includes all of its statement's lines, however they are dated, so it takes the last one's day.
    mutating func keepOnlyBalances() {
        for index in statements.indices {
            if let day = statements[index].closing?.day {
                let last = statements[index].movements.lazy.map(\.day).reduce(day, max)
                statements[index].closing?.day = last
            }
            statements[index].movements = []
        }
    }

    /// What one statement repeats of another in the same file is left out.
    private static func lines(of statements: [Statement]) -> [ReportedLine] {
        var earlier: [Movement: Int] = [:]
        var earlierStatements: Set<Statement> = []
        var lines: [ReportedLine] = []
        lines.reserveCapacity(statements.reduce(0) { $0 + $1.movements.count })
        for statement in statements where statements.count == 1 || earlierStatements.insert(statement).inserted {
            var counts: [Movement: Int] = [:]
            for movement in statement.movements {
                // Without an id, equal lines on two pages of one statement are two payments.
                if statements.count > 1, movement.bankID != nil || movement.entryID != nil {
                    counts[movement, default: 0] += 1
                    if counts[movement, default: 0] <= earlier[movement] ?? 0 { continue }
                }
                lines.append(ReportedLine(movement: movement, source: statement.source, reportID: statement.id))
            }
            earlier.merge(counts, uniquingKeysWith: max)
        }
        lines.sort { $0.day < $1.day }
        return lines
    }
}
