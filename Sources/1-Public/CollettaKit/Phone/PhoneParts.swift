import Foundation

/// The parts of the library that need a phone. On Apple's systems, `PhoneParts.system(for:)` gives the real ones.
public struct PhoneParts: Sendable {
    public var store: any SecretStore
    public var vault: any BiometricVault
    public var keys: any SigningKeys

    public init(store: any SecretStore, vault: any BiometricVault, keys: any SigningKeys) {
        self.store = store
        self.vault = vault
        self.keys = keys
    }
}

/// Keeps the instance, the sign-in and the pairing of one server.
public protocol SecretStore: Sendable {
    func secret(_ name: String) throws -> String?
    /// Nil removes it.
    func setSecret(_ name: String, to value: String?) throws
}

/// Keeps one token behind the fingerprint or face check. Where the user cancels that, it throws `CancellationError`.
public protocol BiometricVault: Sendable {
    func checkUser(reason: String) async throws
    func keep(_ token: String) throws
    /// Checks the user first. Nil if there is no token.
    func token(reason: String) async throws -> String?
    func forget() throws
}

/// Makes P-256 keys that never leave the phone. Where the user cancels the check, it throws `CancellationError`.
public protocol SigningKeys: Sendable {
    /// Earlier keys keep working.
    func makeKey() throws -> SigningKey
    /// Checks the user first. ECDSA with SHA-256, as DER or as r and s side by side.
    func signature(of message: Data, by key: SigningKey, reason: String) async throws -> Data
}

public struct SigningKey: Codable, Sendable {
    /// What its maker finds or opens the private key with. The library keeps it in the `SecretStore`.
    public let handle: Data
    /// SubjectPublicKeyInfo in DER.
    public let publicKey: Data

    public init(handle: Data, publicKey: Data) {
        self.handle = handle
        self.publicKey = publicKey
    }
}
