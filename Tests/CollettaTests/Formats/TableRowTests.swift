import CollettaAPI
import Formats
import Foundation
import Testing

private let header = "Date;Text;Amount"
private let gift = "14.03.2025;Roof;25,00"
private let fee = "17.03.2025;Stamps;-4,00"

/// Which rows are payments.
struct TableRowTests {
    static let surroundings: [[String]] = [
        ["sep=;", header, gift, fee],
        ["Club account", "", "Balance on;31.03.2025;121,00", ";;", header, gift, fee],
        ["From;To;Money in;Money out", "01.03.2025;31.03.2025;25,00;4,00", header, gift, fee],
        [header, gift, fee, "", "Errors, if any, must be reported within 30 days."],
        [header, gift, fee, "Total;;21,00"],
        [header, gift, fee, ";;21,00"],
        [header, "01.03.2025;Opening balance;100,00", gift, fee, "31.03.2025;Closing balance;121,00"],
        [header, gift, "", header, fee],
        [header, gift, fee, "", "Pending transactions", header, "18.03.2025;Bell;9,00"],
        [gift, fee],
        ["Päev;Selgitus;Liikumine", gift, fee],
        // A spreadsheet has saved each row as one cell.
        ["\"\(header)\"", "\"\(gift)\"", "\"\(fee)\""],
    ]

    @Test(arguments: surroundings) func `only the payments count`(rows: [String]) throws {
        let table = try ReadTable(rows)
        #expect(table.amounts == [2500, -400])
    }

    @Test(arguments: ["Total Fitness", "New Balance", "Pending Records Ltd", "Total", "Final balance for the trip"])
    func `a payee whose name sounds like a footer is still paid`(name: String) throws {
        let table = try ReadTable([header, gift, "17.03.2025;\(name);-4,00"])
        #expect(table.amounts == [2500, -400])
    }

    @Test(arguments: ["18.03.2025;Bell;9,00;Pending", "18.03.2025;Bell;9,00;Declined", "Pending;Bell;9,00;"])
    func `a row that is not booked is left out with a warning`(row: String) throws {
        let table = try ReadTable(["\(header);Status", "\(gift);Booked", "\(fee);Booked", row])
        #expect(table.amounts == [2500, -400])
        #expect(table.remarks == ["1 entry is not booked yet and was left out."])
    }

    @Test func `a balance after each day is no payment`() throws {
        var rows = [header]
        for day in 13...24 {
            rows.append("\(day).03.2025;Stamps;-4,00")
            rows.append("\(day).03.2025;Closing balance;\(day)0,00")
        }
        let table = try ReadTable(rows)
        let fees = [Int](repeating: -400, count: 12)
        #expect(table.amounts == fees)
    }

    @Test func `two equal gifts on one day both count`() throws {
        let table = try ReadTable([header, gift, gift, fee])
        #expect(table.amounts == [2500, 2500, -400])
    }

    @Test func `a period with no payments is an empty statement`() throws {
        let table = try ReadTable([header])
        #expect(table.file.statements.count == 1)
        #expect(table.movements.isEmpty)
    }

    @Test func `a text may go on below, in its cell or in a row of its own`() throws {
        let inCell = try ReadTable([header, "14.03.2025;\"Roof", "and bell\";25,00", fee])
        let inRow = try ReadTable([header, gift, ";and bell;", fee])
        #expect(inCell.texts == ["Roof and bell", "Stamps"])
        #expect(inRow.texts == ["Roof and bell", "Stamps"])
    }

    static let damaged: [[String]] = [
        [header, gift, "15.03.2025;\"Bell;9,00", fee],
        [header, gift, "15.03.2025;Bell;12;9,00", fee],
        ["Date,Text,Amount", "2025-03-14,Roof,25", "2025-03-15,Bell,9,50", "2025-03-17,Stamps,-4"],
        [header, gift, ";Bell;9,00", fee],
        [header, "########;Bell;9,00", gift, fee],
    ]

    @Test(arguments: damaged) func `a damaged row is named rather than skipped or misread`(rows: [String]) throws {
        let refusal = try ReadTable.refusal(of: rows)
        #expect(refusal.contains("Bell"))
    }

    @Test func `an only row without a date is shown with a question`() throws {
        let asked = try ReadTable.question(about: [header, "the other day;Bell;9,00"])
        let examples: [String] = asked?.columns.flatMap(\.examples) ?? []
        #expect(asked?.topic == .columns)
        #expect(examples == ["the other day", "Bell", "9,00"])
    }
}
