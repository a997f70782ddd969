import CollettaClient
import CryptoKit
import Foundation
import Security

/// A key in the Secure Enclave. Like a passkey, it signs after Face ID, Touch ID or the passcode.
struct EnclaveSigner: ApprovalSigner {
    /// Encrypted, so that only this device's enclave can use it.
    let wrappedKey: Data
    let publicKey: Data

    init?(wrappedKey: Data) {
        guard let key = try? SecureEnclave.P256.Signing.PrivateKey(dataRepresentation: wrappedKey) else { return nil }
        self.wrappedKey = wrappedKey
        publicKey = key.publicKey.derRepresentation
    }

    static func make() -> EnclaveSigner? {
        guard
            let access = SecAccessControlCreateWithFlags(
                nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, [.privateKeyUsage, .userPresence], nil),
            let key = try? SecureEnclave.P256.Signing.PrivateKey(accessControl: access)
        else { return nil }
        return EnclaveSigner(wrappedKey: key.dataRepresentation)
    }

    /// The key is opened anew each time, so that one look does not sign twice. It blocks while the member is asked.
    func signature(of message: Data) async throws -> Data {
        try await Task.detached {
            let key = try SecureEnclave.P256.Signing.PrivateKey(dataRepresentation: wrappedKey)
            return try key.signature(for: message).derRepresentation
        }.value
    }
}
