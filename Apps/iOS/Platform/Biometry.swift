import CollettaModels
import Foundation
import LocalAuthentication
import Security

/// The token that stands in for the PIN. The keychain itself asks for the face or finger, so no check can be skipped.
enum Biometry {
    private static let itemName = "guardedToken"

    static var name: String? {
        let context = LAContext()
        guard context.canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: nil) else { return nil }
        return context.biometryType == .touchID ? "Touch ID" : "Face ID"
    }

    /// Adding a face or finger voids it, so the phone's passcode does not lead to it.
    static func keep(_ token: String) -> Bool {
        guard
            let access = SecAccessControlCreateWithFlags(
                nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, .biometryCurrentSet, nil)
        else { return false }
        remove()
        var item = Keychain.item(itemName)
        item[kSecValueData as String] = Data(token.utf8)
        item[kSecAttrAccessControl as String] = access
        return SecItemAdd(item as CFDictionary, nil) == errSecSuccess
    }

    /// Reading blocks while the member is asked, so it is kept off the main thread.
    static func token(reason: String) async -> GuardedToken {
        await Task.detached { read(reason: reason) }.value
    }

    static func remove() { Keychain.remove(itemName) }

    private static func read(reason: String) -> GuardedToken {
        let context = LAContext()
        context.localizedReason = reason
        var query = Keychain.item(itemName)
        query[kSecReturnData as String] = true
        query[kSecUseAuthenticationContext as String] = context
        var found: CFTypeRef?
        let status = SecItemCopyMatching(query as CFDictionary, &found)
        if status == errSecItemNotFound { return .lost }
        guard status == errSecSuccess, let token = found as? Data else { return .withheld }
        return .token(String(decoding: token, as: UTF8.self))
    }
}
