import CSodium
import Foundation

/// Argon2id. A stored hash names its own costs, so they can be raised without a migration.
package struct PasswordHasher: Sendable {
    package let memoryBytes: Int
    package let passes: UInt64

    package init(memoryBytes: Int, passes: UInt64) {
        self.memoryBytes = memoryBytes
        self.passes = passes
    }

    package static let standard = PasswordHasher(memoryBytes: 19 << 20, passes: 2)

    package struct OutOfMemory: Error {}

    package func hash(_ password: String) throws -> String {
        _ = sodiumIsReady
        let text = Self.normalized(password)
        var output = [CChar](repeating: 0, count: Int(crypto_pwhash_argon2id_STRBYTES))
        guard crypto_pwhash_argon2id_str(&output, text, UInt64(text.utf8.count), passes, memoryBytes) == 0 else {
            throw OutOfMemory()
        }
        return String(decoding: output.prefix { $0 != 0 }.map { UInt8(bitPattern: $0) }, as: UTF8.self)
    }

    /// With no hash to check against it takes just as long, so the time does not tell whether an account exists.
    package func verify(_ password: String, against stored: String?) throws -> Bool {
        guard let stored else {
            _ = try hash(password)
            return false
        }
        _ = sodiumIsReady
        let text = Self.normalized(password)
        return crypto_pwhash_argon2id_str_verify(stored, text, UInt64(text.utf8.count)) == 0
    }

    /// Keyboards differ in how they compose an accented letter.
    private static func normalized(_ password: String) -> String {
        password.precomposedStringWithCompatibilityMapping
    }
}
