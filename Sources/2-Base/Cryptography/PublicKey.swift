import COpenSSL
import Foundation

/// Someone else's key, which signatures are checked against.
package struct PublicKey: Sendable {
    /// By their COSE numbers.
    package enum Algorithm: Int, Sendable {
        case es256 = -7
        case es384 = -35
        case es512 = -36
        case ed25519 = -8
        case ed448 = -53
        case rs256 = -257
    }

    package let algorithm: Algorithm
    /// SubjectPublicKeyInfo in DER.
    package let der: Data

    /// Returns nil unless OpenSSL takes it as a key, which for a curve means a point on it.
    package init?(_ algorithm: Algorithm, der: Data) {
        guard let key = loadPublicKey(der) else { return nil }
        defer { EVP_PKEY_free(key) }
        guard algorithm != .rs256 || (2048...8192).contains(EVP_PKEY_get_bits(key)) else { return nil }
        self.algorithm = algorithm
        self.der = der
    }

    /// Returns nil for any other curve or kind of key.
    package init?(p256 der: Data) {
        self.init(.es256, point: der.suffix(65))
        guard self.der == der else { return nil }
    }

    /// From an uncompressed point, or an Edwards key's bytes.
    package init?(_ algorithm: Algorithm, point: Data) {
        let curve: [UInt8] = [6, 7, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 2, 1]
        switch algorithm {
        case .es256: self.init(algorithm, curve + [6, 8, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 3, 1, 7], point)
        case .es384: self.init(algorithm, curve + [6, 5, 0x2B, 0x81, 4, 0, 0x22], point)
        case .es512: self.init(algorithm, curve + [6, 5, 0x2B, 0x81, 4, 0, 0x23], point)
        case .ed25519: self.init(algorithm, [6, 3, 0x2B, 0x65, 0x70], point)
        case .ed448: self.init(algorithm, [6, 3, 0x2B, 0x65, 0x71], point)
        case .rs256: return nil
        }
    }

    package init?(rsaModulus: Data, exponent: Data) {
        let identifier: [UInt8] = [6, 9, 0x2A, 0x86, 0x48, 0x86, 0xF7, 0x0D, 1, 1, 1, 5, 0]
        self.init(.rs256, identifier, DER.tagged(0x30, DER.integer(rsaModulus) + DER.integer(exponent)))
    }

    private init?(_ algorithm: Algorithm, _ identifier: [UInt8], _ key: Data) {
        guard key.count <= 2000 else { return nil }
        self.init(algorithm, der: DER.tagged(0x30, DER.tagged(0x30, Data(identifier)) + DER.tagged(3, [0] + key)))
    }

    /// An ECDSA signature is in DER, unless `isRaw` says that it is r and s side by side.
    package func verifies(_ signature: Data, of message: Data, isRaw: Bool = false) -> Bool {
        guard signature.count <= 2000, let key = loadPublicKey(der) else { return false }
        let context = EVP_MD_CTX_new()
        defer {
            EVP_MD_CTX_free(context)
            EVP_PKEY_free(key)
            ERR_clear_error()
        }
        let hash: OpaquePointer? =
            switch algorithm {
            case .es256, .rs256: EVP_sha256()
            case .es384: EVP_sha384()
            case .es512: EVP_sha512()
            case .ed25519, .ed448: nil
            }
        let half = signature.count / 2
        let encoded =
            isRaw && algorithm == .es256
            ? DER.tagged(0x30, DER.integer(signature.prefix(half)) + DER.integer(signature.dropFirst(half))) : signature
        // A malformed signature gives -1, so nothing but 1 will do.
        return EVP_DigestVerifyInit(context, nil, hash, nil, key) == 1
            && EVP_DigestVerify(context, Array(encoded), encoded.count, Array(message), message.count) == 1
    }
}

func loadPublicKey(_ der: Data) -> OpaquePointer? {
    defer { ERR_clear_error() }
    return Array(der).withUnsafeBufferPointer { bytes in
        var cursor = bytes.baseAddress
        return d2i_PUBKEY(nil, &cursor, bytes.count)
    }
}

/// Just enough DER to hand OpenSSL the keys and signatures that arrive as bare numbers.
enum DER {
    static func tagged(_ tag: UInt8, _ content: Data) -> Data {
        let high = UInt8(truncatingIfNeeded: content.count >> 8)
        let low = UInt8(truncatingIfNeeded: content.count)
        let length: [UInt8] = content.count < 128 ? [low] : content.count < 256 ? [0x81, low] : [0x82, high, low]
        return Data([tag] + length) + content
    }

    static func integer(_ magnitude: Data) -> Data {
        let digits = Data(magnitude.drop { $0 == 0 })
        return tagged(2, digits.first ?? 0x80 >= 0x80 ? [0] + digits : digits)
    }
}
