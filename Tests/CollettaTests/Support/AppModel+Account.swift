import CollettaAPI
import Testing

@testable import CollettaModels

extension AppModel {
    /// Pairs the phone as the member's first device.
    func becomeDevice(of member: Caller) async throws {
        let pairing = PairingModel(self, link: nil)
        pairing.acceptsTerms = true
        await pairing.start()
        pairing.code = try await member.lastCode()
        await pairing.validate()
        try #require(pairing.step == .paired)
    }

    /// Runs a step that needs approval, and signs that in the sheet.
    func approveInSheet(_ step: @escaping @MainActor () async -> Void) async throws {
        let running = Task { await step() }
        let shown = try await sheet()
        try #require(shown.maySign)
        await shown.decide(.accept)
        await running.value
    }

    func choosePIN(_ pin: String) async throws {
        let model = PINModel(self)
        model.newPIN = pin
        model.pinAgain = pin
        if isPaired { try await approveInSheet { await model.save() } } else { await model.save() }
        try #require(hasPIN)
    }

    @discardableResult
    func typePIN(_ pin: String) async -> UnlockModel {
        let model = UnlockModel(self)
        model.pin = pin
        await model.unlock()
        return model
    }

    func typePassword(of username: String) async {
        let model = WelcomeModel(self)
        model.email = "\(username)@example.org"
        model.password = World.password
        await model.submit()
    }
}
