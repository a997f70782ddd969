import CollettaAPI
import Foundation
import Testing

/// An all-or-nothing campaign of 100 that ends in an hour, with 50 paid and 50 pledged.
@Suite(.serialized) struct VerdictTests {
    private func scenario(_ backend: Backend, _ body: (World, ID<Pot>, _ pledge: Gift) async throws -> Void)
        async throws
    {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign(
                goal: 100, deadline: world.now.adding(seconds: 3600), allOrNothing: true)
            try await world.member("ben", wallet: 50).give(50, to: pot)
            try await body(world, pot, world.guest.give(50, to: pot, by: .bank))
        }
    }

    @Test(arguments: Backend.all) func `a statement from before the deadline, or after a gap, settles nothing`(
        backend: Backend
    ) async throws {
        try await scenario(backend) { world, pot, pledge in
            let lastDay = world.today
            try await world.book(world.statement([], through: lastDay))
            await world.pass(days: 3)
            try await world.book(world.statement([], opening: 50))
            #expect(try await world.guest(GetPot(id: pot)).state == .open)
            try await world.book(world.statement([world.line(50, pledge.reference, day: lastDay)], through: lastDay))
            #expect(try await world.guest(GetPot(id: pot)).state == .fulfilled)
        }
    }

    @Test(arguments: Backend.all) func `a later export without balances does not speak for the last day`(
        backend: Backend
    ) async throws {
        try await scenario(backend) { world, pot, _ in
            try await world.book(world.statement([]))
            await world.pass(days: 3)
            try await world.book(Data("Date,Text,Amount\n2027-01-05,Fee,-0.10\n".utf8))
            #expect(try await world.guest(GetPot(id: pot)).state == .open)
        }
    }

    @Test(arguments: Backend.all) func `a batch's total may hold the missing gift`(backend: Backend) async throws {
        try await scenario(backend) { world, pot, pledge in
            await world.pass(days: 2)
            let period = "<FrToDt><FrDtTm>2027-01-04T00:00:00</FrDtTm><ToDtTm>2027-01-05T23:59:59</ToDtTm></FrToDt>"
            try await world.book(Camt.file(head: period, Camt.entry("0.80", id: "E1", Camt.batch(of: 2))))
            #expect(
                try await world.treasurer(ListWaitingVerdicts()).items.first?.reason.hasPrefix("Bank lines") == true)
            let parts = Camt.entry("0.80", id: "E1", Camt.detail("0.50", pledge.reference), Camt.detail("0.30", "b"))
            try await world.book(Camt.file(kind: 54, parts))
            #expect(try await world.guest(GetPot(id: pot)).state == .fulfilled)
        }
    }

    @Test(arguments: Backend.all) func `a gift that the bank moves to before the deadline counts`(backend: Backend)
        async throws
    {
        try await scenario(backend) { world, pot, pledge in
            let lastDay = world.today
            await world.pass(days: 2)
            let late = Camt.file(kind: 54, Camt.entry("0.50", day: "2027-01-05", Camt.detail(nil, pledge.reference)))
            #expect(try await world.book(late).counts == [.returned: 1])
            try await world.book(world.statement([world.line(50, pledge.reference, day: lastDay)], opening: 0))
            #expect(try await world.guest(GetPot(id: pot)).state == .fulfilled)
            #expect(try await world.books().refundsOwed.minor == 0)
        }
    }

    @Test(arguments: Backend.all) func `the operator gets time to assign a garbled payment, and to correct that`(
        backend: Backend
    ) async throws {
        try await scenario(backend) { world, pot, pledge in
            await world.pass(seconds: 7200)
            try await world.book(world.line(50, "no reference"))
            let line = try await world.assign(world.lastLine(), to: .pot, pot)
            await world.pass(days: 30)
            try await world.treasurer(ReverseAssignment(id: line.assignments[0].id))
            await world.pass(days: 6)
            try await world.assign(line, to: .gift, pledge.id)
            #expect(try await world.guest(GetPot(id: pot)).state == .fulfilled)
        }
    }

    @Test(arguments: Backend.all) func `a transfer made before the goal was reached still counts`(backend: Backend)
        async throws
    {
        try await scenario(backend) { world, pot, pledge in
            let sentOn = world.today
            try await world.treasurer(RecordGift(id: pot, amount: cents(50), method: .cash))
            await world.pass(days: 2)
            try await world.book(world.line(50, pledge.reference, day: sentOn))
            #expect(try await world.raised(pot) == 150)
        }
    }

    @Test(arguments: Backend.all) func `a goal that was met by the poster is met, however late the statement comes`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign(
                goal: 100, deadline: world.now.adding(days: 1), allOrNothing: true)
            let transfer = world.line(100, try await world.guest(GetPotBankTransfer(id: pot)).reference)
            await world.pass(days: 45)
            #expect(try await world.guest(GetPot(id: pot)).state == .open)
            try await world.book(transfer)
            #expect(try await world.guest(GetPot(id: pot)).state == .fulfilled)
        }
    }

    @Test(arguments: Backend.all) func `a pot that nobody can have sent a transfer to ends at its deadline`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign(deadline: world.now.adding(days: 1), allOrNothing: true)
            await world.pass(days: 1)
            #expect(try await world.guest(GetPot(id: pot)).state == .unfulfilled)
        }
    }

    @Test(arguments: Backend.all) func `the operator is reminded of a waiting verdict until they end the wait`(
        backend: Backend
    ) async throws {
        try await scenario(backend) { world, pot, _ in
            for _ in 1...8 { await world.pass(days: 1) }
            #expect(await world.mail(to: "treasurer@example.org").count { $0.text.contains("verdict") } == 3)
            #expect(try await world.treasurer(ListWaitingVerdicts()).items.map(\.pot.id) == [pot])
            try await world.treasurer(EndVerdictWait(id: pot))
            #expect(try await world.guest(GetPot(id: pot)).state == .unfulfilled)
            await world.pass(days: 9)
            #expect(await world.mail(to: "treasurer@example.org").count { $0.text.contains("verdict") } == 3)
            #expect(await world.treasurer.refusal(EndVerdictWait(id: pot)) == .wrongState)
        }
    }

    @Test(arguments: Backend.all, [true, false]) func `a pot fails once the bank has accounted for its last day`(
        backend: Backend, byStatement: Bool
    ) async throws {
        try await scenario(backend) { world, pot, _ in
            let lastDay = world.today
            await world.pass(days: 2)
            if byStatement {
                try await world.book(world.statement([]))
            } else {
                try await world.treasurer(DeclareQuietDays(from: lastDay, through: lastDay))
            }
            await world.pass()
            #expect(try await world.guest(GetPot(id: pot)).state == .unfulfilled)
        }
    }

    @Test(arguments: Backend.all) func `an owner cannot reach the goal with a gift and then take it back`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna", wallet: 120)
            let gift = try await anna.give(120, to: anna.campaign(goal: 100, allOrNothing: true))
            #expect(await anna.refusal(RefundGift(id: gift.id, amount: cents(21))) == .termsLocked)
            #expect(await anna.refusal(RefundGift(id: gift.id, amount: cents(20))) == nil)
        }
    }
}
