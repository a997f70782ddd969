import CollettaAPI

/// Holds one of a report's two balances against the books, and so tells which lines near that edge are the same money.
///
/// A known line beyond the edge is either inside the bank's balance there, and then other money than any line of the
/// report, or outside it, and then one of the report's lines under another date.
struct BalanceLink {
    enum Edge {
        case opening, closing
    }

    /// Whether the books lead from some other balance of the bank's to this one.
    private(set) var holds = false
    /// Known lines that are not in the report.
    private(set) var otherMoney: [ComparedLine] = []
    /// How many of those are dated within the report's days.
    private(set) var otherMoneyWithin = 0
    private var sameMoney: Set<ObjectIdentifier> = []
    /// Whether the report may as well repeat some of its first day's known lines as follow them all.
    private(set) var isFirstDayAmbiguous = false

    private let edge: Edge
    /// The pairs whose known line is dated beyond the edge.
    private let crossing: [LineMatch]
    private let beyond: [ComparedLine]
    /// The known lines that the report does not list, from the edge inwards.
    private let unlisted: [ComparedLine]

    /// Every choice among this many pairs is tried. Among more, only all and none are.
    private static let maximumCrossing = 10

    func isSameMoney(_ match: LineMatch) -> Bool { sameMoney.contains(ObjectIdentifier(match.old[0])) }

    /// `earlier` is how many of the unlisted lines the opening balance has shown to come before the report.
    init(
        _ edge: Edge, of report: BankReport, pairing: LinePairing, known: KnownLines, coverage: Coverage,
        earlier: Int = 0
    ) {
        self.edge = edge
        let first = report.firstDay
        let last = report.lastDay
        let drift = LinePairing.driftDays
        let eve = first.adding(days: -1)
        // For each balance to measure from: what known lines must make up for the report's own to follow from it.
        let measures: [(anchor: Coverage.Anchor, shortfall: Int)]
        switch edge {
        case .opening:
            crossing = pairing.matches.filter { $0.oldDay < first }
            beyond = known.lines(from: first.adding(days: -drift), through: eve)
            unlisted = pairing.unlisted
            let offset = (report.opening ?? 0) - coverage.books[endOf: eve]
            let anchors = [eve, first, eve.adding(days: -drift), Coverage.dawn].map(coverage.anchor(atOrBefore:))
            measures = anchors.map { ($0, offset - coverage.offset(at: $0)) }
        case .closing:
            crossing = pairing.matches.filter { $0.oldDay > last }
            beyond = known.lines(from: last.adding(days: 1), through: last.adding(days: drift))
            unlisted = pairing.unlisted.dropFirst(earlier).reversed()
            let offset = (report.balance(endOf: last) ?? 0) - coverage.books[endOf: last]
            let anchors = [0, 1, drift].compactMap { coverage.anchor(atOrAfter: last.adding(days: $0)) }
            measures = anchors.map { ($0, coverage.offset(at: $0) - offset) }
        }

        let sums = Self.runningSums(of: unlisted)
        let plain = measures.filter { sums[$0.shortfall] != nil }
        if let measure = plain.first {
            let leftOver = unlisted.dropFirst(sums[measure.shortfall] ?? 0).first
            if edge == .opening, leftOver?.day == first,
                followsWholeDay(report, shortfall: measure.shortfall, known: known, pairing: pairing)
            {
                settle(same: [], unsure: [], within: 0, anchors: plain.map(\.anchor))
                otherMoney += known.lines(from: first, through: first)
                otherMoneyWithin = unlisted.count { $0.day == first }
                return
            }
            // Two lines that moved and cancel each other out would look the same, and a shared id is worth a question.
            let rivals = choices(makingUp: measure.shortfall, sums: sums).joined().filter {
                !crossing[$0].old[0].isProven
            }
            // Where the bank has moved a line, its own balances disagree about it.
            let disputed = measures.filter { sums[$0.shortfall] == nil }.flatMap {
                choices(makingUp: $0.shortfall, sums: sums).joined()
            }
            let unsure = Set(rivals + disputed).union(crossing.indices.filter { crossing[$0].sharesID })
            settle(same: [], unsure: unsure, within: sums[measure.shortfall] ?? 0, anchors: plain.map(\.anchor))
            return
        }
        if edge == .opening, linksInMidDay(of: report, known: known, pairing: pairing, measures: measures) { return }
        for measure in measures {
            let choices = choices(makingUp: measure.shortfall, sums: sums).map(Set.init)
            guard let one = choices.first else { continue }
            let same = choices.reduce(one) { $0.intersection($1) }
            let unsure = choices.reduce(one) { $0.union($1) }.subtracting(same)
            let within = sums[one.reduce(measure.shortfall) { $0 + crossing[$1].minor }] ?? 0
            settle(same: same, unsure: unsure, within: within, anchors: [measure.anchor])
            return
        }
    }

    /// After a payment and its return, the day has had one balance twice. The report may start from the later.
    private mutating func followsWholeDay(_ report: BankReport, shortfall: Int, known: KnownLines, pairing: LinePairing)
        -> Bool
    {
        let sameDay = known.lines(from: report.firstDay, through: report.firstDay)
        let pairs = pairing.matches.filter { $0.oldDay == report.firstDay }
        func isRepeat(_ pair: LineMatch) -> Bool {
            pair.sharesID || (pair.old[0].line.reportID != nil && pair.old[0].line == report.lines[pair.new.lowerBound])
        }
        guard sameDay.allSatisfy(\.isProven), sameDay.reduce(0, { $0 + $1.minor }) == shortfall,
            !pairs.contains(where: isRepeat)
        else { return false }
        var sum = 0
        for start in sameDay.indices where !pairs.isEmpty {
            if sum == shortfall, sameDay[start...].starts(with: report.lines, by: { $0.minor == $1.minor }) {
                isFirstDayAmbiguous = true
                return false
            }
            sum += sameDay[start].minor
        }
        return true
    }

    /// A report may start where another ended, after some of its first day's lines, even if its own look the same.
    private mutating func linksInMidDay(
        of report: BankReport, known: KnownLines, pairing: LinePairing,
        measures: [(anchor: Coverage.Anchor, shortfall: Int)]
    ) -> Bool {
        let sameDay = known.lines(from: report.firstDay, through: report.firstDay)
        let sums = Self.runningSums(of: sameDay)
        let adjacent = measures.filter { $0.anchor.day >= report.firstDay.adding(days: -1) }
        guard let measure = adjacent.first(where: { sums[$0.shortfall] != nil }) else { return false }
        let earlier = sameDay.prefix(sums[measure.shortfall] ?? 0)
        let identified = Set(pairing.matches.filter(\.sharesID).flatMap(\.old).map(ObjectIdentifier.init))
        guard !earlier.contains(where: { identified.contains(ObjectIdentifier($0)) }) else { return false }
        settle(same: [], unsure: [], within: 0, anchors: [measure.anchor])
        otherMoney += earlier
        otherMoneyWithin = earlier.count
        return true
    }

    /// The sets of crossing pairs, by their places, that make up the shortfall if they are the same money.
    private func choices(makingUp shortfall: Int, sums: [Int: Int]) -> [[Int]] {
        let all = Array(crossing.indices)
        let sets =
            all.count > Self.maximumCrossing
            ? [all] : (1..<1 << all.count).map { mask in all.filter { mask >> $0 & 1 == 1 } }
        return sets.filter { set in sums[set.reduce(shortfall) { $0 + crossing[$1].minor }] != nil }
    }

    private mutating func settle(same: Set<Int>, unsure: Set<Int>, within: Int, anchors: [Coverage.Anchor]) {
        holds = true
        sameMoney = Set(same.flatMap { crossing[$0].old.map(ObjectIdentifier.init) })
        let open = sameMoney.union(unsure.flatMap { crossing[$0].old.map(ObjectIdentifier.init) })
        otherMoney = beyond.filter { line in
            // A balance says nothing of a line on its far side, unless another balance has vouched for that line.
            let isMeasured = anchors.contains { edge == .opening ? line.day > $0.day : line.day <= $0.day }
            return (isMeasured || line.isProven) && !open.contains(ObjectIdentifier(line))
        }
        otherMoney += unlisted.prefix(within)
        otherMoneyWithin = within
    }

    /// For each sum that the first lines add up to, the fewest that do.
    private static func runningSums(of lines: [ComparedLine]) -> [Int: Int] {
        var sums = [0: 0]
        var sum = 0
        for (index, line) in lines.enumerated() {
            sum += line.minor
            if sums[sum] == nil { sums[sum] = index + 1 }
        }
        return sums
    }
}
