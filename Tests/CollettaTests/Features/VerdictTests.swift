import CollettaAPI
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

    @Test(arguments: Backend.all) func `the wait for a statement counts from a deadline that was brought forward`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let pot = try await world.treasurer.campaign(deadline: world.now.adding(days: 60), allOrNothing: true)
            try await world.treasurer(UpdatePot(id: pot, deadline: world.now.adding(days: 10)))
            try await world.guest.give(50, to: pot, by: .bank)
            await world.pass(days: 11)
            #expect(try await world.guest(GetPot(id: pot)).state == .open)
            await world.pass(days: 7)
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
