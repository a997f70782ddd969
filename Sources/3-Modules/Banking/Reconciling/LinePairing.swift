import CollettaAPI
import Formats

/// Lines of a report, and the known lines that may be the same money.
struct LineMatch {
    enum Kind {
        case line
        /// The new lines are the parts of a batch whose total is known, or the total of known parts.
        case parts, total
    }

    var kind = Kind.line
    /// Their places in the report.
    var new: Range<Int>
    var old: [ComparedLine]
    var likeness: Likeness
    /// By an id that is long enough not to be a line's number in its file, or as the very same report.
    var sharesID = false

    var oldDay: Day { old[0].day }
    var minor: Int { old.reduce(0) { $0 + $1.minor } }
}

/// Pairs a report's lines with known ones by their ids, days and texts, the surest pairs first.
///
/// Each known line answers for at most one new line, so two equal gifts on one day both count. What a pair is worth
/// is for the balances to say.
struct LinePairing {
    private(set) var matches: [LineMatch] = []
    private var isPaired: [Bool]
    private let report: BankReport
    private let lines: [ComparedLine]
    private let known: KnownLines

    /// How far apart two reports may date the same payment.
    static let driftDays = 5
    static let drifts = (1...driftDays).flatMap { [-$0, $0] }

    /// The places of the lines that nothing answers for.
    var unpaired: [Int] { isPaired.indices.filter { !isPaired[$0] } }

    /// `excluded` are known lines that the balances have shown to be other money.
    init(
        _ lines: [ComparedLine], of report: BankReport, with known: KnownLines, excluding excluded: [ComparedLine] = []
    ) {
        self.lines = lines
        self.report = report
        self.known = known
        isPaired = Array(repeating: false, count: lines.count)
        known.startRound(without: excluded)
        guard !known.isEmpty else { return }

        pairRepeats()
        for clue in [KnownLines.Clue.bankID, .entryID] { pair(by: [clue], drifts: [0], where: Self.sharesID) }
        for drift in [0] + Self.drifts { pairBatches(drift: drift) }
        pair(by: KnownLines.Clue.details, drifts: [0], atLeast: .alike)
        pair(by: [.bankID], drifts: Self.drifts, where: Self.sharesID)
        // A complete report must list each known line of its own days, however it spells or dates it.
        if report.isComplete {
            pair(by: KnownLines.Clue.details, drifts: Self.drifts, atLeast: .alike, onlyWithin: true)
        }
        pair(by: [.none], drifts: [0], atLeast: report.isComplete ? .unlike : .possible)
        pair(by: KnownLines.Clue.details, drifts: Self.drifts, atLeast: .alike)
        pair(by: [.none], drifts: Self.drifts, atLeast: .possible)
        guard report.isComplete else { return }
        pair(by: [.none], drifts: Self.drifts, atLeast: .unlike, onlyWithin: true)
        pairFarApart()
    }

    /// The known lines of the report's own days that it does not list, oldest first. Valid until the next pairing.
    var unlisted: [ComparedLine] {
        report.isComplete ? known.lines(from: report.firstDay, through: report.lastDay).filter(known.isFree) : []
    }

    /// The quick way for a file that was booked before.
    private mutating func pairRepeats() {
        for (index, new) in lines.enumerated() {
            func isSameReport(_ old: ComparedLine) -> Bool {
                old.line.source == new.line.source && old.line.reportID == new.line.reportID
            }
            func first(where matches: (ComparedLine) -> Bool) -> ComparedLine? {
                known.first(on: new.day, minor: new.minor, sharing: .movement, with: new) {
                    $0.movement == new.movement && matches($0)
                }
            }
            guard let old = first(where: isSameReport) ?? first(where: { _ in true }) else { continue }
            // A notification has no period and no balances, so its own id is all that shows it to be a repeat.
            let isSure = Self.hasLongID(new) || (!report.isComplete && isSameReport(old) && new.line.reportID != nil)
            add(LineMatch(new: index..<index + 1, old: [old], likeness: .alike, sharesID: isSure))
        }
    }

    private mutating func pair(
        by clues: [KnownLines.Clue], drifts: [Int], atLeast least: Likeness, onlyWithin: Bool = false
    ) {
        let first = report.firstDay
        let last = report.lastDay
        pair(by: clues, drifts: drifts) { new, old in
            (!onlyWithin || (old.day >= first && old.day <= last)) && new.details.likeness(to: old.details) >= least
        }
    }

    private mutating func pair(
        by clues: [KnownLines.Clue], drifts: [Int], where matches: (_ new: ComparedLine, _ old: ComparedLine) -> Bool
    ) {
        for clue in clues {
            for drift in drifts {
                for (index, new) in lines.enumerated() where !isPaired[index] {
                    let day = new.day.adding(days: drift)
                    guard
                        let old = known.first(
                            on: day, minor: new.minor, sharing: clue, with: new, where: { matches(new, $0) })
                    else { continue }
                    add(index, old)
                }
            }
        }
    }

    /// A line may move further than banks usually move one, or be the last link of a chain of equal ones that moved.
    private mutating func pairFarApart() {
        let byAmount = Dictionary(grouping: unlisted.filter { $0.day < report.lastDay }, by: \.minor)
        for index in unpaired {
            let new = lines[index]
            let old = byAmount[new.minor]?.prefix(50).first {
                known.isFree($0) && new.details.likeness(to: $0.details) == .alike
            }
            if let old { add(index, old) }
        }
    }

    private mutating func pairBatches(drift: Int) {
        func match(_ kind: LineMatch.Kind, new: Range<Int>, old: [ComparedLine]) -> LineMatch {
            let sharesID =
                old[0].movement.entryID != nil && old[0].movement.entryID == lines[new.lowerBound].movement.entryID
            return LineMatch(
                kind: kind, new: new, old: old, likeness: drift == 0 ? .alike : .possible, sharesID: sharesID)
        }
        for run in KnownLines.batches(in: lines) where !isPaired[run].contains(true) {
            let part = lines[run.lowerBound]
            let total = known.first(
                on: part.day.adding(days: drift), minor: part.movement.batchTotal ?? 0, sharing: .none, with: part
            ) {
                Self.isTotal($0, of: part)
            }
            if let total { add(match(.parts, new: run, old: [total])) }
        }
        guard known.hasBatches else { return }
        for (index, new) in lines.enumerated() where !isPaired[index] {
            let parts = known.freeBatch(on: new.day.adding(days: drift), total: new.minor) { Self.isTotal(new, of: $0) }
            if let parts { add(match(.total, new: index..<index + 1, old: parts)) }
        }
    }

    private mutating func add(_ index: Int, _ old: ComparedLine) {
        let new = lines[index]
        let likeness = new.details.likeness(to: old.details)
        add(LineMatch(new: index..<index + 1, old: [old], likeness: likeness, sharesID: Self.sharesID(new, old)))
    }

    private mutating func add(_ match: LineMatch) {
        known.take(match.old)
        for index in match.new { isPaired[index] = true }
        matches.append(match)
    }

    private static func hasLongID(_ line: ComparedLine) -> Bool {
        (line.movement.bankID ?? line.movement.entryID)?.utf8.count ?? 0 >= 10
    }

    /// Ids may be places in the day that have moved, so the rest must not speak against it.
    private static func sharesID(_ new: ComparedLine, _ old: ComparedLine) -> Bool {
        let one = new.movement
        let other = old.movement
        let isSameEntry = one.entryID != nil && one.entryID == other.entryID
        let isSame =
            one.bankID != nil && other.bankID != nil && new.line.source == old.line.source
            ? one.bankID == other.bankID : isSameEntry || (one.bankID != nil && one.bankID == other.bankID)
        guard isSame, hasLongID(new) else { return false }
        let maySpellOtherwise = new.line.source != old.line.source && new.day == old.day
        return new.details.likeness(to: old.details) >= (maySpellOtherwise ? .unlike : .possible)
    }

    private static func isTotal(_ total: ComparedLine, of part: ComparedLine) -> Bool {
        guard total.movement.batchTotal == nil else { return false }
        if let id = total.movement.entryID, id == part.movement.entryID { return true }
        // Within one kind of report, an entry that was split once is split again.
        if total.line.source == part.line.source, !total.movement.isUnsplitBatch { return false }
        return total.movement.isUnsplitBatch || total.details.isImpersonal
    }
}
