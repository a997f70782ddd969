import CollettaAPI
import CollettaClient
import CollettaKit
import Foundation
import Synchronization
import Testing

/// An app that uses the library, on a stand-in for the phone. It tries each call three times, without a pause.
struct BankApp {
    static let pin = "1111"

    let server: URL
    let phone = StandInPhone()
    let network = FaultyTransport()
    let colletta: Colletta

    init(_ server: URL) {
        var settings = Colletta.Settings()
        settings.language = "en"
        settings.retryPauses = [.zero, .zero]
        settings.transport = network
        self.server = server
        colletta = Colletta(server: server, phone: phone.parts, settings: settings)
    }

    static func signedIn(as member: Caller, at server: URL) async throws -> BankApp {
        let app = BankApp(server)
        let user = try await member(GetMe()).username + "@example.org"
        try await app.colletta.login.registerUser(RequestAppCode(user: user))
        let code = try await member.lastCode()
        try await app.colletta.login.activateUser(ActivateApp(user: user, otp: code, pin: pin, pinAgain: pin))
        try await app.colletta.login.login(SignInWithPIN(user: user, pin: pin))
        return app
    }

    func pairingLink(for member: Caller) async throws -> String {
        let started = try await colletta.login.startPairing(StartPairing(termsAccepted: true))
        let code = try await member.lastCode()
        let validated = try await colletta.login.validatePairing(ValidatePairing(id: started.id, code: code))
        let token = try #require(validated.token)
        return "\(server.absoluteString)/register?payload=\(token)"
    }

    /// For a call that this same phone approves.
    func deciding(_ decision: Approval.Decision) -> CallOptions {
        let colletta = self.colletta
        return CallOptions(onApproval: { approval in
            do {
                try await colletta.decide(approval, decision, reason: "Approve")
            } catch {
                Issue.record(error)
                _ = try? await colletta.login.withdrawApproval(WithdrawApproval(id: approval.id, key: approval.key))
            }
        })
    }
}

/// The Keychain, the user's check and the Secure Enclave, with real P-256 keys.
final class StandInPhone: SecretStore, BiometricVault, SigningKeys {
    struct State: Sendable {
        var secrets: [String: String] = [:]
        var token: String?
        var signers: [Data: SoftwareSigner] = [:]
        var storeFailure: (any Error)?
        var checkFailure: (any Error)?
    }

    private let guarded = Mutex(State())

    var state: State { guarded.withLock { $0 } }
    var parts: PhoneParts { PhoneParts(store: self, vault: self, keys: self) }

    func failStore(with error: (any Error)?) { guarded.withLock { $0.storeFailure = error } }
    func failCheck(with error: (any Error)?) { guarded.withLock { $0.checkFailure = error } }

    func secret(_ name: String) throws -> String? {
        if let error = state.storeFailure { throw error }
        return state.secrets[name]
    }

    func setSecret(_ name: String, to value: String?) throws {
        if let error = state.storeFailure { throw error }
        guarded.withLock { $0.secrets[name] = value }
    }

    func checkUser(reason: String) throws {
        if let error = state.checkFailure { throw error }
    }

    func keep(_ token: String) { guarded.withLock { $0.token = token } }
    func forget() { guarded.withLock { $0.token = nil } }

    func token(reason: String) throws -> String? {
        try checkUser(reason: reason)
        return state.token
    }

    func makeKey() throws -> SigningKey {
        let signer = try SoftwareSigner()
        guarded.withLock { $0.signers[signer.publicKey] = signer }
        return SigningKey(handle: signer.publicKey, publicKey: signer.publicKey)
    }

    func signature(of message: Data, by key: SigningKey, reason: String) throws -> Data {
        try checkUser(reason: reason)
        let signer = try #require(state.signers[key.handle])
        return try signer.signature(of: message)
    }
}

/// Nil if the call succeeds.
@MainActor func kitFailure(of call: () async throws -> some Any) async -> CollettaError? {
    do {
        _ = try await call()
        return nil
    } catch {
        return error as? CollettaError
    }
}
