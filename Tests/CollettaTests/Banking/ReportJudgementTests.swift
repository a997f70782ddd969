import CollettaAPI
import Testing

@testable import Banking

/// What a report's balances and days prove against the books, and what they leave to an operator.
struct ReportJudgementTests {
    private let fee = Reported(day: 2, minor: -100, name: "Bank", text: "Fee")
    private let ada = Reported(day: 15, minor: 2500, name: "Ada Voss")
    private let ben = Reported(day: 15, minor: 4000, name: "Ben Korte")

    @Test func `a file that is booked again adds nothing`() throws {
        let files = [
            Reported.camt(53, [fee, ada], opening: 0), Reported.camt(54, [fee, ada]), Reported.table([fee, ada]),
        ]
        for file in files {
            var books = PaperBooks()
            try books.book(file)
            let questions = try books.book(file)
            #expect(questions.isEmpty)
            #expect(books.amounts == [-100, 2500])
            #expect(books.amountsInDoubt.isEmpty)
        }
    }

    @Test func `lines from before the start date stay out`() throws {
        var books = PaperBooks(startDate: december(10))
        let questions = try books.book(Reported.camt(53, [fee, ada], opening: 100))
        #expect(questions.isEmpty)
        #expect(books.amounts == [2500])
    }

    @Test func `a line that a covered day lacks is in doubt, and only once`() throws {
        var books = PaperBooks()
        let notification = Reported.camt(54, [ben])
        try books.book(Reported.table([fee, ada, fee.on(22)]))
        try books.book(notification)
        try books.book(notification)
        #expect(books.amounts == [-100, -100, 2500])
        #expect(books.amountsInDoubt == [4000])
    }

    @Test func `a doubt ends when a statement with balances brings its payment`() throws {
        var books = PaperBooks()
        try books.book(Reported.table([fee, ada, fee.on(22)]))
        try books.book(Reported.camt(54, [ben]))
        try books.book(Reported.camt(53, [fee, ada, ben, fee.on(22)], opening: 0, days: 1...31))
        let expected: [Int] = [-100, -100, 2500, 4000]
        #expect(books.amounts == expected)
        #expect(books.amountsInDoubt.isEmpty)
    }

    @Test func `a doubt ends when a statement with balances does without its payment`() throws {
        var books = PaperBooks()
        try books.book(Reported.table([fee, ada, fee.on(22)]))
        try books.book(Reported.camt(54, [ben]))
        try books.book(Reported.camt(53, [fee, ada, fee.on(22)], opening: 0, days: 1...31))
        #expect(books.amounts == [-100, -100, 2500])
        #expect(books.amountsInDoubt.isEmpty)
    }

    @Test func `an opening balance that does not follow from the day before is questioned`() throws {
        var books = PaperBooks()
        try books.book(Reported.camt(53, [fee], opening: 0, days: 1...10))
        let questions = try books.book(Reported.camt(53, [ada], opening: 900, days: 11...20))
        let question = try #require(questions.first)
        #expect(question.hasPrefix("The file starts 2025-12-11 with 9.00 EUR, but the books have -1.00 EUR then"))
    }

    @Test func `a gap before a statement explains its opening balance`() throws {
        var books = PaperBooks()
        try books.book(Reported.camt(53, [fee], opening: 0, days: 1...10))
        let questions = try books.book(Reported.camt(53, [ada], opening: 900, days: 12...20))
        #expect(questions.isEmpty)
        #expect(books.amounts == [-100, 2500])
    }

    @Test func `a closing balance that does not lead to the next statement is questioned`() throws {
        var books = PaperBooks()
        try books.book(Reported.camt(53, [ada], opening: 900, days: 11...20))
        let questions = try books.book(Reported.camt(53, [fee], opening: 0, days: 1...10))
        let question = try #require(questions.first)
        #expect(question.hasPrefix("The file ends with -1.00 EUR on 2025-12-10, which does not lead to the 9.00 EUR"))
    }

    @Test func `a statement that lacks a line of its days is questioned`() throws {
        var books = PaperBooks()
        try books.book(Reported.camt(54, [ben]))
        let questions = try books.book(Reported.camt(53, [fee, ada], opening: 0, days: 1...31))
        let question = try #require(questions.first)
        #expect(question.hasPrefix("The file lacks 1 line that the books have in its days: 40.00 EUR on 2025-12-15."))
    }

    @Test func `a table that neither names the account nor follows from the books is questioned`() throws {
        var books = PaperBooks()
        let questions = try books.book(Reported.table([fee, ada], opening: 900))
        let question = try #require(questions.first)
        #expect(question.hasPrefix("The file names no account"))
    }
}
