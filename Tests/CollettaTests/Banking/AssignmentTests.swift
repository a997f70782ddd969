import CollettaAPI
import Storage
import Testing

@testable import Kernel

@Suite(.serialized) struct AssignmentTests {
    @Test(arguments: Backend.all) func `an unmatched line is split among accounts, and each part can be undone`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (ben, pot) = (try await world.member("ben"), try await world.treasurer.campaign())
            try await world.book(world.line(1000, "for the new boat"))
            var line = try await world.lastLine()
            #expect(line.suggestions.map(\.destination) == [Destination(kind: .pot, id: pot.description)])
            try await world.assign(line, to: .pot, pot, minor: 400)
            try await world.assign(line, to: .wallet, "ben", minor: 300)
            try await world.assign(line, to: .ownMoney, minor: 200)
            await #expect(throws: Problem.self) { try await world.assign(line, to: .sender, minor: 101) }
            line = try await world.assign(line, to: .sender)
            var books = try await world.books()
            #expect(
                try await [world.raised(pot), ben.balance(), books.ownMoney.minor, books.refundsOwed.minor] == [
                    400, 300, 200, 100,
                ])
            #expect(line.state == .assigned && books.waitingLines == 0)

            for assignment in line.assignments { try await world.treasurer(ReverseAssignment(id: assignment.id)) }
            #expect(await world.treasurer.refusal(ReverseAssignment(id: line.assignments[0].id)) == .wrongState)
            books = try await world.books()
            #expect(
                [books.unmatched, books.walletsAndPots, books.ownMoney, books.refundsOwed].map(\.minor) == [
                    1000, 0, 0, 0,
                ])
            #expect(try await world.guest(GetPot(id: pot)).givers == 0)
        }
    }

    @Test(arguments: Backend.all) func `a mistyped reference is suggested but never booked`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let pledge = try await world.guest.give(2500, to: world.treasurer.campaign(), by: .bank)
            let mistyped = pledge.reference.dropLast() + (pledge.reference.hasSuffix("0") ? "1" : "0")
            #expect(try await world.book(world.line(2400, String(mistyped))).counts == [.unmatched: 1])
            let suggestion = try await world.lastLine().suggestions.first
            #expect(suggestion?.reason == .similarReference && suggestion?.destination.id == pledge.id.description)
        }
    }

    @Test(arguments: Backend.all) func `undoing the booking that fulfilled a campaign opens it again`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign(goal: 2000, allOrNothing: true)
            let pledge = try await world.guest.give(500, to: pot, by: .bank)
            try await world.book(world.line(2000, pledge.reference))
            #expect(try await world.guest(GetPot(id: pot)).state == .fulfilled)
            try await world.treasurer(ReverseAssignment(id: world.lastLine().assignments[0].id))
            let gift = try await world.guest(GetGift(id: pledge.id, key: pledge.key))
            #expect(
                try await (gift.state, gift.amount.minor, world.guest(GetPot(id: pot)).state) == (.pending, 500, .open))
        }
    }

    @Test(arguments: Backend.all) func `late money goes back, and a statement settles the refund`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (ben, pot) = (try await world.member("ben"), try await world.treasurer.campaign())
            let (guests, bens) = (
                try await world.guest.give(700, to: pot, by: .bank), try await ben.give(300, to: pot, by: .bank)
            )
            let (poster, closingDay) = (try await ben(GetPotBankTransfer(id: pot)).reference, world.today)
            try await world.treasurer(ClosePot(id: pot))
            await world.pass(days: 1)
            let booked = try await world.book(
                world.line(50, poster, day: closingDay), world.line(60, poster), world.line(700, guests.reference),
                world.line(300, bens.reference))
            #expect(booked.counts == [.gift: 1, .returned: 3])
            #expect(try await [world.raised(pot), ben.balance(), ben.karma()] == [50, 300, 0])
            #expect(try await world.guest(GetGift(id: guests.id, key: guests.key)).refundOwed == cents(700))

            let refund = try #require(try await world.treasurer(ListOwedRefunds()).items.first)
            #expect((refund.account, refund.amount.minor) == (World.payer, 700))
            #expect(
                try await world.book(world.line(-700, refund.reference, id: "1"), world.line(-60, "by hand", id: "2"))
                    .counts == [.refundPayment: 1, .unmatched: 1])
            let line = try await world.lastLine()
            try await world.treasurer(
                AssignBankLine(
                    id: line.id,
                    destination: #require(
                        line.suggestions.first { $0.reason == .sameAmount || $0.destination.kind == .refund }
                    ).destination))
            #expect(try await world.books().refundsOwed.minor == 0)
        }
    }

    @Test(arguments: Backend.all) func `only the bank taking a gift back can leave a debt`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (anna, locked) = (
                try await world.member("anna"), try await world.treasurer.campaign(allOrNothing: true)
            )
            let pot = try await anna.campaign()
            let pledge = try await world.guest.give(1000, to: pot, by: .bank)
            try await world.book(world.line(1000, pledge.reference, id: "first"), world.line(-1100, "Oars", from: nil))
            let spending = try await world.lastLine()
            func refusal(_ id: ID<Pot>) async -> ProblemCode? {
                await world.treasurer.refusal(
                    AssignBankLine(id: spending.id, destination: Destination(kind: .pot, id: id.description)))
            }
            #expect(await [refusal(locked), refusal(pot)] == [.wrongState, .insufficientFunds])
            try await world.assign(spending, to: .pot, pot, minor: 800)
            #expect(await anna.refusal(RefundGift(id: pledge.id)) == .insufficientFunds)

            #expect(
                try await world.book(world.line(-1000, pledge.reference, isReversal: true)).counts == [.unmatched: 1])
            let reversal = try await world.lastLine()
            try await world.treasurer(AssignBankLine(id: reversal.id, destination: reversal.suggestions[0].destination))
            #expect(try await [world.raised(pot), anna.karma(), world.books().debts.minor] == [0, 0, 800])
            #expect(
                try await world.book(world.line(1000, pledge.reference, id: "again", isReversal: true)).counts == [
                    .unmatched: 1
                ])
        }
    }

    @Test(arguments: Backend.all) func `money that returns to a deleted campaign goes on to its givers`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let (ben, pot) = (try await world.member("ben", wallet: 1000), try await world.treasurer.campaign())
            try await ben.give(1000, to: pot)
            try await world.book(world.line(-400, "Oars"))
            let line = try await world.assign(world.lastLine(), to: .pot, pot)
            try await world.treasurer(DeletePot(id: pot))
            #expect(try await ben.balance() == 600)
            try await world.treasurer(ReverseAssignment(id: line.assignments[0].id))
            #expect(try await ben.balance() == 1000)
        }
    }

    @Test(arguments: Backend.all) func `verification notices each figure that was tampered with`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let (ben, pot) = (try await world.member("ben", wallet: 1000), try await world.treasurer.campaign())
            try await ben.give(500, to: pot)
            try await world.book(world.line(300, "x"))
            try await world.assign(world.lastLine(), to: .sender, minor: 100)
            let figures: [(SQL, SQL)] = [
                ("accounts", "balance"), ("accounts", "held"), ("pots", "raised"), ("gifts", "amount"),
                ("karma", "given"), ("karma", "received"),
                ("refunds", "amount"), ("bank_lines", "amount"), ("bank_lines", "unassigned"),
                ("assignments", "amount"),
                ("bank_accounts", "opening_balance"), ("account_days", "net"),
            ]
            for (table, column) in figures {
                for change in [1, -1] {
                    try await world.dispatcher.database.write {
                        try $0.execute("UPDATE \(table) SET \(column) = \(column) + \(change)")
                    }
                    #expect(try await world.treasurer(VerifyBooks()).holds == (change == -1), "\(table) \(column)")
                }
            }
        }
    }
}
