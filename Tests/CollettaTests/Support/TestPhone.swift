import CollettaAPI
import CollettaClient
import Cryptography
import Foundation
import Testing

@testable import CollettaModels

/// Stands in for iOS.
@MainActor final class TestPhone: Platform {
    var languages = ["en"]
    let deviceName = "Test phone"
    let network = FaultyTransport()
    var secrets: [SecretName: String] = [:]
    var signer: (any ApprovalSigner)?
    var browser: (URL) async -> URL? = { _ in nil }
    var hasApplePay = false
    var payments: [ApplePayment] = []
    var biometryName: String? = "Face ID"
    var tokenBehindFace: String?
    var knowsFace = true
    var getsPushes = false
    private var candidate: SoftwareSigner?

    var transport: any Transport { network }

    func secret(_ name: SecretName) -> String? { secrets[name] }
    func setSecret(_ name: SecretName, to value: String?) { secrets[name] = value }
    func keepNewSigner() { signer = candidate }
    func signIn(at link: URL) async -> URL? { await browser(link) }
    func stopPushes() { getsPushes = false }

    func pushToken() -> String? {
        getsPushes = true
        return "0a1b"
    }

    func setGuardedToken(_ token: String) { tokenBehindFace = token }
    func removeGuardedToken() { tokenBehindFace = nil }

    func guardedToken(reason: String) -> GuardedToken {
        guard let tokenBehindFace else { return .lost }
        return knowsFace ? .token(tokenBehindFace) : .withheld
    }

    func newSigner() throws -> any ApprovalSigner {
        candidate = try SoftwareSigner()
        return try #require(candidate)
    }

    func pay(_ payment: ApplePayment) -> Bool {
        payments.append(payment)
        return true
    }

    /// Launches the app. It tries nothing twice, so that one fault is one failure.
    func launch(at server: URL? = nil, as member: Caller? = nil) async -> AppModel {
        secrets[.server] = server?.absoluteString ?? secrets[.server]
        secrets[.token] = member?.call.credential.token ?? secrets[.token]
        let app = AppModel(platform: self)
        app.client.retryPauses = []
        await app.launch()
        return app
    }
}

struct SoftwareSigner: ApprovalSigner {
    let key: PrivateKey
    let publicKey: Data

    init() throws {
        key = try PrivateKey(p256: Data(Randomness.system.bytes(32)))
        publicKey = try #require(PublicKey(.es256, point: key.point)).der
    }

    func signature(of message: Data) throws -> Data { try key.signature(of: message) }
}

extension AppModel {
    var place: Place? { paths[tab]?.last }

    /// The approval sheet, once a step that is running has opened it.
    func sheet() async throws -> ApprovalModel {
        for _ in 0..<6000 where approval == nil { try await Task.sleep(for: .milliseconds(10)) }
        return try #require(approval)
    }
}

extension Phase {
    var failureKind: Failure.Kind? { if case .failed(let failure) = self { failure.kind } else { nil } }
}
