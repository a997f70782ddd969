import CollettaAPI
import Kernel
import Synchronization
import Testing

@testable import Giving
@testable import Server

@Suite struct PollTests {
    /// Its provider takes a while to answer, and the test says what happens meanwhile.
    final class SlowRail: Rail {
        let name = Provider.Name.bitcoin.rawValue
        let method = GiveToPot.Method.bitcoin
        let meanwhile = Mutex<(@Sendable (Stage) async throws -> Void)?>(nil)

        var schedule: Polling { Polling(name: name, everySeconds: 3600) }
        var modules: [Module] { Module.all + [Module(parts: [.rail(self)])] }

        func start(_ gift: inout GiftRecord, to pot: inout PotRecord, as request: GiveToPot, in context: WriteContext) {
        }

        func polling(in environment: Environment) -> Polling? { schedule }

        func poll(_ poll: Poll, on stage: Stage) async throws -> String? {
            try await meanwhile.withLock { $0.take() }?(stage)
            return nil
        }
    }

    @Test func `a check that another poll overtakes asks again before it answers`() async throws {
        let rail = SlowRail()
        try await World.run(.sqlite, live: true, modules: rail.modules) { world in
            await world.pass(seconds: 10)
            await world.pass(seconds: 10)
            rail.meanwhile.withLock {
                $0 = { stage in _ = try await stage.write { try $0.polls.start(rail.schedule) } }
            }

            let checked = try await world.treasurer(CheckProvider(name: .bitcoin))

            #expect(checked.checkedAt == world.now)
        }
    }

    @Test func `a poll vouches only for the time before it began`() async throws {
        let rail = SlowRail()
        try await World.run(.sqlite, live: true, modules: rail.modules) { world in
            await world.pass(seconds: 10)
            await world.pass(seconds: 10)
            let start = world.now
            rail.meanwhile.withLock {
                $0 = { _ in world.surroundings.now.withLock { $0 = start.adding(seconds: 20) } }
            }

            let checked = try await world.treasurer(CheckProvider(name: .bitcoin))

            #expect(checked.checkedAt == start)
        }
    }
}
