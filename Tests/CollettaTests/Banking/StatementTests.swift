import CollettaAPI
import Formats
import Foundation
import Testing

/// What an import books, and what it recognises as booked before.
@Suite(.serialized) struct StatementTests {
    @Test(arguments: Backend.all) func `what arrived is credited, whether too little, twice or after a cancellation`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (ben, pot) = (try await world.member("ben"), try await world.treasurer.campaign())
            let pledge = try await ben.give(2500, to: pot, by: .bank)
            try await ben(CancelPledge(id: pledge.id))
            let poster = try await ben(GetPotBankTransfer(id: pot)).reference
            let booked = try await world.book(
                world.line(2000, pledge.reference), world.line(2000, pledge.reference), world.line(300, poster),
                world.line(900, ben(GetWallet()).topUp.reference))
            #expect(booked.counts == [.gift: 3, .topUp: 1] && booked.warnings.isEmpty)
            let gift = try await ben(GetGift(id: pledge.id))
            #expect((gift.state, gift.amount.minor, gift.repeated?.minor) == (.paid, 2000, 2000))
            #expect(try await [world.raised(pot), ben.karma(), ben.balance()] == [4300, 40, 900])
        }
    }

    @Test(arguments: Backend.all, [true, false])
    func `overlapping statements book each line once, and equal gifts both count`(backend: Backend, hasIDs: Bool)
        async throws
    {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign()
            let reference = try await world.guest(GetPotBankTransfer(id: pot)).reference
            let lines = (1...3).map { world.line(500, reference, id: hasIDs ? "B\($0)" : "NOTPROVIDED") }
            let first = try await world.statement(Array(lines.prefix(2)), opening: 0)
            #expect(try await world.book(first).counts == [.gift: 2])
            #expect(try await world.book(first).counts == [.alreadyBooked: 2])
            let whole = try await world.book(world.statement(lines, opening: 0))
            #expect(whole.counts == [.gift: 1, .alreadyBooked: 2] && whole.warnings.isEmpty)
            #expect(try await world.raised(pot) == 1500)
        }
    }

    @Test(arguments: Backend.all) func `two previews of one file, confirmed at once, book it once`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let upload = UploadStatement(file: try await world.statement((1...300).map { world.line($0, "x") }))
            let ids = try await [world.treasurer(upload).id, world.treasurer(upload).id]
            #expect(try await world.books().bank.minor == 0, "A preview books nothing")
            try await withThrowingDiscardingTaskGroup { group in
                for id in ids + ids { group.addTask { try await world.treasurer(ConfirmStatement(id: id)) } }
            }
            #expect(try await world.books().bank.minor == 300 * 301 / 2)
        }
    }

    @Test(arguments: Backend.all) func `a bank that numbers its lines anew in each file loses no gift`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign()
            for _ in 1...2 {
                try await world.book(world.line(500, world.guest.give(500, to: pot, by: .bank).reference, id: "1"))
            }
            #expect(try await world.raised(pot) == 1000)
        }
    }

    @Test(arguments: Backend.all, [(true, "E1"), (true, "other"), (false, "E1"), (false, "other")])
    func `a batch total and its parts are the same money, in either order`(
        backend: Backend, order: (partsFirst: Bool, totalID: String)
    ) async throws {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign()
            let reference = try await world.guest(GetPotBankTransfer(id: pot)).reference
            let parts = Camt.file(
                kind: 54,
                Camt.entry("30.00", id: "E1", Camt.detail("10.00", reference), Camt.detail("20.00", reference)))
            let total = Camt.file(kind: 53, Camt.entry("30.00", id: order.totalID, Camt.batch(of: 2)))
            for file in order.partsFirst ? [parts, total, parts, total] : [total, parts, total, parts] {
                try await world.book(file)
            }
            let books = try await world.books()
            #expect(try await [books.bank.minor, books.waitingLines, world.raised(pot)] == [3000, 0, 3000])
        }
    }

    @Test(arguments: Backend.all) func `a notification and its statement may use different ids`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            try await world.book(
                Camt.file(
                    kind: 54, Camt.entry("10.00", id: "N1", Camt.detail(nil, "For the boat", name: "Example, Anna"))))
            let statement = Camt.file(
                kind: 53, Camt.entry("10.00", id: "S2", Camt.detail(nil, "For the boat", name: "Ben Sample")),
                Camt.entry("10.00", id: "S1", Camt.detail(nil, "SEPA for the bo at", name: "ANNA EXAMPLE")))
            let booked = try await world.book(statement)
            #expect(
                booked.lines.map { "\($0.verdict) \($0.name ?? "")" } == [
                    "unmatched Ben Sample", "alreadyBooked ANNA EXAMPLE",
                ])
        }
    }

    @Test(arguments: Backend.all) func `a doubtful line waits outside the books for the operator`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign()
            let entry = Camt.entry(
                "10.00", Camt.detail(nil, try await world.guest(GetPotBankTransfer(id: pot)).reference))
            try await world.book(Camt.file(kind: 54, id: "morning", entry))
            #expect(try await world.book(Camt.file(kind: 54, id: "evening", entry)).counts == [.doubtful: 1])
            #expect(try await world.book(Camt.file(kind: 54, id: "evening", entry)).counts == [.alreadyBooked: 1])
            let line = try await world.lastLine()
            #expect(try await world.books().bank.minor == 1000 && line.resembles != nil)
            try await world.treasurer(DecideDoubtfulLine(id: line.id, isDuplicate: false))
            #expect(await world.treasurer.refusal(DecideDoubtfulLine(id: line.id, isDuplicate: false)) == .wrongState)
            #expect(try await world.book(Camt.file(kind: 53, entry, entry)).counts == [.alreadyBooked: 2])
            #expect(try await world.raised(pot) == 2000)
        }
    }

    @Test(arguments: Backend.all) func `early lines are skipped and a gap is named`(backend: Backend) async throws {
        try await World.run(backend, live: true, openingBalance: 5000) { world in
            let early = world.line(700, "old", day: Day("2026-12-31"))
            let first = try await world.book(world.statement([early, world.line(100, "new")], opening: 4300))
            #expect(first.counts == [.beforeStartDate: 1, .unmatched: 1] && first.warnings.isEmpty)
            await world.pass(days: 10)
            #expect(
                try await world.book(world.statement([world.line(100, "later")], opening: 6000)).warnings == [
                    "At the end of 14 Jan 2027 the bank has €61, but the books have €52.",
                    "No statement has been booked for the days from 5 Jan 2027 to 13 Jan 2027.",
                ])
            var account = try await world.treasurer(GetSettings()).bankAccount
            account.startDate = Day("2026-12-01")
            #expect(await world.treasurer.refusal(UpdateSettings(bankAccount: account)) == .wrongState)
        }
    }

    @Test func `another account's or currency's statement is refused by name`() async throws {
        try await World.run(.sqlite) { world in
            let files = [
                (Camt.file(account: World.payer, Camt.entry("1")), World.payer),
                (Camt.file(Camt.entry("1", currency: "CHF")), "CHF"),
            ]
            for (file, name) in files {
                let problem = await world.treasurer.problem(UploadStatement(file: file))
                #expect(problem?.code == .foreignStatement && problem?.message.description.contains(name) == true)
            }
            #expect(
                await world.treasurer.refusal(
                    UploadStatement(file: Camt.file(account: "37040044/532013000", Camt.entry("1")))) == nil)
        }
    }
}
