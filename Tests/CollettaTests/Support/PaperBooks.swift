import CollettaAPI
import Formats
import Foundation

@testable import Banking

/// The bank lines of an account in Berlin that opened with nothing, kept in memory as `Reconciliation` decides.
struct PaperBooks {
    struct Line {
        let id: ID<BankLine>
        var reported: ReportedLine
        var state: BankLine.State
        var authority: Authority
    }

    private let startDate: Day
    private var lines: [Line] = []
    private var periods: [BankPeriod] = []

    init(startDate: Day = december(-100)) {
        self.startDate = startDate
    }

    var booked: [ReportedLine] { lines.filter { $0.state == .unmatched }.map(\.reported) }
    /// Of the booked lines, the smallest first.
    var amounts: [Int] { booked.map(\.minor).sorted() }
    var amountsInDoubt: [Int] { lines.filter { $0.state == .doubtful }.map(\.reported.minor).sorted() }

    var coverage: Coverage {
        var nets: [Day: Int] = [:]
        for line in booked { nets[line.day, default: 0] += line.minor }
        return Coverage(startDate: startDate, books: DayBalances(opening: 0, nets: nets), periods: periods)
    }

    /// Books a file whatever it raises, and returns its questions.
    @discardableResult
    mutating func book(_ text: String) throws -> [String] {
        let hints = StatementFile.Hints(currency: .euro, zone: TimeZone(identifier: "Europe/Berlin"))
        let file = try StatementFile(reading: Data(text.utf8), hints: hints)
        let reports = try BankReport.all(in: file.statements, today: december(100))
        let stored: [Reconciliation.StoredLine] = lines.map { line in
            Reconciliation.StoredLine(
                id: line.id, line: line.reported, state: line.state, isProven: line.authority.hasBalances)
        }
        let doubtfulDays: [Day] = lines.filter { $0.state == .doubtful }.map(\.reported.day)
        let plan = Reconciliation(
            reports, stored: stored, coverage: coverage, doubtfulDays: Set(doubtfulDays), currency: .euro)

        for step in plan.steps { take(step) }
        for id in plan.repeats { markRepeat(id) }
        periods += plan.periods
        let questions: [Message] = file.statements.compactMap(\.question) + plan.questions
        return questions.map(\.description)
    }

    private mutating func take(_ step: Reconciliation.Step) {
        switch step.novelty {
        case .new(let doubt):
            if let doubt { markRepeat(doubt) }
            add(step, as: .unmatched)
        case .doubtful: add(step, as: .doubtful)
        case .known(let ids):
            for index in lines.indices where ids.contains(lines[index].id) && step.authority > lines[index].authority {
                lines[index].reported = lines[index].reported.dated(step.line.day)
            }
        case .part(let total):
            for index in lines.indices where lines[index].id == total { lines[index].state = .duplicate }
            add(step, as: .unmatched)
        case .beforeStartDate: break
        }
    }

    private mutating func add(_ step: Reconciliation.Step, as state: BankLine.State) {
        let id = ID<BankLine>("line-\(lines.count)")
        lines.append(Line(id: id, reported: step.line, state: state, authority: step.authority))
    }

    private mutating func markRepeat(_ id: ID<BankLine>) {
        for index in lines.indices where lines[index].id == id { lines[index].state = .duplicate }
    }
}
