#if canImport(LocalAuthentication)
    import Foundation
    import LocalAuthentication
    import Security

    /// The Keychain itself demands Face ID or Touch ID for the token, and voids it when a face or finger is added.
    struct KeychainVault: BiometricVault {
        private static let name = "fingerprintToken"

        let keychain: Keychain

        func checkUser(reason: String) async throws {
            _ = try await UserCheck.passed(.deviceOwnerAuthenticationWithBiometrics, reason: reason)
        }

        func keep(_ token: String) throws {
            let access = try UserCheck.accessControl(.biometryCurrentSet)
            // An update would ask the user again.
            try forget()
            try keychain.add(token, as: Self.name, with: [kSecAttrAccessControl as String: access])
        }

        /// Reading blocks while the user is asked, so it gets a thread that may wait.
        func token(reason: String) async throws -> String? {
            try await withCheckedThrowingContinuation { (continuation: CheckedContinuation<String?, any Error>) in
                DispatchQueue.global(qos: .userInitiated).async {
                    continuation.resume(with: Result { try self.readToken(reason: reason) })
                }
            }
        }

        func forget() throws {
            try keychain.remove(Self.name)
        }

        private func readToken(reason: String) throws -> String? {
            let context = LAContext()
            context.localizedReason = reason
            return try keychain.read(Self.name, with: [kSecUseAuthenticationContext as String: context])
        }
    }
#endif
