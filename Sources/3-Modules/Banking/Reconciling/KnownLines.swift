import CollettaAPI
import Formats

/// A line as reconciling sees it: one of the books, or one of the file.
final class ComparedLine {
    enum Origin {
        case stored(ID<BankLine>)
        /// Its place among the file's lines.
        case step(Int)
    }

    let line: ReportedLine
    let origin: Origin
    /// Whether the report that brought it had balances, which then include it.
    let isProven: Bool
    /// It takes more memory than the line, and a plain repeat never needs it.
    lazy var details = LineDetails(line)
    /// The last round of pairing that used it up.
    fileprivate var takenIn = 0
    fileprivate var isRemoved = false

    init(_ line: ReportedLine, origin: Origin, isProven: Bool) {
        self.line = line
        self.origin = origin
        self.isProven = isProven
    }

    var day: Day { line.day }
    var minor: Int { line.minor }
    var movement: Movement { line.movement }
    var id: ID<BankLine>? { if case .stored(let id) = origin { id } else { nil } }
}

/// Lines that earlier reports told of, found by day and amount. In one round, each can be taken once.
final class KnownLines {
    /// What narrows the search among many lines of one day and amount.
    enum Clue: Hashable {
        case none, movement, bankID, entryID
        /// By its place in `LineDetails.clues`.
        case detail(Int)

        static let details = (0..<LineDetails.clueCount).map(Clue.detail) + [.none]

        /// Zero where the line has nothing of the kind.
        fileprivate func value(for line: ComparedLine) -> Int {
            switch self {
            case .none: 1
            case .movement: line.movement.hashValue
            case .bankID: line.movement.bankID?.hashValue ?? 0
            case .entryID: line.movement.entryID?.hashValue ?? 0
            case .detail(let index): line.details.clues[index]
            }
        }
    }

    private struct Key: Hashable {
        var day: Day
        var minor: Int
    }

    /// Lines in the order of booking, with those that this round has taken skipped once and for all.
    private struct Queue {
        var lines: [ComparedLine] = []
        private var (start, round) = (0, 0)

        /// Looks at the first few alone, which keeps a day of equal amounts from taking quadratic time.
        mutating func first(in round: Int, where matches: (ComparedLine) -> Bool) -> ComparedLine? {
            if self.round != round { (start, self.round) = (0, round) }
            var index = start
            var looks = 0
            while index < lines.count, looks < 50 {
                if lines[index].takenIn == round || lines[index].isRemoved {
                    lines.swapAt(start, index)
                    start += 1
                } else if matches(lines[index]) {
                    return lines[index]
                } else {
                    looks += 1
                }
                index += 1
            }
            return nil
        }
    }

    /// The lines of one day and amount. Many of them are sorted by a clue when that is first asked for.
    private final class Bucket {
        var all: [ComparedLine] = []
        var byClue: [Clue: (sorted: Int, queues: [Int: Queue])] = [:]
    }

    private var buckets: [Key: Bucket] = [:]
    private var byDay: [Day: [ComparedLine]] = [:]
    private var sourcesByDay: [Day: Set<Statement.Source>] = [:]
    /// The parts of each batch, by the day and amount that its total would have.
    private var batches: [Key: [[ComparedLine]]] = [:]
    private var round = 0

    var isEmpty: Bool { byDay.isEmpty }
    var hasBatches: Bool { !batches.isEmpty }

    func add(_ lines: [ComparedLine]) {
        for line in lines {
            let key = Key(day: line.day, minor: line.minor)
            let bucket = buckets[key] ?? Bucket()
            bucket.all.append(line)
            buckets[key] = bucket
            byDay[line.day, default: []].append(line)
            sourcesByDay[line.day, default: []].insert(line.line.source)
        }
        for run in Self.batches(in: lines) {
            let first = lines[run.lowerBound]
            batches[Key(day: first.day, minor: first.movement.batchTotal ?? 0), default: []].append(Array(lines[run]))
        }
    }

    /// Frees every line again, but for these.
    func startRound(without excluded: [ComparedLine] = []) {
        round += 1
        take(excluded)
    }

    func take(_ lines: [ComparedLine]) {
        for line in lines { line.takenIn = round }
    }

    func isFree(_ line: ComparedLine) -> Bool { line.takenIn != round && !line.isRemoved }

    func remove(_ line: ComparedLine) { line.isRemoved = true }

    /// Oldest first, taken or not.
    func lines(from first: Day, through last: Day) -> [ComparedLine] {
        let span = last.daysSince1970 - first.daysSince1970
        let days =
            span > byDay.count
            ? byDay.keys.filter { $0 >= first && $0 <= last }.sorted()
            : stride(from: 0, through: span, by: 1).map(first.adding)
        return days.flatMap { byDay[$0] ?? [] }.filter { !$0.isRemoved }
    }

    func hasSource(otherThan source: Statement.Source, on day: Day) -> Bool {
        sourcesByDay[day]?.contains { $0 != source } == true
    }

    /// A free line of that day and amount. It may have to share the clue with `new`.
    func first(
        on day: Day, minor: Int, sharing clue: Clue, with new: ComparedLine, where matches: (ComparedLine) -> Bool
    )
        -> ComparedLine?
    {
        guard let bucket = buckets[Key(day: day, minor: minor)] else { return nil }
        if bucket.all.count <= 8 {
            guard bucket.all.contains(where: isFree) else { return nil }
            let wanted = clue.value(for: new)
            return wanted == 0 ? nil : bucket.all.first { isFree($0) && clue.value(for: $0) == wanted && matches($0) }
        }
        let wanted = clue.value(for: new)
        guard wanted != 0 else { return nil }
        for line in bucket.all.dropFirst(bucket.byClue[clue]?.sorted ?? 0) {
            bucket.byClue[clue, default: (0, [:])].queues[clue.value(for: line), default: Queue()].lines.append(line)
        }
        bucket.byClue[clue]?.sorted = bucket.all.count
        return bucket.byClue[clue]?.queues[wanted]?.first(in: round, where: matches)
    }

    func freeBatch(on day: Day, total: Int, where matches: (ComparedLine) -> Bool) -> [ComparedLine]? {
        batches[Key(day: day, minor: total)]?.first { $0.allSatisfy(isFree) && matches($0[0]) }
    }

    /// The runs of lines that came from one entry.
    static func batches(in lines: [ComparedLine]) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        var sum = 0
        for (index, line) in lines.enumerated() {
            guard let total = line.movement.batchTotal else { continue }
            if let last = runs.last, last.upperBound == index, sum != total,
                case let first = lines[last.lowerBound], first.day == line.day, first.movement.batchTotal == total,
                first.movement.entryID == line.movement.entryID
            {
                runs[runs.count - 1] = last.lowerBound..<index + 1
                sum += line.minor
            } else {
                runs.append(index..<index + 1)
                sum = line.minor
            }
        }
        return runs
    }
}
