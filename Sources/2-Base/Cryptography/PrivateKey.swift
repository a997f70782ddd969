import COpenSSL
import Foundation

package struct CryptographyError: Error {}

/// A P-256 or RSA key of the server's own. OpenSSL lets threads share a key that nobody changes.
package final class PrivateKey: @unchecked Sendable {
    private let key: OpaquePointer

    package init?(pem: String) {
        let loaded = pem.withCString { text in
            let source = BIO_new_mem_buf(text, -1)
            defer { BIO_free(source) }
            return PEM_read_bio_PrivateKey(source, nil, { _, _, _, _ in 0 }, nil)
        }
        guard let loaded else { return nil }
        key = loaded
    }

    /// From 32 random bytes.
    package init(p256 scalar: Data) throws {
        let curve = DER.tagged(0xA0, Data([6, 8, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 3, 1, 7]))
        let loaded = Array(DER.tagged(0x30, [2, 1, 1] + DER.tagged(4, scalar) + curve)).withUnsafeBufferPointer {
            bytes in
            var cursor = bytes.baseAddress
            return d2i_PrivateKey(EVP_PKEY_EC, nil, &cursor, bytes.count)
        }
        guard let loaded else { throw CryptographyError() }
        key = loaded
    }

    deinit {
        EVP_PKEY_free(key)
    }

    package var isRSA: Bool { EVP_PKEY_is_a(key, "RSA") == 1 }

    /// A P-256 key's public point, uncompressed.
    package var point: Data {
        var bytes = [UInt8](repeating: 0, count: 65)
        var count = 0
        EVP_PKEY_get_octet_string_param(key, "encoded-pub-key", &bytes, 65, &count)
        return Data(bytes.prefix(count))
    }

    /// RS256, or ES256 with r and s side by side, as a JWT has them.
    package func signature(of message: Data) throws -> Data {
        let context = EVP_MD_CTX_new()
        defer { EVP_MD_CTX_free(context) }
        var output = [UInt8](repeating: 0, count: 1024)
        var count = 1024
        guard EVP_DigestSignInit(context, nil, EVP_sha256(), nil, key) == 1,
            EVP_DigestSign(context, &output, &count, Array(message), message.count) == 1
        else { throw CryptographyError() }
        if isRSA { return Data(output.prefix(count)) }
        let pair = output.withUnsafeBufferPointer { bytes in
            var cursor = bytes.baseAddress
            return d2i_ECDSA_SIG(nil, &cursor, count)
        }
        guard let pair else { throw CryptographyError() }
        defer { ECDSA_SIG_free(pair) }
        return try [ECDSA_SIG_get0_r(pair), ECDSA_SIG_get0_s(pair)].reduce(Data()) { raw, number in
            var half = [UInt8](repeating: 0, count: 32)
            guard BN_bn2binpad(number, &half, 32) == 32 else { throw CryptographyError() }
            return raw + half
        }
    }

    /// ECDH.
    func sharedSecret(with other: PublicKey) throws -> Data {
        let context = EVP_PKEY_CTX_new(key, nil)
        let peer = loadPublicKey(other.der)
        defer {
            EVP_PKEY_CTX_free(context)
            EVP_PKEY_free(peer)
        }
        var secret = [UInt8](repeating: 0, count: 32)
        var count = 32
        guard EVP_PKEY_derive_init(context) == 1, EVP_PKEY_derive_set_peer(context, peer) == 1,
            EVP_PKEY_derive(context, &secret, &count) == 1
        else { throw CryptographyError() }
        return Data(secret)
    }
}

package func sha256(_ data: Data) -> Data {
    var output = [UInt8](repeating: 0, count: 32)
    SHA256(Array(data), data.count, &output)
    return Data(output)
}

package func hmacSHA256(_ data: Data, key: Data) -> Data {
    var output = [UInt8](repeating: 0, count: 32)
    HMAC(EVP_sha256(), Array(key), Int32(key.count), Array(data), data.count, &output, nil)
    return Data(output)
}

extension Data {
    package init?(base64URL text: String) {
        let standard = text.replacingOccurrences(of: "-", with: "+").replacingOccurrences(of: "_", with: "/")
        self.init(base64Encoded: standard + String(repeating: "=", count: (4 - standard.utf8.count % 4) % 4))
    }
}
