import CollettaAPI
import Formats
import Foundation
import Testing

/// Which column holds the other party and what they wrote, and what is asked where the titles do not tell.
struct ColumnGuessTests {
    private let unknownTitles = ["Date;Text;Left;Right", "2025-03-14;Roof;;25.00", "2025-03-14;Roof;4.00;"]

    @Test func `the other party is the payer of money in and the payee of money out`() throws {
        let table = try ReadTable([
            "Date;Payer;Payee;Purpose;Amount",
            "14.03.2025;Ada Quill;The Club;Roof;25,00",
            "17.03.2025;The Club;Post Office;Stamps;-4,00",
        ])
        let names: [String] = table.movements.compactMap(\.name)
        #expect(names == ["Ada Quill", "Post Office"])
    }

    @Test func `the holder's own name and account are not taken for the other party's`() throws {
        let table = try ReadTable([
            "Account;Name;Date;Counterparty name;Amount",
            "DE89370400440532013000;The Club;14.03.2025;Ada Quill;25,00",
            "DE89370400440532013000;The Club;17.03.2025;Post Office;-4,00",
        ])
        let names: [String] = table.movements.compactMap(\.name)
        let accounts: [String] = table.movements.compactMap(\.account)
        #expect(names == ["Ada Quill", "Post Office"])
        #expect(accounts.isEmpty)
    }

    @Test func `a reference is kept although its column has an unknown title`() throws {
        let table = try ReadTable([
            "Date;Text;Amount;Field 7", "14.03.2025;Transfer;25,00;RF18 5390 0754 7034", "17.03.2025;Stamps;-4,00;",
        ])
        let text = try #require(table.texts.first)
        #expect(text.contains("RF18 5390 0754 7034"))
    }

    @Test func `a Czech row gives its variable symbol and an IBAN`() throws {
        let table = try ReadTable([
            "Datum;Objem;Protiúčet;Kód banky;VS;Zpráva pro příjemce",
            "14.03.2025;250,00;19-2000145399;0800;0042;Střecha",
        ])
        let accounts: [String] = table.movements.compactMap(\.account)
        #expect(table.texts == ["VS 0042 Střecha"])
        #expect(accounts == ["CZ6508000000192000145399"])
    }

    @Test func `two columns of money with unknown titles are asked about by name`() throws {
        let asked = try ReadTable.question(about: unknownTitles)
        let question: String = asked?.question?.description ?? ""
        #expect(asked?.topic == .columns)
        #expect(question.hasSuffix("“Left”, “Right”."))
    }

    @Test func `the answer says which column is money in`() throws {
        let right = try ReadTable(unknownTitles, answer: TableLayout(columns: [.date, .text, .debit, .credit]))
        let left = try ReadTable(unknownTitles, answer: TableLayout(columns: [.date, .text, .credit, .debit]))
        #expect(right.amounts == [2500, -400])
        #expect(left.amounts == [-2500, 400])
    }

    @Test func `an answer that does not fit the rows is asked for again`() throws {
        let answer = TableLayout(columns: [.text, .date, .debit, .credit])
        let asked = try ReadTable.question(about: unknownTitles, answer: answer)
        #expect(asked?.topic == .columns)
    }
}
