#if canImport(LocalAuthentication)
    import Foundation
    import LocalAuthentication
    import Security

    enum UserCheck {
        /// Each check has a context of its own, so that one look does not sign twice.
        static func passed(_ policy: LAPolicy, reason: String) async throws -> LAContext {
            let cancellations: [LAError.Code] = [.userCancel, .userFallback, .appCancel, .systemCancel]
            let context = LAContext()
            do {
                _ = try await context.evaluatePolicy(policy, localizedReason: reason)
            } catch let error as LAError where cancellations.contains(error.code) {
                throw CancellationError()
            }
            return context
        }

        /// What it protects never leaves this device, and is lost when the passcode is turned off.
        static func accessControl(_ flags: SecAccessControlCreateFlags) throws -> SecAccessControl {
            let protection = kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly
            guard let access = SecAccessControlCreateWithFlags(nil, protection, flags, nil) else {
                throw NSError(domain: NSOSStatusErrorDomain, code: Int(errSecParam))
            }
            return access
        }
    }
#endif
