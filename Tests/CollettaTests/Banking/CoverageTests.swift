import CollettaAPI
import Testing

@testable import Banking

/// Which days of a December the statements account for.
struct CoverageTests {
    private func period(_ days: ClosedRange<Int>, opening: Int? = nil, closing: Int? = nil) -> BankPeriod {
        BankPeriod(
            firstDay: december(days.lowerBound), lastDay: december(days.upperBound), opening: opening, closing: closing)
    }

    /// The books start on the first with nothing, and gain 25.00 on the fifth.
    private func coverage(_ periods: [BankPeriod]) -> Coverage {
        let books = DayBalances(opening: 0, nets: [december(5): 2500])
        return Coverage(startDate: december(1), books: books, periods: periods)
    }

    /// Each as its days, its state and any difference.
    private func stretches(_ coverage: Coverage, from first: Int = 1) -> [String] {
        var texts: [String] = []
        for stretch in coverage.stretches(from: december(first), through: december(31)) {
            let days = stretch.days
            var text = "\(days.lowerBound.parts.day)-\(days.upperBound.parts.day) \(stretch.state.rawValue)"
            if let difference = stretch.difference { text += " \(difference)" }
            texts.append(text)
        }
        return texts
    }

    @Test func `the books have a balance for the end of every day`() {
        var books = DayBalances(opening: 100, nets: [december(5): 2500])
        books.add([december(3): -40, december(5): 7])
        let balances: [Int] = (2...6).map { books[endOf: december($0)] }
        #expect(balances == [100, 60, 60, 2567, 2567])
    }

    @Test func `days before the start date are no gap`() {
        #expect(stretches(coverage([]), from: -20) == ["1-31 gap"])
    }

    @Test func `exports without balances cover their days, and join where they touch`() {
        let found = stretches(coverage([period(11...15), period(1...10), period(8...12), period(17...20)]))
        #expect(found == ["1-15 covered", "16-16 gap", "17-20 covered", "21-31 gap"])
    }

    @Test func `days that no statement lists are proven if the balances on either side agree`() {
        let first = period(1...10, opening: 0, closing: 2500)
        let found = stretches(coverage([first, period(21...25, opening: 2500, closing: 2500)]))
        #expect(found == ["1-25 proven", "26-31 gap"])
    }

    @Test func `a gap says how much is missing, and the days after it are proven all the same`() {
        let first = period(1...10, opening: 0, closing: 2500)
        let found = stretches(coverage([first, period(21...31, opening: 3200, closing: 3200)]))
        #expect(found == ["1-10 proven", "11-20 gap 700", "21-31 proven"])
    }

    @Test func `listed days differ if the books do not lead to their closing balance`() {
        #expect(stretches(coverage([period(1...31, opening: 0, closing: 2400)])) == ["1-31 differs -100"])
    }

    @Test func `a difference is laid on a gap rather than on listed days`() {
        let found = stretches(coverage([period(1...10), period(21...31, opening: 3200, closing: 3200)]))
        #expect(found == ["1-10 covered", "11-20 gap 700", "21-31 proven"])
    }

    @Test func `a later statement's balances replace earlier ones within its days`() {
        let mistaken = period(1...10, opening: 0, closing: 2400)
        #expect(stretches(coverage([mistaken, period(1...31, opening: 0, closing: 2500)])) == ["1-31 proven"])
    }

    @Test func `the first gap and the longest are found`() {
        let patchy = coverage([period(1...10), period(13...15), period(25...31)])
        let first: ClosedRange<Day> = december(11)...december(12)
        let longest: ClosedRange<Day> = december(16)...december(24)
        #expect(patchy.firstGap(from: december(1), through: december(31)) == first)
        #expect(patchy.longestGap(from: december(1), through: december(31)) == longest)
        #expect(patchy.firstGap(from: december(13), through: december(15)) == nil)
    }

    @Test func `a statement proves its days, and a table covers all but its last`() throws {
        let fee = Reported(day: 2, minor: -100, name: "Bank", text: "Fee")
        let gift = Reported(day: 15, minor: 2500, name: "Ada Voss")
        var books = PaperBooks()
        try books.book(Reported.camt(53, [fee], opening: 0, days: 1...10))
        try books.book(Reported.table([gift, fee.on(22)]))
        #expect(stretches(books.coverage) == ["1-10 proven", "11-14 gap", "15-21 covered", "22-31 gap"])
    }
}
