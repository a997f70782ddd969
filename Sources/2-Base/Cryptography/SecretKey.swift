import CSodium
import Foundation

/// The installation's key, which is kept outside the database and guards the secrets that must be read back.
package struct SecretKey: Sendable {
    private let sealingKey: [UInt8]
    private let fingerprintKey: [UInt8]

    private static let nonceBytes = Int(crypto_secretbox_NONCEBYTES)
    private static let tagBytes = Int(crypto_secretbox_MACBYTES)

    /// Takes at least 32 random characters.
    package init?(_ text: String) {
        guard text.utf8.count >= 32 else { return nil }
        let root = Array(digest(text))
        sealingKey = Array(digest(Data("sealing".utf8), key: root))
        fingerprintKey = Array(digest(Data("fingerprint".utf8), key: root))
    }

    /// XSalsa20-Poly1305, with the random nonce first.
    package func seal(_ plain: Data) -> Data {
        let nonce = Randomness.system.bytes(Self.nonceBytes)
        var sealed = [UInt8](repeating: 0, count: plain.count + Self.tagBytes)
        crypto_secretbox_easy(&sealed, Array(plain), UInt64(plain.count), nonce, sealingKey)
        return Data(nonce + sealed)
    }

    /// Returns nil for what another key sealed, or what was altered.
    package func open(_ sealed: Data) -> Data? {
        guard sealed.count >= Self.nonceBytes + Self.tagBytes else { return nil }
        let nonce = Array(sealed.prefix(Self.nonceBytes))
        let box = Array(sealed.dropFirst(Self.nonceBytes))
        var plain = [UInt8](repeating: 0, count: box.count - Self.tagBytes)
        return crypto_secretbox_open_easy(&plain, box, UInt64(box.count), nonce, sealingKey) == 0 ? Data(plain) : nil
    }

    /// 32 bytes for another key, the same each time.
    package func derived(for purpose: String) -> Data {
        digest(Data(purpose.utf8), key: sealingKey)
    }

    /// A hash that cannot be used to guess its input, such as a request that holds a password, without the key.
    package func fingerprint(_ data: Data) -> Data {
        digest(data, key: fingerprintKey)
    }
}
