import CollettaAPI
import Foundation
import Testing

@Suite(.serialized) struct ClubAccountTests {
    @Test(arguments: Backend.all) func `a move pairs up, and is neither income nor spending`(backend: Backend)
        async throws
    {
        try await World.run(backend, openingBalance: 10_000) { world in
            _ = try await world.addAccount("Savings", iban: World.savingsIBAN, opening: 500)
            try await world.book(
                on: World.iban, world.line(-4000, "Reserve", by: "Example Club", account: World.savingsIBAN))
            #expect(try await world.books().inTransit == cents(4000))
            // This bank names no account.
            try await world.book(on: World.savingsIBAN, world.line(4000, "Transfer", by: nil))
            try await world.acceptSure()

            #expect(try await world.lastLine().assignments.first?.pairedLine != nil)
            let report = try await world.report()
            #expect(report.accounts.map(\.closing.minor) == [6000, 4500])
            #expect(
                [report.opening, report.closing, report.totalIncome, report.totalSpending].map(\.minor) == [
                    10_500, 10_500, 0, 0,
                ])
        }
    }

    @Test func `equal lines on two accounts are two payments`() async throws {
        try await World.run(.sqlite) { world in
            _ = try await world.addAccount("Savings", iban: World.savingsIBAN)
            for iban in [World.iban, World.savingsIBAN] {
                #expect(
                    try await world.book(on: iban, world.line(100, "Interest", by: "Bank")).counts == [.unmatched: 1])
            }
            #expect(try await world.treasurer(ListBankAccounts()).items.map(\.balance.minor) == [100, 100])
        }
    }

    @Test func `a file that names no account raises a question, unless one is chosen`() async throws {
        try await World.run(.sqlite) { world in
            let payPal = try await world.addAccount("PayPal")
            let file = Data(
                "Date,Name,Description,Amount\n2027-01-03,Anna,Gift,15.00\n2027-01-03,Shop,Oars,-2.50\n".utf8)
            #expect(try await world.treasurer(UploadStatement(file: file)).state == .unclear)
            let chosen = try await world.treasurer(UploadStatement(file: file, account: payPal))
            try await world.treasurer(ConfirmStatement(id: chosen.id))
            #expect(try await world.treasurer(ListBankAccounts()).items.map(\.balance.minor) == [0, 1250])
            #expect(try await world.treasurer(GetStatementFile(id: chosen.id)).content == file)
            #expect(
                await world.treasurer.refusal(UploadStatement(file: Camt.file(Camt.entry("1")), account: payPal))
                    == .foreignStatement)

            let main = try #require(try await world.treasurer(ListBankAccounts()).items.first)
            let copy = try await world.treasurer(CopyStatement(id: chosen.id, account: main.id))
            #expect(copy.questions?.first == "2 lines of this file are booked on another account already.")
        }
    }

    @Test(arguments: Backend.all)
    func `after a change of bank, a reference works on both accounts, and a verdict waits for both`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign(deadline: world.now.adding(seconds: 3600), allOrNothing: true)
            let pledge = try await world.guest.give(100, to: pot, by: .bank)
            try await world.treasurer(MakeAccountMain(id: world.addAccount("New bank", iban: World.savingsIBAN)))
            #expect(try await world.guest(GetPotBankTransfer(id: pot)).iban == World.savingsIBAN)
            for iban in [World.iban, World.savingsIBAN] {
                try await world.book(on: iban, world.line(100, pledge.reference))
            }
            #expect(try await world.raised(pot) == 200)

            await world.pass(days: 1)
            for (iban, state) in [(World.savingsIBAN, Pot.State.open), (World.iban, .unfulfilled)] {
                try await world.book(on: iban)
                #expect(try await world.treasurer(GetPot(id: pot)).state == state)
            }
        }
    }
}
