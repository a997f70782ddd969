import CollettaAPI
import Formats

/// Decides which of a file's lines are new, by holding each of its reports against the books and the reports before
/// it. It does no I/O.
///
/// Too little booked with a question open is right; too much never is.
struct Reconciliation {
    enum Novelty: Equatable, Sendable {
        /// If a line in doubt was this very payment, that line is then a repeat.
        case new(settling: ID<BankLine>?)
        /// With the booked lines that it is.
        case known([ID<BankLine>])
        case doubtful(resembling: ID<BankLine>?)
        /// A part of a batch that is in the books as one total, which gives way to its parts if it can.
        case part(of: ID<BankLine>)
        case beforeStartDate
    }

    struct StoredLine: Sendable {
        var id: ID<BankLine>
        var line: ReportedLine
        var state: BankLine.State
        var isProven: Bool
    }

    struct Step: Sendable {
        var line: ReportedLine
        var authority: Authority
        var novelty: Novelty
    }

    /// Oldest first.
    private(set) var steps: [Step] = []
    private(set) var periods: [BankPeriod] = []
    /// What an operator must accept before any of it is booked.
    private(set) var questions: [Message] = []
    private(set) var warnings: [Message] = []
    /// Lines in doubt that its balances show to be repeats.
    private(set) var repeats: [ID<BankLine>] = []

    private let currency: Currency
    private var coverage: Coverage
    private var doubtfulDays: Set<Day>
    private let booked = KnownLines()
    /// In doubt, or found to be repeats.
    private let outside = KnownLines()
    private var openDoubts: Set<ID<BankLine>> = []
    /// What the books gain from the reports so far, and `coverage` does not know yet.
    private var gains: [Day: Int] = [:]
    private var lastClosingDay = Coverage.dawn

    /// `stored` are the lines of the reports' days and those around them, in the order of booking.
    init(
        _ reports: [BankReport], stored: [StoredLine], coverage: Coverage, doubtfulDays: Set<Day>,
        currency: Currency
    ) {
        self.coverage = coverage
        self.doubtfulDays = doubtfulDays
        self.currency = currency
        func compared(_ record: StoredLine) -> ComparedLine {
            ComparedLine(record.line, origin: .stored(record.id), isProven: record.isProven)
        }
        booked.add(stored.filter { $0.state != .doubtful && $0.state != .duplicate }.map(compared))
        outside.add(stored.filter { $0.state == .doubtful || $0.state == .duplicate }.map(compared))
        openDoubts = Set(stored.filter { $0.state == .doubtful }.map(\.id))

        for (index, report) in reports.enumerated() { take(report, isLast: index == reports.count - 1) }
        steps.sort { $0.line.day < $1.line.day }
    }

    private mutating func take(_ whole: BankReport, isLast: Bool) {
        var report = whole
        let startDate = coverage.start.day.adding(days: 1)
        steps += report.dropLines(before: startDate).map {
            Step(line: $0, authority: whole.authority, novelty: .beforeStartDate)
        }
        guard report.lastDay >= startDate else { return }

        let offset = steps.count
        let authority = report.authority
        let lines = report.lines.enumerated().map {
            ComparedLine($1, origin: .step(offset + $0), isProven: authority.hasBalances)
        }
        if authority.hasBalances { catchUp() }
        let judgement = ReportJudgement(
            lines, of: report, known: booked, coverage: coverage, doubtfulDays: doubtfulDays)
        if let discord = judgement.discord { questions.append(question(about: discord, in: report)) }

        var entering = [ComparedLine]()
        var doubted = [ComparedLine]()
        outside.startRound()
        for (line, finding) in zip(lines, judgement.findings) {
            let novelty = novelty(of: line, finding)
            steps.append(Step(line: line.line, authority: authority, novelty: novelty))
            if case .new = novelty { entering.append(line) }
            if case .doubtful = novelty { doubted.append(line) }
            if case .new = finding { gains[line.day, default: 0] += line.minor }
        }
        settleDoubts(by: entering)
        if authority.hasBalances { compareClosing(of: report, judgement) }
        if authority.hasBalances, judgement.discord == nil, doubted.isEmpty { findRepeats(within: report) }
        if let period = judgement.period {
            periods.append(period)
            coverage.add(period)
        }
        guard !isLast else { return }
        booked.add(entering)
        outside.add(doubted)
        doubtfulDays.formUnion(doubted.map(\.day))
    }

    private mutating func novelty(of line: ComparedLine, _ finding: ReportJudgement.Finding) -> Novelty {
        switch finding {
        case .new: return .new(settling: nil)
        case .known(let lines): return .known(lines.compactMap(\.id))
        case .part(let total):
            switch total.origin {
            case .stored(let id): return .part(of: id)
            case .step(let index):
                // The total is in the same file, so it never enters the books.
                steps[index].novelty = .known([])
                booked.remove(total)
                return .new(settling: nil)
            }
        case .doubtful(let resembled):
            // The same file must not raise the same doubt again.
            let twin = outside.first(on: line.day, minor: line.minor, sharing: .movement, with: line) {
                $0.line == line.line
            }
            guard let twin else { return .doubtful(resembling: resembled?.id) }
            outside.take([twin])
            return .known([])
        }
    }

    /// Otherwise an operator could book a line in doubt after its payment has come in by another report.
    private mutating func settleDoubts(by entering: [ComparedLine]) {
        guard !outside.isEmpty else { return }
        for line in entering {
            guard case .step(let index) = line.origin else { continue }
            let earlier = ([0] + LinePairing.drifts).lazy.compactMap { [outside] drift in
                outside.first(on: line.day.adding(days: drift), minor: line.minor, sharing: .none, with: line) {
                    line.details.likeness(to: $0.details) >= .possible
                }
            }
            guard let doubt = earlier.first else { continue }
            outside.take([doubt])
            steps[index].novelty = .new(settling: doubt.id)
        }
    }

    /// The books now hold all that the bank booked in these days. A line near their edges may belong beyond them.
    private mutating func findRepeats(within report: BankReport) {
        let first = report.firstDay.adding(days: LinePairing.driftDays)
        let last = report.lastDay.adding(days: -LinePairing.driftDays)
        repeats += outside.lines(from: first, through: last).compactMap(\.id).filter(openDoubts.contains)
    }

    /// Only the latest closing balance of a file is worth a warning.
    private mutating func compareClosing(of report: BankReport, _ judgement: ReportJudgement) {
        guard report.lastDay >= lastClosingDay, let closing = report.balance(endOf: report.lastDay) else { return }
        lastClosingDay = report.lastDay
        catchUp()
        let books = coverage.books[endOf: report.lastDay]
        guard books - judgement.allowance != closing else {
            warnings = []
            return
        }
        let difference = Message(
            "At the end of \(report.lastDay) the bank has \(money(closing)), but the books have \(money(books)).")
        let gap = judgement.gap.flatMap { $0.lowerBound > Coverage.dawn.adding(days: 1) ? $0 : nil }
        warnings = [
            difference,
            gap.map(Message.noStatement)
                ?? Message("Check that no statement is missing, and that no line is in doubt."),
        ]
    }

    private func question(about discord: ReportJudgement.Discord, in report: BankReport) -> Message {
        let bank = money(report.opening ?? 0)
        let books = money(coverage.books[endOf: report.firstDay.adding(days: -1)])
        switch discord {
        case .opening(isFirst: false):
            return Message(
                "The file starts \(report.firstDay) with \(bank), but the books have \(books) then, and no day is missing. It may be of another account."
            )
        case .opening(isFirst: true):
            return Message(
                "The file starts \(report.firstDay) with \(bank), but the books have \(books) then, and no day is missing. It may be of another account, or the opening balance in the settings may be wrong."
            )
        case .unprovenAccount:
            return Message(
                "The file names no account, and starts \(report.firstDay) with \(bank), where the books have \(books). It may be of another account, or a statement before it may be missing."
            )
        case .closing(let next):
            let closing = money(report.balance(endOf: report.lastDay) ?? 0)
            return Message(
                "The file ends with \(closing) on \(report.lastDay), which does not lead to the \(money(next.balance)) that the next statement starts with."
            )
        case .unlisted(let lines):
            let count = lines.count
            let first = lines[0]
            return Message(
                "The file lacks \(count) line that the books have in its days: \(first.movement.amount) on \(first.day). It may be of another account.|The file lacks \(count) lines that the books have in its days, such as \(first.movement.amount) on \(first.day). It may be of another account."
            )
        }
    }

    private mutating func catchUp() {
        guard !gains.isEmpty else { return }
        coverage.books.add(gains)
        gains = [:]
    }

    private func money(_ minor: Int) -> Money { Money(minor: minor, currency: currency) }
}
