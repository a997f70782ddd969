import CollettaAPI
import Foundation
import Testing

@testable import Banking

private let fee = Reported(day: 2, minor: -100, name: "Bank", text: "Fee")
private let lateFee = Reported(day: 22, minor: -200, name: "Bank", text: "Postage")
private let ada = Reported(day: 15, minor: 2500, name: "Ada Voss")
private let ben = Reported(day: 15, minor: 4000, name: "Ben Korte")
private let cleo = Reported(day: 15, minor: 1000, name: "Cleo Marsh")

/// Two reports of the same days, which a bank has renumbered or redated in between. Either may be booked first.
struct OverlapTests {
    // MARK: Ids that change

    @Test func `ids that shift in an interim report book nothing twice`() throws {
        let voss = ada.paid(from: "DE21500105170000000011")
        let korte = ben.paid(from: "DE15500105170000000022")
        let marsh = cleo.paid(from: "DE09500105170000000033")
        let first = Reported.camt(52, Reported.numbered("2025-12-15-", [voss, korte]))
        let second = Reported.camt(52, Reported.numbered("2025-12-15-", [marsh, voss, korte]))
        try expect(first, second, give: [1000, 2500, 4000], mayAsk: true)
    }

    @Test func `ids that shift in a table book nothing twice`() throws {
        let first = Reported.table(Reported.numbered("T", [fee, ada, ben]))
        let second = Reported.table(Reported.numbered("T", [fee, cleo, ada, ben]))
        try expect(first, second, give: [-100, 1000, 2500, 4000], mayAsk: true)
    }

    @Test func `ids that shift among equal amounts lose no gift`() throws {
        let equal = Reported(day: 15, minor: 2500, name: "Ben Korte")
        let first = Reported.camt(52, Reported.numbered("N", [ada]))
        let second = Reported.camt(52, Reported.numbered("N", [equal, ada]))
        try expect(first, second, give: [2500, 2500], mayAsk: true)
    }

    @Test func `ids that start anew each day lose no gift`() throws {
        let first = Reported.camt(53, Reported.numbered("", [ada]), opening: 0)
        let second = Reported.camt(53, Reported.numbered("", [ada.on(16)]), opening: 2500)
        try expect(first, second, give: [2500, 2500])
    }

    @Test func `ids may change with each download of a table`() throws {
        let first = Reported.table(Reported.numbered("A", [fee, ada]))
        let second = Reported.table(Reported.numbered("B", [fee, ada, ben.on(18)]))
        try expect(first, second, give: [-100, 2500, 4000])
    }

    @Test func `ids may change with each download of a statement`() throws {
        let first = Reported.camt(53, Reported.numbered("A", [ada]), opening: 0)
        let second = Reported.camt(53, Reported.numbered("B", [ada]), opening: 0)
        try expect(first, second, give: [2500])
    }

    @Test func `ids may change with each download of an interim report`() throws {
        let first = Reported.camt(52, Reported.numbered("A", [ada]))
        let second = Reported.camt(52, Reported.numbered("B", [ada]))
        try expect(first, second, give: [2500], mayAsk: true)
    }

    // MARK: Dates that move

    @Test func `a notification of a quiet day gives way to the statement's date`() throws {
        let voss = ada.paid(from: "DE21500105170000000011")
        let statement = Reported.camt(53, Reported.numbered("A000000000", [fee, voss]), opening: 0, days: 1...20)
        try expect(Reported.camt(54, [voss.on(14)]), statement, give: [-100, 2500], day: 15)
    }

    @Test func `a notification of a quiet day gives way to a table's date`() throws {
        let notification = Reported.camt(54, [ada.paid(from: "DE21500105170000000011").on(14)])
        try expect(notification, Reported.table([fee, ada, fee.on(19)]), give: [-100, -100, 2500], day: 15)
    }

    @Test func `an MT940 may book a line of the MT942 a day later`() throws {
        try expect(Reported.mt942([ada]), Reported.mt940([ada.on(16)], days: 15...16), give: [2500], day: 16)
    }

    @Test func `an MT940 of the next day alone may book a line of the MT942`() throws {
        try expect(Reported.mt942([ada]), Reported.mt940([ada.on(16)]), give: [2500], mayAsk: true)
    }

    @Test func `a date may move on between two tables`() throws {
        let first = Reported.table([fee.on(14), ada])
        let second = Reported.table([fee.on(14), ada.on(16), ben.on(18)])
        try expect(first, second, give: [-100, 2500, 4000])
    }

    @Test func `a date may move back between two tables`() throws {
        let first = Reported.table([fee, ada.on(16)])
        let second = Reported.table([fee, ada, ben.on(18)])
        try expect(first, second, give: [-100, 2500, 4000])
    }

    @Test func `of two tables with balances the later one dates a line`() throws {
        let first = Reported.table([fee, ada], opening: 0)
        let second = Reported.table([fee, ada.on(16), ben.on(18)], opening: 0, isNewestFirst: true)
        try expect(first, second, give: [-100, 2500, 4000], day: 16)
    }

    @Test func `a line whose date and text both move is not booked twice`() throws {
        let respelt = Reported(day: 16, minor: 2500, name: "VOSS ADA", text: "SEPA CREDIT \(Reported.reference)")
        let second = Reported.table([fee, respelt, ben.on(18)])
        try expect(Reported.table([fee, ada]), second, give: [-100, 2500, 4000], mayAsk: true)
    }

    @Test func `a date may move into the new year`() throws {
        let statement = Reported.camt(53, [fee, ada.on(33)], opening: 0, days: 1...40)
        try expect(Reported.table([fee, ada.on(31)]), statement, give: [-100, 2500], day: 33)
    }

    @Test(arguments: ["2025-12-14T23:30:00Z", "2025-12-14T23:30:00.000+00:00", "2025-12-15T23:30:00"])
    func `a time of booking falls on its day in the account's zone`(time: String) throws {
        let dated = Reported.camt(54, [ada])
        let timed = dated.replacingOccurrences(of: "<Dt>2025-12-15</Dt>", with: "<DtTm>\(time)</DtTm>")
        try #require(timed != dated)
        try expect(timed, Reported.table([ada, lateFee]), give: [-200, 2500], day: 15)
    }

    @Test func `a date that moves by more than a few days never books twice`() throws {
        let files = [Reported.camt(53, [fee, ada], opening: 0), Reported.mt940([fee, ada.on(21), lateFee])]
        for order in [files, [files[1], files[0]]] {
            var books = PaperBooks()
            for file in order { try books.book(file) }
            let gifts: [Int] = books.amounts.filter { $0 > 0 }
            #expect(gifts == [2500])
        }
    }

    // MARK: Pending lines

    @Test func `a pending line is booked once although its date and text change`() throws {
        let header = "Details,Posting Date,Description,Amount,Type,Balance"
        let older = ["DEBIT,12/14/2025,FEE,-1.00,FEE,9.00", "CREDIT,12/13/2025,DEPOSIT,10.00,DEPOSIT,10.00"]
        let pending = "CREDIT,12/15/2025,ADA VOSS \(Reported.reference),25.00,ACH_CREDIT, "
        let posted = "CREDIT,12/16/2025,ADA VOSS \(Reported.reference) ID 1234,25.00,ACH_CREDIT,34.00"
        let first = Reported.lines([header, pending] + older)
        let second = Reported.lines([header, posted] + older)
        try expect(first, second, give: [-100, 1000, 2500])
    }

    @Test(arguments: ["", "Pending"]) func `a line without a balance takes its later date`(mark: String) throws {
        let dues = Reported(day: 13, minor: 4000, name: "Ben Korte", text: "Dues")
        let pending = "2025-12-15,Ada Voss,\(Reported.reference),25.00,\(mark)\r\n"
        let first = Reported.table([fee, dues], opening: 0) + pending
        let second = Reported.table([fee, dues, ada.on(16)], opening: 0)
        try expect(first, second, give: [-100, 2500, 4000], day: 16)
    }

    @Test func `a pending hold that moved the balance is booked once`() throws {
        let start = ["Date,Name,Text,Amount,Status,Balance", "2025-12-02,Bank,Fee,-1.00,Booked,-1.00"]
        let gift = "2025-12-15,Ada Voss,\(Reported.reference),25.00,Booked"
        let held: [String] = ["2025-12-14,Paint Shop,Nails,-3.00,Pending,-4.00", "\(gift),21.00"]
        let posted: [String] = ["\(gift),24.00", "2025-12-16,Paint Shop,Nails,-3.00,Booked,21.00"]
        try expect(Reported.lines(start + held), Reported.lines(start + posted), give: [-300, -100, 2500])
    }

    // MARK: Equal gifts

    @Test func `the running balance tells a second equal gift from the first`() throws {
        let first = Reported.table([fee, ada], opening: 0)
        try expect(first, Reported.table([ada, lateFee], opening: 2400), give: [-200, -100, 2500, 2500])
        try expect(first, Reported.table([ada, lateFee], opening: -100), give: [-200, -100, 2500])
    }

    @Test func `a second equal gift in a later export counts`() throws {
        try expect(Reported.table([fee, ada]), Reported.table([fee, ada, ada]), give: [-100, 2500, 2500])
    }

    @Test func `a second equal gift in a later statement of the day counts`() throws {
        let first = Reported.camt(53, [ada], opening: 0)
        try expect(first, Reported.camt(53, [ada], opening: 2500), give: [2500, 2500])
    }

    @Test func `equal gifts on two days both count`() throws {
        try expect(Reported.camt(54, [ada]), Reported.mt940([ada, ada.on(16)]), give: [2500, 2500])
    }

    @Test func `statements of one day follow each other although a balance comes back`() throws {
        func invoice(_ minor: Int) -> Reported {
            Reported(day: 15, minor: minor, name: "Paint Shop", text: "Invoice 7")
        }
        var books = PaperBooks()
        var balance = 0
        for payment in [ada, invoice(-800), invoice(800), ben, invoice(-4000), cleo] {
            let questions = try books.book(Reported.camt(53, [payment], opening: balance))
            #expect(questions.isEmpty)
            balance += payment.minor
        }
        let expected: [Int] = [-4000, -800, 800, 1000, 2500, 4000]
        #expect(books.amounts == expected)
    }

    /// Books the two files in each order. Nothing but the true amounts may be booked, and each of them must be.
    ///
    /// With `mayAsk` the files leave room for doubt, so a true amount may wait for an operator instead. `day` is that
    /// of the gift of 25.00, where one report is the more trusted.
    private func expect(
        _ first: String, _ second: String, give truth: [Int], mayAsk: Bool = false, day: Int? = nil,
        at location: SourceLocation = #_sourceLocation
    ) throws {
        for isReversed in [false, true] {
            let order: Testing.Comment = isReversed ? "The second file came first" : "The files came in order"
            var books = PaperBooks()
            var questions = try books.book(isReversed ? second : first)
            questions += try books.book(isReversed ? first : second)
            // The later of two tables, booked first, has nothing to show whose account it is of.
            if isReversed { questions.removeAll { $0.hasPrefix("The file names no account") } }
            #expect(questions.isEmpty, order, sourceLocation: location)

            let surplus = remainder(of: books.amounts, without: truth)
            let missing = remainder(of: truth, without: books.amounts)
            let lost = remainder(of: missing, without: books.amountsInDoubt)
            #expect(surplus.isEmpty, order, sourceLocation: location)
            #expect(lost.isEmpty, order, sourceLocation: location)
            if !mayAsk { #expect(books.amountsInDoubt.isEmpty, order, sourceLocation: location) }

            guard let day else { continue }
            let days: [Day] = books.booked.filter { $0.minor == 2500 }.map(\.day)
            #expect(days == [december(day)], order, sourceLocation: location)
        }
    }

    private func remainder(of amounts: [Int], without others: [Int]) -> [Int] {
        var rest = amounts
        for other in others {
            if let index = rest.firstIndex(of: other) { rest.remove(at: index) }
        }
        return rest
    }
}
