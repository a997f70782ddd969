import CollettaAPI
import Formats
import Testing

/// How much moved, which way, and in what currency.
struct TableAmountTests {
    private func rows(_ titles: String, _ cells: [String]) -> [String] {
        let payments: [String] = cells.map { "2025-03-14;Roof;\($0)" }
        return ["Date;Text;\(titles)"] + payments
    }

    static let spellings: [[String]] = [
        ["1234.50", "-7.00"],
        ["+1.234,50 €", "-7,00 €"],
        ["$1,234.50", "($7.00)"],
        ["1'234.50", "7.00-"],
        ["1\u{202F}234,5", "−7"],
        ["1,234.50 CR", "7.00 DR"],
        ["EUR 1234.50", "EUR -7.00"],
        ["=\"1234,50\"", "=\"-7,00\""],
    ]

    @Test(arguments: spellings) func `an amount means the same however it is written`(written: [String]) throws {
        let table = try ReadTable(rows("Amount", written))
        #expect(table.amounts == [123_450, -700])
    }

    @Test func `one amount with cents tells the decimal mark of the whole file`() throws {
        let comma = try ReadTable(rows("Amount", ["1.000", "-2,50"]))
        let point = try ReadTable(rows("Amount", ["1,000", "-2.50"]))
        #expect(comma.amounts == [100_000, -250])
        #expect(point.amounts == [100_000, -250])
    }

    @Test func `a currency keeps its own number of decimals`() throws {
        let yen = try ReadTable(rows("Amount (JPY)", ["12,000", "-1,500"]))
        let dinars = try ReadTable(rows("Amount (KWD)", ["1,012.500", "-0.075"]))
        #expect(yen.currencies == ["JPY"])
        #expect(yen.amounts == [12_000, -1500])
        #expect(dinars.currencies == ["KWD"])
        #expect(dinars.amounts == [1_012_500, -75])
    }

    @Test(arguments: ["12.50", "#####", "1,23457E+11", "12,3456"])
    func `an amount that does not fit the others is named`(damaged: String) throws {
        let refusal = try ReadTable.refusal(of: rows("Amount (EUR)", ["1.200,00", "-3,10", "4,00", damaged]))
        #expect(refusal.hasPrefix("“\(damaged)”"))
    }

    /// The titles, then a gift's cells, then a fee's.
    static let layouts: [[String]] = [
        ["Paid in;Paid out", "25.00;", ";4.00"],
        ["Debit;Credit", ";25.00", "-4.00;"],
        ["Soll;Haben", "0,00;25,00", "4,00;0,00"],
        ["Amount;Type", "25.00;credit", "4.00;debit"],
        ["Af Bij;Bedrag", "Bij;25,00", "Af;4,00"],
        ["Umsatz; ", "25,00;H", "4,00;S"],
        ["Amount;Type", "-25.00;CREDIT", "4.00;DEBIT"],
        ["Balance;Amount", "125.00;25.00", "121.00;-4.00"],
        ["Original amount;Amount", "30.00;25.00", "-5.00;-4.00"],
    ]

    @Test(arguments: layouts) func `money in and out are told apart in any layout`(cells: [String]) throws {
        let table = try ReadTable([
            "Date;Text;\(cells[0])", "2025-03-14;Roof;\(cells[1])", "2025-03-17;Stamps;\(cells[2])",
        ])
        #expect(table.amounts == [2500, -400])
    }

    @Test func `without titles the running balance shows which column is money out`() throws {
        let table = try ReadTable([
            "2025-03-14,Roof,,25.00,125.00", "2025-03-17,Stamps,4.00,,121.00", "2025-03-18,Bell,,9.00,130.00",
        ])
        #expect(table.amounts == [2500, -400, 900])
    }

    @Test func `a fee counts apart only if the balance shows that it was taken apart`() throws {
        let header = "Date,Text,Amount,Fee,Balance"
        let gift = "2025-03-14,Roof,25.00,0.00,125.00"
        let apart = try ReadTable([header, gift, "2025-03-17,Tiles,-10.00,0.50,114.50"])
        let included = try ReadTable([header, gift, "2025-03-17,Tiles,-10.00,0.50,115.00"])
        #expect(apart.amounts == [2500, -1000, -50])
        #expect(included.amounts == [2500, -1000])
    }

    @Test func `a running balance that skips is remarked on`() throws {
        let table = try ReadTable([
            "Date,Text,Amount,Balance", "2025-03-14,Roof,25.00,125.00", "2025-03-17,Tiles,-10.00,300.00",
        ])
        #expect(table.amounts == [2500, -1000])
        #expect(table.remarks == ["The file's running balance does not follow its amounts. Rows may be missing."])
    }

    @Test func `the currency is taken from wherever the file names it`() throws {
        let converted = rows("Original amount;Original currency;Amount;Currency", ["-1.00;USD;-0.90;EUR"])
        let cases: [(file: [String], code: String)] = [
            (rows("Amount (CHF)", ["-1.00"]), "CHF"),
            (rows("Amount", ["-£1.00"]), "GBP"),
            (rows("Amount;Currency", ["-1.00;PLN"]), "PLN"),
            (converted, "EUR"),
            (["Currency:;CZK", "Date;Text;Amount", "2025-03-14;Roof;-1.00"], "CZK"),
        ]
        for (file, code) in cases {
            let table = try ReadTable(file)
            #expect(table.currencies == [code])
        }
    }

    @Test(arguments: ["-$1.00", "-1.00"]) func `a shared sign, or none, names no currency`(written: String) throws {
        let table = try ReadTable(rows("Amount", [written]))
        #expect(table.currencies == ["XXX"])
    }

    @Test func `a negative amount beside a direction word is a reversal`() throws {
        let table = try ReadTable(rows("Amount;D/C", ["4.00;D", "9.00;D", "-4.00;D", "25.00;C"]))
        #expect(table.amounts == [-400, -900, 400, 2500])
    }

    @Test func `a column of money out that a spreadsheet spoiled is not ignored`() throws {
        let refusal = try ReadTable.refusal(of: rows("Debit;Credit", ["#####;", ";25.00"]))
        #expect(refusal.hasPrefix("“#####”"))
    }

    @Test func `an amount before tax is not what left the account`() throws {
        let table = try ReadTable(rows("Amount;Net amount;VAT", ["-119.00;-100.00;-19.00", "25.00;25.00;0.00"]))
        #expect(table.amounts == [-11_900, 2500])
    }

    @Test func `unsigned amounts beside unknown marks are not all taken as money in`() throws {
        let asked = try ReadTable.question(about: rows("Amount;X/Y", ["4.00;X", "25.00;Y"]))
        #expect(asked?.topic == .signs)
    }

    @Test func `whole amounts in a second column are not overlooked`() throws {
        let asked = try ReadTable.question(about: rows("Left;Right", ["4.5;", ";25"]))
        #expect(asked?.topic == .columns)
    }

    @Test func `a mark that may be for decimals or for thousands is asked about`() throws {
        let file = rows("Amount (KWD)", ["-1.250"])
        let asked = try ReadTable.question(about: file)
        let point = try ReadTable(file, answer: TableLayout(decimalMark: .point))
        let comma = try ReadTable(file, answer: TableLayout(decimalMark: .comma))
        #expect(asked?.topic == .decimalMark)
        #expect(point.amounts == [-1250])
        #expect(comma.amounts == [-1_250_000])
    }

    @Test func `the signs of what may be a card statement are asked about`() throws {
        let file = ["Date;Card Member;Amount", "2025-03-14;Ada Quill;4.00"]
        let asked = try ReadTable.question(about: file)
        let spent = try ReadTable(file, answer: TableLayout(spendingIsPositive: true))
        let received = try ReadTable(file, answer: TableLayout(spendingIsPositive: false))
        #expect(asked?.topic == .signs)
        #expect(spent.amounts == [-400])
        #expect(received.amounts == [400])
    }
}
