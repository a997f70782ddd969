import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct UnsettledStepTests {
    @Test func `a transfer whose reply was lost pays once, though the sign-in ends before its repeat`() async throws {
        try await World.serve { world, server in
            let web = try await world.member("anna", wallet: 500)
            let phone = TestPhone()
            let app = await phone.launch(at: server, as: try await world.signIn("anna"))
            let transfer = SendTransfer(to: "treasurer", amount: cents(100))

            phone.network.fail(.lostReply)
            _ = try? await app.send(transfer)
            try await web(EndOtherSessions())
            _ = try? await app.send(transfer)
            #expect(app.stage == .signedOut)
            await app.typePassword(of: "anna")
            try await app.send(transfer)

            #expect(try await web.balance() == 400)
        }
    }

    @Test func `the same input is a new step a day after its last try`() {
        var steps = UnsettledSteps()
        let step = UnsettledSteps.Step(member: nil, input: Data([1]))
        let start = ContinuousClock.now

        let first = steps.key(for: step, at: start)
        let repeated = steps.key(for: step, at: start + .seconds(23 * 3600))
        let later = steps.key(for: step, at: start + .seconds(47 * 3600))

        #expect(repeated == first)
        #expect(later != first)
    }
}
