import CollettaAPI
import Formats

/// How far a report's days can be trusted, against those of another that lists the same line.
///
/// Balances count most, then completeness, and then how late the report ends.
struct Authority: Comparable, Sendable {
    let value: Int

    private static let step = 1_000_000

    init(value: Int) {
        self.value = value
    }

    init(hasBalances: Bool, isComplete: Bool, lastDay: Day) {
        let rank = hasBalances ? 2 : isComplete ? 1 : 0
        value = rank * Self.step + max(lastDay.daysSince1970, 0)
    }

    var hasBalances: Bool { value >= 2 * Self.step }

    static func < (left: Authority, right: Authority) -> Bool { left.value < right.value }
}

/// One unbroken run of a file's lines. A year of daily statements whose balances link up is one report.
struct BankReport {
    let source: Statement.Source
    /// Oldest first.
    private(set) var lines: [ReportedLine]
    private(set) var firstDay: Day
    /// It may have been made in the middle of this day.
    private(set) var lastDay: Day
    /// The last day that it lists in full.
    private(set) var coveredThrough: Day?
    /// The balance before its first line. Nil if it has no balances, or they do not add up.
    private(set) var opening: Int?
    let namesAccount: Bool
    private let member: Int

    private static let maximumCount = 5000

    /// Whether it lists everything from its first day on.
    var isComplete: Bool { source.isComplete || opening != nil }
    var authority: Authority { Authority(hasBalances: opening != nil, isComplete: isComplete, lastDay: lastDay) }

    func balance(endOf day: Day) -> Int? {
        opening.map { lines.prefix { $0.day <= day }.reduce($0) { $0 + $1.minor } }
    }

    /// Those with balances come first, so that they judge the others.
    static func all(in statements: [Statement], today: Day) throws -> [BankReport] {
        var seen: Set<Statement> = []
        let distinct = statements.count == 1 ? statements : statements.filter { seen.insert($0).inserted }
        let reports = distinct.compactMap { BankReport($0, today: today) }
        let balanced = reports.filter { $0.opening != nil }.sorted { $0.firstDay < $1.firstDay }
        let others = joiningPages(reports.filter { $0.opening == nil })
        let all = joiningChains(balanced) + others.filter(\.isComplete) + others.filter { !$0.isComplete }
        guard all.count <= maximumCount else {
            throw Problem(
                .unreadableFile, "A file may hold at most \(maximumCount) statements that do not follow each other.")
        }
        return all
    }

    /// Nil for one that says nothing of any day.
    private init?(_ statement: Statement, today: Day) {
        source = statement.source
        member = statement.member
        namesAccount = statement.account != nil
        lines = statement.movements.map { ReportedLine(movement: $0, source: statement.source, reportID: statement.id) }
        lines.sort { $0.day < $1.day }

        let ends = [lines.last?.day, statement.closing?.day, statement.coversThrough].compactMap { $0 }
        guard let last = ends.max() else { return nil }
        let starts = [lines.first?.day, statement.coversFrom, statement.opening?.day.adding(days: 1), last]
        firstDay = starts.compactMap { $0 }.min() ?? last
        lastDay = last

        // An interim report may list only what is new since the last one, so its closing balance alone proves nothing.
        let isWhole = source.isComplete || (source == .camt052 && statement.opening != nil)
        if isWhole, statement.question == nil, statement.addsUp, let closing = statement.closing {
            opening = closing.amount.minor - statement.total
        }
        // One that is cut short or has lost rows vouches for no day.
        guard statement.question == nil, isComplete else { return }
        let through = statement.coversThrough ?? last.adding(days: -1)
        // Fio answers for today as far as today has gone.
        let isUnfinished = through > today || (through == today && source == .fio)
        coveredThrough = isUnfinished ? today.adding(days: -1) : through
    }

    /// Leaves out and returns the lines from before a day.
    mutating func dropLines(before day: Day) -> [ReportedLine] {
        let early = Array(lines.prefix { $0.day < day })
        opening = balance(endOf: day.adding(days: -1))
        lines.removeFirst(early.count)
        firstDay = max(firstDay, day)
        return early
    }

    /// Two files of an archive that share a day may both list it, so they stay apart.
    private static func joiningChains(_ reports: [BankReport]) -> [BankReport] {
        var joined: [BankReport] = []
        var closing: Int?
        for report in reports {
            let isNext = joined.last.map {
                $0.source == report.source && closing == report.opening
                    && ($0.lastDay < report.firstDay || ($0.lastDay == report.firstDay && $0.member == report.member))
            }
            if isNext == true {
                joined[joined.count - 1].append(report, lines: report.lines)
            } else {
                joined.append(report)
            }
            closing = report.balance(endOf: report.lastDay)
        }
        return joined
    }

    /// Without an id, equal lines on two pages of one file are two payments. With one, they are one.
    private static func joiningPages(_ reports: [BankReport]) -> [BankReport] {
        var joined: [BankReport] = []
        var earlier: [Movement: Int] = [:]
        for report in reports {
            let isPage = joined.last.map { $0.source == report.source && $0.member == report.member } == true
            if !isPage { earlier = [:] }
            var counts: [Movement: Int] = [:]
            let lines = report.lines.filter { line in
                guard reports.count > 1, line.movement.bankID != nil || line.movement.entryID != nil else {
                    return true
                }
                counts[line.movement, default: 0] += 1
                return counts[line.movement, default: 0] > earlier[line.movement] ?? 0
            }
            earlier.merge(counts, uniquingKeysWith: max)
            guard isPage else {
                joined.append(report)
                continue
            }
            // Days between two pages are covered by neither.
            let last = joined.count - 1
            let through = joined[last].coveredThrough
            let isAdjacent = through.map { report.firstDay <= $0.adding(days: 1) && report.coveredThrough ?? $0 > $0 }
            let startsEarlier = report.firstDay < joined[last].firstDay
            joined[last].append(report, lines: lines)
            if isAdjacent != true { joined[last].coveredThrough = startsEarlier ? report.coveredThrough : through }
        }
        for index in joined.indices { joined[index].lines.sort { $0.day < $1.day } }
        return joined
    }

    private mutating func append(_ next: BankReport, lines more: [ReportedLine]) {
        lines += more
        firstDay = min(firstDay, next.firstDay)
        lastDay = max(lastDay, next.lastDay)
        coveredThrough = next.coveredThrough
    }
}
