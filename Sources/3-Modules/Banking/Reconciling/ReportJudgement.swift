import CollettaAPI
import Formats

/// Decides, for each line of one report, whether the books have it. Where that is not sure, the line is in doubt.
struct ReportJudgement {
    enum Finding {
        case new
        case known([ComparedLine])
        /// It resembles nothing if it is in doubt only because a statement of its day does not list it.
        case doubtful(resembling: ComparedLine?)
        case part(of: ComparedLine)
    }

    /// What stands between a report and the books.
    enum Discord {
        /// Its opening balance does not follow from the books, although no day is missing before it.
        case opening(isFirst: Bool)
        /// The same of the next statement's opening balance, after it.
        case closing(next: Coverage.Anchor)
        /// The books have lines in its days that it does not list.
        case unlisted([ComparedLine])
        /// Nothing shows that it is of this account.
        case unprovenAccount
    }

    private(set) var findings: [Finding]
    private(set) var discord: Discord?
    /// What it adds to the coverage.
    private(set) var period: BankPeriod?
    /// The days before it whose lines the books seem to lack.
    private(set) var gap: ClosedRange<Day>?
    /// By how much the books, at the end of its last day, rightly differ from its closing balance.
    private(set) var allowance = 0

    private let report: BankReport
    private let lines: [ComparedLine]
    private let known: KnownLines
    private let coverage: Coverage

    /// `doubtfulDays` are those with a line in doubt, which may explain a difference.
    init(_ lines: [ComparedLine], of report: BankReport, known: KnownLines, coverage: Coverage, doubtfulDays: Set<Day>)
    {
        self.report = report
        self.lines = lines
        self.known = known
        self.coverage = coverage
        findings = Array(repeating: .new, count: lines.count)
        if let through = report.coveredThrough, through >= report.firstDay.adding(days: -1) {
            period = BankPeriod(firstDay: report.firstDay, lastDay: through)
        }
        if report.opening == nil { judgeByHints() } else { judgeByBalances(doubtfulDays: doubtfulDays) }
    }

    // MARK: Without balances

    private mutating func judgeByHints() {
        let pairing = LinePairing(lines, of: report, with: known)
        for match in pairing.matches { settle(match, isSame: isSameByHints(match, among: pairing.matches.count)) }
        for index in pairing.unpaired where coverage.covers(lines[index].day) {
            findings[index] = .doubtful(resembling: nil)
        }
        doubtTotals(
            among: pairing.unpaired, of: report.isComplete ? pairing.unlisted : otherKindsLines(beside: pairing))
        guard !report.namesAccount, !pairing.matches.contains(where: { $0.likeness >= .possible }) else { return }
        let missing = pairing.unlisted.filter { $0.day > report.firstDay && $0.day < report.lastDay }
        if !missing.isEmpty { discord = .unlisted(missing) }
    }

    private func isSameByHints(_ match: LineMatch, among matchCount: Int) -> Bool {
        if match.sharesID { return true }
        let new = lines[match.new.lowerBound]
        let old = match.old[0]
        // Then the report must list the known line, or a statement that covers the new line's day must have listed that.
        let mustListOld = report.isComplete && old.day >= report.firstDay && old.day < report.lastDay
        let mustBeKnown = coverage.covers(new.day)
        guard new.day == old.day else { return match.likeness == .alike && (mustListOld || mustBeKnown) }
        guard match.likeness == .alike else {
            return mustListOld || (match.likeness == .possible && (mustBeKnown || report.isComplete))
        }
        guard match.kind == .line, new.line.source == old.line.source, !mustBeKnown else { return true }
        // A second equal gift looks like the first one renumbered. A report that repeats other lines too is a repeat.
        let hasOtherID = new.movement.bankID != old.movement.bankID || new.movement.entryID != old.movement.entryID
        let mayFollow = report.source == .camt054 || (hasOtherID && (!report.isComplete || new.day == report.firstDay))
        return !mayFollow || matchCount > 1
    }

    private func otherKindsLines(beside pairing: LinePairing) -> [ComparedLine] {
        let days = Set(pairing.unpaired.map { lines[$0].day }).filter {
            known.hasSource(otherThan: report.source, on: $0)
        }
        return days.flatMap { known.lines(from: $0, through: $0) }.filter {
            known.isFree($0) && $0.line.source != report.source
        }
    }

    // MARK: With balances

    private mutating func judgeByBalances(doubtfulDays: Set<Day>) {
        var pairing = LinePairing(lines, of: report, with: known)
        let opening = BalanceLink(.opening, of: report, pairing: pairing, known: known, coverage: coverage)
        let closing = BalanceLink(
            .closing, of: report, pairing: pairing, known: known, coverage: coverage, earlier: opening.otherMoneyWithin)
        let ofLaterExport = linesOfALaterExport()
        let otherMoney = opening.otherMoney + closing.otherMoney + ofLaterExport
        if otherMoney.contains(where: { !known.isFree($0) }) {
            pairing = LinePairing(lines, of: report, with: known, excluding: otherMoney)
        } else {
            known.take(otherMoney)
        }
        var unpaired = pairing.unpaired
        let unlisted = settleRegroupedDays(unpaired: &unpaired, unlisted: pairing.unlisted)
        findDiscord(unlisted: unlisted, unpaired: unpaired, closingHolds: closing.holds)
        if discord == nil {
            findDiscord(opening: opening, closing: closing, pairing: pairing, doubtfulDays: doubtfulDays)
        }

        for match in pairing.matches {
            let link = match.oldDay < report.firstDay ? opening : match.oldDay > report.lastDay ? closing : nil
            let isSame =
                link.map { $0.isSameMoney(match) || (!$0.holds && match.sharesID) }
                ?? isSameWithin(match, openingHolds: opening.holds)
            settle(match, isSame: isSame && !(opening.isFirstDayAmbiguous && match.oldDay == report.firstDay))
            if isSame, match.oldDay > report.lastDay { allowance -= match.minor }
        }
        doubtTotals(among: unpaired, of: unlisted)
        doubtEqualAmounts(among: unpaired, of: unlisted)
        if !closing.holds, ofLaterExport.isEmpty { doubtAgainstLaterBalance(among: unpaired) }

        let unlistedLater = Set((closing.otherMoney + unlisted + ofLaterExport).map(ObjectIdentifier.init))
        let later = known.lines(from: report.lastDay, through: report.lastDay).filter {
            unlistedLater.contains(ObjectIdentifier($0))
        }
        allowance += discord == nil ? later.reduce(0) { $0 + $1.minor } : 0
        // A balance is kept only where it is the one at the end of a day, as the books date their lines.
        guard let through = period?.lastDay else { return }
        let startsWithItsDay =
            opening.otherMoneyWithin == 0 && !pairing.matches.contains { $0.oldDay < report.firstDay }
        let endsEarly = discord == nil && through == report.lastDay && later.contains(where: \.isProven)
        if startsWithItsDay { period?.opening = report.opening }
        if through >= report.firstDay, !endsEarly, !pairing.matches.contains(where: { $0.oldDay > report.lastDay }) {
            period?.closing = report.balance(endOf: through)
        }
    }

    /// An export that began in the middle of a day may have been booked before the one that leads up to it.
    private func linesOfALaterExport() -> [ComparedLine] {
        let eve = report.lastDay.adding(days: -1)
        let anchor = coverage.anchor(atOrBefore: eve)
        guard anchor.day == eve, anchor.isOpening, anchor.balance != report.balance(endOf: eve),
            anchor.balance == report.balance(endOf: report.lastDay)
        else { return [] }
        return known.lines(from: report.lastDay, through: report.lastDay).filter(\.isProven)
    }

    private func isSameWithin(_ match: LineMatch, openingHolds: Bool) -> Bool {
        let isSameDay = lines[match.new.lowerBound].day == match.oldDay
        if match.sharesID || (isSameDay && match.likeness == .alike) { return true }
        guard discord == nil else { return openingHolds && isSameDay && match.likeness == .possible }
        // The known line may have come after the report was made, or be one that the bank dates beyond it.
        let mayBeBeyond = match.oldDay > report.lastDay.adding(days: isSameDay ? -1 : -LinePairing.driftDays)
        let isOpenDay = report.coveredThrough.map { match.oldDay > $0 } ?? true
        if isOpenDay, !isSameDay { return false }
        return match.likeness >= (isSameDay ? .possible : .alike) || !mayBeBeyond || (isSameDay && !isOpenDay)
    }

    /// One report lists as a sum what another lists one by one, or with its fee apart. Returns what is still unlisted.
    private mutating func settleRegroupedDays(unpaired: inout [Int], unlisted: [ComparedLine]) -> [ComparedLine] {
        var oldByDay = Dictionary(grouping: unlisted, by: \.day)
        for (day, new) in Dictionary(grouping: unpaired, by: { lines[$0].day }) {
            guard let old = oldByDay[day], min(old.count, new.count) == 1, max(old.count, new.count) > 1,
                day <= report.coveredThrough ?? Coverage.dawn,
                old.reduce(0, { $0 + $1.minor }) == new.reduce(0, { $0 + lines[$1].minor })
            else { continue }
            for index in new {
                findings[index] = old.count == 1 && old[0].details.isImpersonal ? .part(of: old[0]) : .known(old)
            }
            oldByDay[day] = nil
        }
        unpaired.removeAll { if case .new = findings[$0] { false } else { true } }
        return unlisted.filter { oldByDay[$0.day] != nil }
    }

    private mutating func findDiscord(unlisted: [ComparedLine], unpaired: [Int], closingHolds: Bool) {
        let lastNewDay = unpaired.last.map { lines[$0].day }
        let missing = unlisted.filter { line in
            // Near its end, a line from a report without balances may have been dated too early.
            guard line.day >= report.lastDay.adding(days: -LinePairing.driftDays) else { return true }
            // On its last day, a line may be from a later export. Then this one has nothing new after it.
            return line.isProven && !closingHolds && (line.day < report.lastDay || lastNewDay == line.day)
        }
        if !missing.isEmpty { discord = .unlisted(missing) }
    }

    private mutating func findDiscord(
        opening: BalanceLink, closing: BalanceLink, pairing: LinePairing, doubtfulDays: Set<Day>
    ) {
        func isExplained(from first: Day, through last: Day) -> Bool {
            coverage.firstGap(from: first, through: last) != nil
                || doubtfulDays.contains { $0 >= first.adding(days: -LinePairing.driftDays) && $0 <= last }
        }
        let eve = report.firstDay.adding(days: -1)
        if !opening.holds {
            let since = coverage.anchor(atOrBefore: eve).day.adding(days: 1)
            gap = coverage.longestGap(from: since, through: eve)
            if !isExplained(from: since, through: eve) {
                discord = .opening(isFirst: since == coverage.start.day.adding(days: 1))
                return
            }
        }
        if !closing.holds, let through = report.coveredThrough, let next = coverage.anchor(atOrAfter: report.lastDay),
            next.isOpening, !isExplained(from: through.adding(days: 1), through: next.day)
        {
            discord = .closing(next: next)
            return
        }
        let repeatsOurLines = pairing.matches.contains {
            $0.likeness == .alike && lines[$0.new.lowerBound].day == $0.oldDay
        }
        if !report.namesAccount, !opening.holds, !closing.holds, !repeatsOurLines { discord = .unprovenAccount }
    }

    // MARK: Either way

    private mutating func settle(_ match: LineMatch, isSame: Bool) {
        let same: Finding = match.kind == .parts ? .part(of: match.old[0]) : .known(match.old)
        for index in match.new { findings[index] = isSame ? same : .doubtful(resembling: match.old[0]) }
    }

    /// A line that the report should list and does not may be any of its lines with that amount.
    private mutating func doubtEqualAmounts(among unpaired: [Int], of unlisted: [ComparedLine]) {
        guard discord != nil else { return }
        var byAmount = Dictionary(grouping: unlisted, by: \.minor)
        for index in unpaired {
            if let old = byAmount[lines[index].minor]?.popLast() { findings[index] = .doubtful(resembling: old) }
        }
    }

    /// The books already lead to a later balance of the bank's, which more money before it would break.
    private mutating func doubtAgainstLaterBalance(among unpaired: [Int]) {
        for index in unpaired {
            let day = lines[index].day
            guard case .new = findings[index], coverage.proves(day), let next = coverage.anchor(atOrAfter: day),
                next.day > report.lastDay
            else { continue }
            findings[index] = .doubtful(resembling: nil)
        }
    }

    /// One kind of report may sum up payments that another lists one by one, with nothing to tie them together.
    private mutating func doubtTotals(among unpaired: [Int], of unlisted: [ComparedLine]) {
        let others = unlisted.filter { $0.line.source != report.source }
        guard !others.isEmpty else { return }
        let oldByDay = Dictionary(grouping: others, by: \.day).mapValues(DayGroup.init)
        for (day, new) in Dictionary(grouping: unpaired, by: { lines[$0].day }) {
            let group = DayGroup(new.map { lines[$0] })
            for old in ([0] + LinePairing.drifts).compactMap({ oldByDay[day.adding(days: $0)] }) {
                let oldTotal = old.lines.first(where: group.mayMakeUp)
                for index in new {
                    let isPart = oldTotal.map {
                        $0.minor == group.net || $0.minor.signum() == lines[index].minor.signum()
                    }
                    guard isPart == true || old.mayMakeUp(lines[index]) else { continue }
                    findings[index] = .doubtful(resembling: oldTotal ?? old.lines[0])
                }
            }
        }
    }
}

/// The lines of one day that nothing has accounted for.
private struct DayGroup {
    let lines: [ComparedLine]
    let net: Int
    /// By direction, which is 1 or -1.
    private var sizes: [Int: (smallest: Int, sum: Int, count: Int)] = [:]

    init(_ lines: [ComparedLine]) {
        self.lines = lines
        net = lines.reduce(0) { $0 + $1.minor }
        for line in lines {
            let before = sizes[line.minor.signum()] ?? (.max, 0, 0)
            sizes[line.minor.signum()] = (
                min(before.smallest, abs(line.minor)), before.sum + abs(line.minor), before.count + 1
            )
        }
    }

    func mayMakeUp(_ total: ComparedLine) -> Bool {
        guard let (smallest, sum, count) = sizes[total.minor.signum()] else { return false }
        if total.movement.isUnsplitBatch { return abs(total.minor) >= smallest }
        // A gift and its fee, or several gifts.
        return (sizes.count == 2 && total.minor == net)
            || (count > 1 && abs(total.minor) == sum && total.details.isImpersonal)
    }
}
