import CollettaAPI
import Formats
import Foundation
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
    private let fileWarnings: [Message]
    private let closing: Statement.Balance?
    private let firstDay: Day?

    init(file content: Data, id: ID<StatementImport>?, on stage: Stage) async throws {
        let account = try await stage.read { try $0.db.bankAccount() }
        let file = try await stage.compute { try StatementFile(reading: content).narrowed(to: account) }
        let lines = file.lines
        let isDue = { @Sendable (line: ReportedLine) in account.startDate.map { line.day >= $0 } ?? true }
        let days = lines.lazy.map(\.day)
        var stored: [BankLineRecord] = []
        if let first = days.min()?.adding(days: -Reconciliation.driftDays),
            let last = days.max()?.adding(days: Reconciliation.driftDays)
        {
            // A total that gave way is known by its parts, unless it gave way to this very import.
            stored = try await stage.read { try $0.bankLines(where: "day BETWEEN \(first) AND \(last) ORDER BY id") }
                .filter { $0.statement != id && ($0.state != .replaced || $0.replacedBy == id) }
        }
        steps = try await stage.compute { [stored] in
            var novelties = Reconciliation(lines.filter(isDue), against: stored).novelties.makeIterator()
            return lines.map { Step(line: $0, novelty: isDue($0) ? novelties.next() : nil) }
        }
        iban = account.iban
        fileWarnings = file.warnings
        coversThrough = file.statements.compactMap(\.coversThrough).max()
        firstDay = (file.statements.compactMap { $0.opening?.day } + days).min()
        closing = file.statements.compactMap { statement in
            // A closing balance includes all of its statement's lines, however they are dated.
            statement.closing.map { closing in
                var balance = closing
                balance.day = statement.movements.map(\.day).reduce(closing.day, max)
                return balance
            }
        }.reduce(nil) { latest, next in latest.map { $0.day > next.day ? $0 : next } ?? next }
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
