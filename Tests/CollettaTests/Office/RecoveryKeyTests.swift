import CollettaAPI
import Testing

@Suite struct RecoveryKeyTests {
    @Test(arguments: Backend.all)
    func `on a password alone a new key waits two days, and the password's owner is warned`(backend: Backend)
        async throws
    {
        try await World.run(backend, live: true) { world in
            await world.pass(seconds: 1)
            let thief = try await world.signIn("treasurer")
            let confirmation = ConfirmRecoveryKey(key: try await thief(CreateRecoveryKey()).key)
            #expect(try await thief(GetBackups()).recoveryKeyWaitsUntil == world.now.adding(days: 2))

            await world.pass(days: 2, seconds: -1)
            #expect(await thief.refusal(confirmation) == .wrongState)
            #expect(try await world.treasurer(GetBackups()).hasRecoveryKey == false)
            #expect(try await world.treasurer.notices().contains(.backupAccess))

            await world.pass(seconds: 1)
            #expect(try await thief(GetBackups()).recoveryKeyWaitsUntil == nil)
            try await thief(confirmation)
            #expect(try await world.treasurer(GetBackups()).hasRecoveryKey)
        }
    }

    @Test func `a key from the sign-in of the set-up link works at once, and ends one that waits`() async throws {
        try await World.run(.sqlite, live: true) { world in
            await world.pass(seconds: 1)
            let thief = try await world.signIn("treasurer")
            let stolen = try await thief(CreateRecoveryKey()).key

            let own = try await world.treasurer(CreateRecoveryKey()).key
            try await world.treasurer(ConfirmRecoveryKey(key: own))

            await world.pass(days: 2)
            #expect(await thief.refusal(ConfirmRecoveryKey(key: stolen)) == .wrongState)
        }
    }
}
