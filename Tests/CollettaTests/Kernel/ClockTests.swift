import CollettaAPI
import Formats
import Foundation
import Storage
import Synchronization
import Testing

@testable import Giving
@testable import Identity
@testable import Kernel
@testable import Server

@Suite struct ClockBeliefTests {
    private static let start = World.start.millisecondsSince1970
    private static let year = 365 * 86_400

    /// Each look is an uptime and how wrong the system's clock then is. It gives how wrong the time is, all in seconds.
    private func errors(_ looks: [(Int, Int)], startingWrongBy first: Int = 0) -> [Int] {
        var belief = ClockBelief(system: Self.start + first * 1000)
        var errors: [Int] = []
        for (uptime, error) in looks {
            let right = Self.start + uptime * 1000
            let time = belief.time(system: right + error * 1000, uptime: uptime * 1000)
            errors.append((time - right) / 1000)
        }
        return errors
    }

    @Test(arguments: [31_536_000, -31_536_000, 3600])
    func `a clock that is wrong for three seconds is not followed`(error: Int) {
        #expect(errors([(600, error), (603, error), (604, 0), (1000, error), (1001, 0)]) == [0, 0, 0, 0, 0])
    }

    @Test(arguments: [31_536_000, -7200])
    func `a jump is followed once it has lasted five minutes`(jump: Int) {
        #expect(errors([(600, jump), (899, jump), (900, jump), (901, jump)]) == [0, 0, jump, jump])
    }

    @Test func `a small step is followed at once`() {
        #expect(errors([(1, 30), (2, -20)]) == [30, -20])
    }

    @Test func `a clock that keeps jumping is not followed`() {
        #expect(errors([(600, 5000), (800, 9000), (1000, 5000), (1200, 9000)]) == [0, 0, 0, 0])
    }

    @Test func `a start with the clock ahead is left as quickly as it came`() {
        #expect(errors([(3, 0), (6, 0)], startingWrongBy: Self.year) == [Self.year, 0])
    }
}

@Suite struct ClockTests {
    private func aYearAhead(in world: World, _ meanwhile: () async throws -> Void) async throws {
        await world.pass(days: 365)
        try await meanwhile()
        await world.pass(seconds: 3)
        await world.pass(days: -365)
    }

    @Test(arguments: Backend.all)
    func `polls, housekeeping, lock-outs and quotas resume after the clock was ahead`(backend: Backend) async throws {
        let rail = PollTests.SlowRail()
        try await World.run(backend, live: true, modules: rail.modules) { world in
            let address = "treasurer@example.org"
            let right = SignIn(email: address, password: World.password)
            await world.pass(seconds: 10)
            try await aYearAhead(in: world) {
                for _ in 1...5 { try await world.guest(RequestPasswordReset(email: address)) }
                for _ in 1...5 { _ = await world.guest.refusal(SignIn(email: address, password: "a wrong guess")) }
            }
            #expect(await world.guest.refusal(right) == .lockedOut)
            let vouched = try await world.dispatcher.ownStage.read { try $0.polls.state(of: rail.name).checkedAt }
            #expect(vouched == nil)
            let links = await world.mail(to: address).count { $0.text.contains("reset-password") }

            await world.pass(seconds: 3700)

            #expect(await world.guest.refusal(right) == nil)
            try await world.guest(RequestPasswordReset(email: address))
            let laterLinks = await world.mail(to: address).count { $0.text.contains("reset-password") }
            #expect(laterLinks == links + 1)
            let polled = try await world.dispatcher.ownStage.read { try $0.polls.state(of: rail.name).checkedAt }
            #expect(polled == world.now)
            #expect(try await world.dispatcher.database.read { try $0.lastHousekeeping() } == world.now)
        }
    }

    @Test(arguments: Backend.all)
    func `deliveries and reminders resume too, and a deadline keeps its date`(backend: Backend) async throws {
        try await World.run(backend) { world in
            world.receivers.answer.withLock { $0 = { _ in PostAnswer(status: 429, retryAfterSeconds: 600) } }
            _ = try await world.member("anna", wallet: 100)
            try await aYearAhead(in: world) {
                let anna = try await world.signIn("anna")
                let treasurer = try await world.signIn("treasurer")
                try await treasurer(CreateWebhook(url: "https://hooks.example.org/in", events: [.giftPaid]))
                let pot = try await anna.campaign(deadline: world.now.adding(days: 1))
                try await anna.give(100, to: pot)
                await world.pass()
            }
            #expect(world.receivers.taken().count == 2)

            await world.pass(days: 8)

            #expect(try await world.signIn("anna").notices().contains(.weeklyReminder))
            let due: Timestamp? = try await world.dispatcher.database.read {
                try $0.value("SELECT run_at FROM jobs WHERE kind = 'settle-deadline'")
            }
            #expect(due == World.start.adding(days: 366))
        }
    }

    @Test(arguments: Backend.all)
    func `a retry resumes after its own pause`(backend: Backend) async throws {
        try await World.run(backend) { world in
            try await aYearAhead(in: world) {
                try await world.dispatcher.ownStage.write { try $0.enqueue(SendMail(sealed: Data([0]))) }
            }
            let jobs = try await world.dispatcher.send(ListFailingJobs(), Call(credential: .console)).items
            #expect(jobs.map(\.nextAttemptAt) == [world.now.adding(seconds: 10)])
        }
    }

    @Test(arguments: Backend.all)
    func `a clock that was behind ends no pause of approvals, and no link to object`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let member: ID<Member> = try await world.treasurer(GetMe()).id
            let end = world.now.adding(days: 30)
            let link = try await world.dispatcher.ownStage.write { (context: WriteContext) throws -> String in
                try context.protections.pauseApproval(by: .email, of: member)
                try context.protections.pauseApproval(by: .sms, of: member)
                return try context.links.make(.objection, for: member, mailed: true, until: end).link
            }

            await world.pass(days: -365)
            await world.pass(days: 365)

            let pauses = try await world.dispatcher.ownStage.read { (context: ReadContext) throws -> [Bool] in
                let factors = try context.protections.factors(of: member)
                return [factors.isMailPaused, factors.isSMSPaused]
            }
            #expect(pauses == [true, true])
            let objection = StayOwner(token: linkToken(link))
            #expect(await world.guest.refusal(objection) == nil)
        }
    }

    @Test func `a start with the clock a year ahead ends no campaign`() async throws {
        try await World.run(.sqlite) { world in
            let pot = try await world.treasurer.campaign(deadline: world.now.adding(days: 30))
            await world.pass()
            world.surroundings.now.withLock { $0 = $0.adding(days: 365) }
            let runner = Task { await world.dispatcher.runJobs() }
            // It comes after the deadline's job, so that one has had its turn when this one has.
            try await world.dispatcher.ownStage.write { try $0.enqueue(RemindOfVerdict(pot: pot)) }
            while try await world.dispatcher.database.read({ try $0.hasJob(kind: RemindOfVerdict.kind) }) {
                try await Task.sleep(for: .milliseconds(5))
            }
            runner.cancel()
            await runner.value

            await world.pass(days: -365)

            #expect(try await world.treasurer(GetPot(id: pot)).state == .open)
        }
    }
}
