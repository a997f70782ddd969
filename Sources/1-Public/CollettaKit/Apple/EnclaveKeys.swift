#if canImport(LocalAuthentication)
    import CryptoKit
    import Foundation
    import LocalAuthentication
    import Security

    /// Keys in the Secure Enclave. Like a passkey, one signs after Face ID, Touch ID or the passcode.
    struct EnclaveKeys: SigningKeys {
        /// The handle is encrypted, so that only this device's enclave can use it.
        func makeKey() throws -> SigningKey {
            let access = try UserCheck.accessControl([.privateKeyUsage, .userPresence])
            let key = try SecureEnclave.P256.Signing.PrivateKey(accessControl: access)
            return SigningKey(handle: key.dataRepresentation, publicKey: key.publicKey.derRepresentation)
        }

        func signature(of message: Data, by key: SigningKey, reason: String) async throws -> Data {
            let context = try await UserCheck.passed(.deviceOwnerAuthentication, reason: reason)
            let opened = try SecureEnclave.P256.Signing.PrivateKey(
                dataRepresentation: key.handle, authenticationContext: context)
            return try opened.signature(for: message).derRepresentation
        }
    }
#endif
