import CollettaKit
import Cryptography
import Foundation
import Synchronization

extension Colletta {
    /// The library has this initialiser only on Apple's systems. Here the connector finds it by importing `Cordova`.
    public convenience init(server: URL, settings: Settings) {
        var settings = settings
        // The bridge's main thread is busy reading commands.
        settings.callbackQueue = .global()
        let phone = StandInPhone(server: server)
        self.init(server: server, phone: PhoneParts(store: phone, vault: phone, keys: phone), settings: settings)
    }
}

/// A phone whose user passes every check. Its secrets last as long as the process, apart for each server.
private struct StandInPhone: SecretStore, BiometricVault, SigningKeys {
    private static let secrets = Mutex<[String: String]>([:])

    let server: URL

    func secret(_ name: String) throws -> String? {
        Self.secrets.withLock { $0["\(server) \(name)"] }
    }

    func setSecret(_ name: String, to value: String?) throws {
        Self.secrets.withLock { $0["\(server) \(name)"] = value }
    }

    func checkUser(reason: String) async throws {}

    func keep(_ token: String) throws {
        try setSecret("vault", to: token)
    }

    func token(reason: String) async throws -> String? {
        try secret("vault")
    }

    func forget() throws {
        try setSecret("vault", to: nil)
    }

    func makeKey() throws -> SigningKey {
        let scalar = Data((0..<32).map { _ in UInt8.random(in: 1...254) })
        let point = try PrivateKey(p256: scalar).point
        guard let publicKey = PublicKey(.es256, point: point) else { throw CocoaError(.featureUnsupported) }
        return SigningKey(handle: scalar, publicKey: publicKey.der)
    }

    func signature(of message: Data, by key: SigningKey, reason: String) async throws -> Data {
        try PrivateKey(p256: key.handle).signature(of: message)
    }
}
