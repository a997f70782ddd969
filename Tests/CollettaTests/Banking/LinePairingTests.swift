import CollettaAPI
import Testing

@testable import Banking
@testable import Formats

/// Which known line may be the same money as a new one, before any balance has its say.
struct LinePairingTests {
    private func line(
        on day: Int = 15, _ name: String? = "Ada Voss", _ text: String = "Roof", id: String? = nil,
        account: String? = nil, source: Statement.Source = .camt052
    ) -> ReportedLine {
        let movement = Movement(
            day: december(day), amount: cents(2500), bankID: id, name: name, account: account, text: text)
        return ReportedLine(movement: movement, source: source, reportID: nil)
    }

    private func likeness(_ one: ReportedLine, _ other: ReportedLine) -> Likeness {
        LineDetails(one).likeness(to: LineDetails(other))
    }

    /// For each line of an interim report, the place of the old line that answers for it.
    private func partners(of new: [ReportedLine], among old: [ReportedLine]) throws -> [Int?] {
        let statement = Statement(source: .camt052, movements: new.map(\.movement))
        let reports = try BankReport.all(in: [statement], today: december(100))
        let report = try #require(reports.first)
        let oldLines: [ComparedLine] = old.map { ComparedLine($0, origin: .step(0), isProven: false) }
        let newLines: [ComparedLine] = report.lines.map { ComparedLine($0, origin: .step(0), isProven: false) }
        let known = KnownLines()
        known.add(oldLines)

        var places = [Int?](repeating: nil, count: new.count)
        for match in LinePairing(newLines, of: report, with: known).matches {
            places[match.new.lowerBound] = oldLines.firstIndex { $0 === match.old[0] }
        }
        return places
    }

    @Test func `a line with some of it left out is alike`() {
        #expect(likeness(line(), line("Ada Voss", "Roof and bell")) == .alike)
        #expect(likeness(line(), line("VOSS ADA")) == .alike)
        #expect(likeness(line(), line("A Voss")) == .alike)
        #expect(likeness(line(), line(nil, "")) == .alike)
    }

    @Test func `another payer is unlike, even with the same reference`() {
        #expect(likeness(line("Ada Voss", Reported.reference), line("Ben Korte", Reported.reference)) == .unlike)
    }

    @Test func `another text counts against a line only within one kind of report`() {
        #expect(likeness(line(), line("Ada Voss", "Bell")) == .unlike)
        #expect(likeness(line(), line("Ada Voss", "Bell", source: .csv)) == .possible)
    }

    @Test func `another reference or account contradicts`() {
        let one = PaymentReference(body: 202_600_012).creditorReference
        let other = PaymentReference(body: 202_600_099).creditorReference
        let fromOne = line(account: "DE21500105170000000011")
        let fromOther = line(account: "DE02120300000000202051")
        #expect(likeness(line("Ada Voss", one), line("Ada Voss", other)) == .contradictory)
        #expect(likeness(fromOne, fromOther) == .contradictory)
    }

    @Test func `a Czech account is the same in its domestic form and as an IBAN`() {
        let domestic = line(account: "19-2000145399/0800")
        let international = line("Jan Novak", account: "CZ6508000000192000145399")
        #expect(likeness(domestic, international) == .alike)
    }

    @Test(arguments: [1, 8, 9, 60]) func `each known line answers for one new line`(count: Int) throws {
        let old = [ReportedLine](repeating: line(), count: count)
        let places = try partners(of: old + [line()], among: old)
        let taken: [Int] = places.compactMap { $0 }.sorted()
        let all: [Int] = Array(0..<count)
        #expect(taken == all)
    }

    @Test func `a long id finds its line among equal ones`() throws {
        let old = [line(id: "ENTRY-000001"), line(id: "ENTRY-000002")]
        let places = try partners(of: [line(on: 16, id: "ENTRY-000002")], among: old)
        let expected: [Int?] = [1]
        #expect(places == expected)
    }

    @Test func `ids that have shifted give way to the payers' names`() throws {
        let old = [line("Ada Voss", id: "ENTRY-000001")]
        let new = [line("Ben Korte", id: "ENTRY-000001"), line("Ada Voss", id: "ENTRY-000002")]
        let places = try partners(of: new, among: old)
        let expected: [Int?] = [nil, 0]
        #expect(places == expected)
    }

    @Test func `the nearest day is paired first`() throws {
        let places = try partners(of: [line()], among: [line(on: 12), line(on: 16)])
        let expected: [Int?] = [1]
        #expect(places == expected)
    }

    @Test(arguments: [9, 10, 20, 21]) func `a line is looked for five days to either side`(day: Int) throws {
        let places = try partners(of: [line()], among: [line(on: day)])
        let place: Int? = abs(day - 15) <= 5 ? 0 : nil
        #expect(places == [place])
    }
}
