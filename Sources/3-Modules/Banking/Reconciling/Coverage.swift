import CollettaAPI

/// Days that a statement lists in full, and the bank's balances around them where it gives any.
struct BankPeriod: Sendable {
    var firstDay: Day
    /// The day before `firstDay`, for an export of part of one day, which gives a balance and covers nothing.
    var lastDay: Day
    var opening: Int?
    var closing: Int?
}

/// What the books say that the bank account held at the end of each day.
struct DayBalances: Sendable {
    private let opening: Int
    private var nets: [Day: Int]
    private var days: [Day] = []
    private var totals: [Int] = []

    init(opening: Int, nets: [Day: Int]) {
        self.opening = opening
        self.nets = nets
        add([:])
    }

    subscript(endOf day: Day) -> Int {
        let count = days.countOfFirst { $0 <= day }
        return count == 0 ? opening : totals[count - 1]
    }

    mutating func add(_ changes: [Day: Int]) {
        nets.merge(changes, uniquingKeysWith: +)
        days = nets.keys.sorted()
        var total = opening
        totals = days.map { day in
            total += nets[day] ?? 0
            return total
        }
    }
}

/// Which days the statements account for. It does no I/O.
///
/// A day is accounted for if a statement lists it, or if the books lead from a balance of the bank's before it to
/// the next one after it.
package struct Coverage: Sendable {
    /// A balance that the bank has stated for the end of a day.
    struct Anchor: Sendable {
        var day: Day
        var balance: Int
        /// Whether a statement starts from it. A closing balance may be followed by more on the same day.
        var isOpening: Bool
    }

    var books: DayBalances
    /// The opening balance. An account with no start date has had it for ever.
    let start: Anchor
    /// By day, without `start`.
    private(set) var anchors: [Anchor] = []
    /// Apart from each other, and in order.
    private var listed: [ClosedRange<Day>] = []

    static let dawn = Day(daysSince1970: -100_000)

    /// The periods are in the order in which they were booked.
    init(startDate: Day?, books: DayBalances, periods: [BankPeriod]) {
        self.books = books
        start = Anchor(
            day: startDate?.adding(days: -1) ?? Self.dawn, balance: books[endOf: Self.dawn], isOpening: false)
        for period in periods { add(period) }
    }

    /// A later statement's balances replace earlier ones within its days.
    mutating func add(_ period: BankPeriod) {
        let eve = period.firstDay.adding(days: -1)
        var stated: [Anchor] = []
        if let opening = period.opening { stated.append(Anchor(day: eve, balance: opening, isOpening: true)) }
        if let closing = period.closing, period.lastDay > eve || stated.isEmpty {
            stated.append(Anchor(day: period.lastDay, balance: closing, isOpening: false))
        }
        if let first = stated.first?.day, let last = stated.last?.day {
            let replaced = anchors.countOfFirst { $0.day < first }..<anchors.countOfFirst { $0.day <= last }
            anchors.replaceSubrange(replaced, with: stated)
        }

        guard period.firstDay <= period.lastDay else { return }
        let touched =
            listed.countOfFirst {
                $0.upperBound < eve
            }..<listed.countOfFirst { $0.lowerBound <= period.lastDay.adding(days: 1) }
        let first = min(period.firstDay, listed[touched].first?.lowerBound ?? period.firstDay)
        let last = max(period.lastDay, listed[touched].last?.upperBound ?? period.lastDay)
        listed.replaceSubrange(touched, with: [first...last])
    }

    /// What the bank had, and the books lack. After a gap it stays the same for as long as nothing more is missing.
    func offset(at anchor: Anchor) -> Int { anchor.balance - books[endOf: anchor.day] }

    package var latestDifference: Int { anchors.last.map(offset) ?? 0 }

    /// The latest on or before the day.
    func anchor(atOrBefore day: Day) -> Anchor {
        let count = anchors.countOfFirst { $0.day <= day }
        return count == 0 ? start : anchors[count - 1]
    }

    func anchor(atOrAfter day: Day) -> Anchor? {
        anchors.dropFirst(anchors.countOfFirst { $0.day < day }).first
    }

    func covers(_ day: Day) -> Bool { state(of: day).state != .gap }
    func proves(_ day: Day) -> Bool { state(of: day).state == .proven }

    /// The first days between two, both included, that nothing accounts for.
    func firstGap(from first: Day, through last: Day) -> ClosedRange<Day>? {
        stretches(from: first, through: last).first { $0.state == .gap }?.days
    }

    func longestGap(from first: Day, through last: Day) -> ClosedRange<Day>? {
        func length(_ days: ClosedRange<Day>) -> Int { days.upperBound.daysSince1970 - days.lowerBound.daysSince1970 }
        return stretches(from: first, through: last).filter { $0.state == .gap }.map(\.days).max {
            length($0) < length($1)
        }
    }

    struct Stretch {
        var days: ClosedRange<Day>
        var state: BankCoverage.Stretch.State
        /// Between the bank's balances on either side, if there is one after it.
        var difference: Int?
    }

    /// Days before the start date are no concern of the books.
    func stretches(from first: Day, through last: Day) -> [Stretch] {
        var stretches: [Stretch] = []
        var day = max(first, start.day.adding(days: 1))
        while day <= last {
            let (state, difference, until) = state(of: day)
            let end = min(until ?? last, last)
            if let previous = stretches.last, previous.state == state, previous.difference == difference,
                state != .differs
            {
                stretches[stretches.count - 1].days = previous.days.lowerBound...end
            } else {
                stretches.append(Stretch(days: day...end, state: state, difference: difference))
            }
            day = end.adding(days: 1)
        }
        return stretches
    }

    var firstDay: Day? {
        start.day == Self.dawn
            ? [listed.first?.lowerBound, anchors.first?.day.adding(days: 1)].compactMap { $0 }.min()
            : start.day.adding(days: 1)
    }

    var lastDay: Day? { [listed.last?.upperBound, anchors.last?.day].compactMap { $0 }.max() }

    /// `until` is the last day for which the answer is sure to be the same.
    private func state(of day: Day) -> (state: BankCoverage.Stretch.State, difference: Int?, until: Day?) {
        let before = anchor(atOrBefore: day.adding(days: -1))
        let after = anchor(atOrAfter: day)
        let difference = after.map { offset(at: $0) - offset(at: before) }
        if difference == 0 { return (.proven, nil, after?.day) }

        let next = listed.dropFirst(listed.countOfFirst { $0.upperBound < day }).first
        guard let period = next, period.contains(day) else {
            return (.gap, difference, [after?.day, next?.lowerBound.adding(days: -1)].compactMap { $0 }.min())
        }
        // Where a gap lies between the same two balances, the difference is more likely there.
        guard let after, period.contains(before.day.adding(days: 1)), period.contains(after.day) else {
            return (.covered, nil, min(period.upperBound, after?.day ?? period.upperBound))
        }
        return (.differs, difference, after.day)
    }
}

extension Array {
    /// How many elements at its start meet a condition that no later one meets, found by halving.
    func countOfFirst(where isMet: (Element) -> Bool) -> Int {
        var low = 0
        var high = count
        while low < high {
            let middle = (low + high) / 2
            if isMet(self[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
