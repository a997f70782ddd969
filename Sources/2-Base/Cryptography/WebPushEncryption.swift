import COpenSSL
import Foundation

/// The `aes128gcm` body of RFC 8291, in one record.
package enum WebPushEncryption {
    package static func body(_ text: Data, toPoint receiver: Data, auth: Data, randomness: Randomness = .system) throws
        -> Data
    {
        guard let receiverKey = PublicKey(.es256, point: receiver) else { throw CryptographyError() }
        let sender = try PrivateKey(p256: Data(randomness.bytes(32)))
        let salt = Data(randomness.bytes(16))
        let info = Data("WebPush: info\0".utf8) + receiver + sender.point
        let input = try hkdf(sender.sharedSecret(with: receiverKey), salt: auth, info: info, count: 32)
        let key = try hkdf(input, salt: salt, info: Data("Content-Encoding: aes128gcm\0".utf8), count: 16)
        let nonce = try hkdf(input, salt: salt, info: Data("Content-Encoding: nonce\0".utf8), count: 12)
        let recordSizeAndKeyLength = Data([0, 0, 16, 0, 65])
        return try salt + recordSizeAndKeyLength + sender.point + seal(text + [2], key: key, nonce: nonce)
    }

    private static func hkdf(_ input: Data, salt: Data, info: Data, count: Int) throws -> Data {
        let context = EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nil)
        defer { EVP_PKEY_CTX_free(context) }
        var output = [UInt8](repeating: 0, count: count)
        var length = count
        guard EVP_PKEY_derive_init(context) == 1, EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()) == 1,
            EVP_PKEY_CTX_set1_hkdf_salt(context, Array(salt), Int32(salt.count)) == 1,
            EVP_PKEY_CTX_set1_hkdf_key(context, Array(input), Int32(input.count)) == 1,
            EVP_PKEY_CTX_add1_hkdf_info(context, Array(info), Int32(info.count)) == 1,
            EVP_PKEY_derive(context, &output, &length) == 1
        else { throw CryptographyError() }
        return Data(output)
    }

    private static func seal(_ plain: Data, key: Data, nonce: Data) throws -> Data {
        let context = EVP_CIPHER_CTX_new()
        defer { EVP_CIPHER_CTX_free(context) }
        var sealed = [UInt8](repeating: 0, count: plain.count)
        var tag = [UInt8](repeating: 0, count: 16)
        var count = Int32(0)
        guard EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), nil, Array(key), Array(nonce)) == 1,
            EVP_EncryptUpdate(context, &sealed, &count, Array(plain), Int32(plain.count)) == 1,
            EVP_EncryptFinal_ex(context, &tag, &count) == 1,
            EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, 16, &tag) == 1
        else { throw CryptographyError() }
        return Data(sealed + tag)
    }
}
