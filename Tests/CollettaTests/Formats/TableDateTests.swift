import CollettaAPI
import Formats
import Testing

struct TableDateTests {
    private func rows(_ dates: [String]) -> [String] {
        let payments: [String] = dates.map { "\($0);Stamps;-4.00" }
        return ["Date;Text;Amount"] + payments
    }

    static let spellings: [String] = [
        "2025-03-14", "20250314", "2025.03.14.", "2025-03-14T23:30:00+01:00", "14.03.25", "14. 3. 2025",
        "14/03/2025 08:15", "3/14/2025 8:15 PM", "14-Mar-25", "March 14, 2025", "14. März 2025", "14 mars 2025",
        "2025年3月14日", "45730",
    ]

    @Test(arguments: spellings) func `a date means the same however it is written`(written: String) throws {
        let table = try ReadTable(rows([written]))
        #expect(table.days == ["2025-03-14"])
    }

    static let orders: [[String]] = [["02/03/2025", "14/03/2025"], ["03/02/2025", "03/14/2025"]]

    @Test(arguments: orders)
    func `one date after the twelfth tells the order of the whole file`(written: [String]) throws {
        let table = try ReadTable(rows(written))
        #expect(table.days == ["2025-03-02", "2025-03-14"])
        #expect(table.remarks.isEmpty)
    }

    @Test func `a date above the table can tell the order`() throws {
        let table = try ReadTable(["Exported;03/31/2025"] + rows(["03/02/2025"]))
        #expect(table.days == ["2025-03-02"])
        #expect(table.remarks.isEmpty)
    }

    @Test func `a date with two readings is a question until its order is given`() throws {
        let file = rows(["02/03/2025"])
        let unanswered = try ReadTable(file)
        let dayFirst = try ReadTable(file, answer: TableLayout(dateOrder: .dayFirst))
        let monthFirst = try ReadTable(file, answer: TableLayout(dateOrder: .monthFirst))
        #expect(unanswered.remarks == ["The date “02/03/2025” may be 2025-03-02 or 2025-02-03."])
        #expect(dayFirst.days == ["2025-03-02"])
        #expect(dayFirst.remarks.isEmpty)
        #expect(monthFirst.days == ["2025-02-03"])
        #expect(monthFirst.remarks.isEmpty)
    }

    @Test func `dates in both orders are refused`() throws {
        let refusal = try ReadTable.refusal(of: rows(["14/03/2025", "03/15/2025"]))
        #expect(refusal.hasPrefix("Some dates have the day first"))
    }

    @Test func `a date that does not exist is named`() throws {
        let refusal = try ReadTable.refusal(of: rows(["2025-03-14", "2025-13-45", "2025-03-17"]))
        #expect(refusal.hasPrefix("The row “2025-13-45"))
    }

    @Test func `the booking date counts rather than the value date`() throws {
        let table = try ReadTable(["Value date,Booking date,Text,Amount", "2025-03-12,2025-03-14,Stamps,-4.00"])
        #expect(table.days == ["2025-03-14"])
    }

    @Test func `a list with the newest first is turned round`() throws {
        let table = try ReadTable(rows(["2025-03-17", "2025-03-14"]))
        #expect(table.days == ["2025-03-14", "2025-03-17"])
    }
}
