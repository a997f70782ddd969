import CollettaAPI
import Formats
import Foundation
import Runtime
import Storage

/// A file's lines for our account, each with whether the books have heard of it.
///
/// It leaves out what the same import has booked already, so planning again after a crash gives the same answer.
struct StatementPlan: Sendable {
    struct Step: Sendable {
        var line: ReportedLine
        /// Nil for a line from before the start date.
        var novelty: Reconciliation.Novelty?
    }

    let iban: String
    let steps: [Step]
    let coversThrough: Day?
    let table: TableSummary?
    private let fileWarnings: [Message]
    private let closing: Statement.Balance?
    private let firstDay: Day?

    init(file content: Data, id: ID<StatementImport>?, layouts: [String: TableLayout], on stage: Stage) async throws {
        let account = try await stage.read { try $0.db.bankAccount() }
        let hints = StatementFile.Hints(currency: account.openingBalance.currency, layouts: layouts)
        let (file, read) = try await stage.compute {
            defer { Memory.returnUnused() }
            var file = try StatementFile(reading: content, hints: hints).narrowed(to: account)
            Memory.returnUnused()
            let steps = file.steps
            file.keepOnlyBalances()
            return (file, steps)
        }
        var steps = read
        for index in steps.indices where account.startDate.map({ steps[index].line.day < $0 }) == true {
            steps[index].novelty = nil
        }
        let days = [steps.first, steps.last].compactMap { $0?.line.day }

        let open = steps.indices.filter { steps[$0].novelty != nil && steps[$0].novelty != .known }
        let lines = open.map { steps[$0].line }
        var stored: [BankLineRecord] = []
        if let first = lines.first?.day.adding(days: -Reconciliation.driftDays),
            let last = lines.last?.day.adding(days: Reconciliation.driftDays)
        {
            // A total that gave way is known by its parts, unless it gave way to this very import.
            let own = id ?? ID("")
            stored = try await stage.read {
                try $0.bankLines(
                    where: """
                        day BETWEEN \(first) AND \(last) AND statement_id <> \(own)
                        AND (state <> 'replaced' OR replaced_by = \(own)) ORDER BY id
                        """)
            }
        }
        let novelties = try await stage.compute { [stored] in Reconciliation(lines, against: stored).novelties }
        stored = []
        Memory.returnUnused()
        for (index, novelty) in zip(open, novelties) where novelty != .new { steps[index].novelty = novelty }

        self.steps = steps
        table = file.table
        iban = account.iban
        fileWarnings = file.warnings
        coversThrough = file.statements.compactMap(\.coversThrough).max()
        firstDay = (file.statements.compactMap { $0.opening?.day } + days).min()
        closing = file.statements.compactMap(\.closing).reduce(nil) { latest, next in
            latest.map { $0.day > next.day ? $0 : next } ?? next
        }
    }

    var hasNews: Bool {
        steps.contains { step in
            if case .doubtful = step.novelty { true } else { step.novelty == .new }
        }
    }

    /// What booking it now would do.
    func preview(in context: ReadContext) throws -> StatementSummary {
        var summary = StatementSummary()

        var change = 0
        for step in steps {
            let routing =
                try step.skippedVerdict(in: context).map { Routing(verdict: $0) } ?? context.routing(of: step.line)

            if step.novelty == .new, let closing, step.line.day <= closing.day { change += step.line.minor }
            summary.add(step.line, routing)
        }
        summary.warnings = try comparison(ifBankChangesBy: change, in: context).warnings
        return summary
    }

    /// Holds the closing balance against the books. A gap is a difference that days without a statement may explain.
    func comparison(ifBankChangesBy change: Int, in context: Context<some Reading>) throws -> (
        warnings: [Message], hasGap: Bool
    ) {
        let startDate = try context.db.bankAccount().startDate
        guard let closing, startDate.map({ closing.day >= $0.adding(days: -1) }) ?? true else {
            return (fileWarnings, false)
        }
        let books = context.money(try context.db.bankBalance(endOf: closing.day) + change)
        guard books != closing.amount else { return (fileWarnings, false) }
        var warnings = fileWarnings
        warnings.append(
            Message("At the end of \(closing.day) the bank has \(closing.amount), but the books have \(books)."))
        if let firstDay, let from = try context.db.lastCoveredDay(before: firstDay)?.adding(days: 1) ?? startDate,
            from < firstDay
        {
            warnings.append(Message("No statement has been booked for the days from \(from) to \(firstDay)."))
            return (warnings, true)
        }
        warnings.append(
            Message(
                "Check that no statement is missing, that no line is in doubt, and the opening balance in the settings."
            ))
        return (warnings, false)
    }
}

extension StatementPlan.Step {
    /// The verdict for a line that will not enter the books.
    fileprivate func skippedVerdict(in context: ReadContext) throws -> StatementImport.Verdict? {
        switch novelty {
        case nil: .beforeStartDate
        case .new: nil
        case .known: .alreadyBooked
        case .doubtful: .doubtful
        case .part(let total): try context.bankLine(total).canGiveWay ? nil : .alreadyBooked
        }
    }
}
