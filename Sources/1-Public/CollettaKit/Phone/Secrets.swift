import Foundation

/// Stored as one secret, so that a new pairing replaces the old one whole or not at all.
struct PairedDevice: Codable, Sendable {
    let id: String
    let token: String
    let key: SigningKey
}

/// Kept until the server has answered. If it has paired the phone, only this key can approve, and this `rid` tells so.
struct UnansweredPairing: Codable, Sendable {
    let token: String
    let name: String
    let key: SigningKey
    let rid: String
}

/// The instance, the sign-in and the pairing, in the phone's store.
struct Secrets: Sendable {
    enum Name: String {
        case instance, sid, device, unansweredPairing
        /// Notes that the vault holds a token, since looking there would ask the user.
        case hasBiometrics
        /// The id of the device whose token the server refused when it was last sent.
        case refusedDevice
    }

    /// One for all clients, since two of them may share a store.
    private static let lock = NSRecursiveLock()

    let store: any SecretStore

    func has(_ name: Name) throws(CollettaError) -> Bool { try value(of: name) != nil }

    func value(of name: Name) throws(CollettaError) -> String? {
        do {
            return try Self.lock.withLock { try store.secret(name.rawValue) }
        } catch {
            throw CollettaError.ofStorage(error)
        }
    }

    func set(_ name: Name, to value: String?) throws(CollettaError) {
        do {
            try Self.lock.withLock { try store.setSecret(name.rawValue, to: value) }
        } catch {
            throw CollettaError.ofStorage(error)
        }
    }

    /// A late reply about an old value must not remove a new one.
    func forget(_ name: Name, ifStill old: String?) throws(CollettaError) {
        Self.lock.lock()
        defer { Self.lock.unlock() }
        guard let old, try value(of: name) == old else { return }
        try set(name, to: nil)
    }

    /// Takes over what an app has kept by itself, unless the library has an instance already.
    func adopt(instance: String, sid: String?) throws(CollettaError) {
        Self.lock.lock()
        defer { Self.lock.unlock() }
        guard try !has(.instance) else { return }
        try set(.sid, to: sid)
        try set(.instance, to: instance)
    }

    func device() throws(CollettaError) -> PairedDevice? { try record(.device) }

    func isPaired() throws(CollettaError) -> Bool {
        guard let paired = try device() else { return false }
        return try value(of: .refusedDevice) != paired.id
    }

    /// The token is refused while its member is suspended too, so the key stays for when it works again.
    func noteAnswer(toToken token: String?, isRefused: Bool) throws(CollettaError) {
        guard let paired = try device(), paired.token == token else { return }
        try set(.refusedDevice, to: isRefused ? paired.id : nil)
    }

    func requiredDevice() throws(CollettaError) -> PairedDevice {
        guard let paired = try device() else {
            throw CollettaError(.refused, "This phone is not paired.", code: "DEVICE_REQUIRED")
        }
        return paired
    }

    func forgetDevice(withID id: String) throws(CollettaError) {
        Self.lock.lock()
        defer { Self.lock.unlock() }
        guard try device()?.id == id else { return }
        try set(.device, to: nil)
    }

    func record<Record: Decodable>(_ name: Name) throws(CollettaError) -> Record? {
        guard let json = try value(of: name) else { return nil }
        do {
            return try JSONDecoder().decode(Record.self, from: Data(json.utf8))
        } catch {
            throw CollettaError.ofStorage(error)
        }
    }

    func keep(_ record: some Encodable, as name: Name) throws(CollettaError) {
        let json: Data
        do {
            json = try JSONEncoder().encode(record)
        } catch {
            throw CollettaError.ofStorage(error)
        }
        try set(name, to: String(decoding: json, as: UTF8.self))
    }
}
