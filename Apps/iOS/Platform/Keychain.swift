import Foundation
import Security

/// Its items are readable only while this device is unlocked, and move to no other.
enum Keychain {
    static func read(_ name: String) -> Data? {
        var query = item(name)
        query[kSecReturnData as String] = true
        var found: CFTypeRef?
        guard SecItemCopyMatching(query as CFDictionary, &found) == errSecSuccess else { return nil }
        return found as? Data
    }

    @discardableResult
    static func write(_ value: Data, to name: String) -> Bool {
        let content: [String: Any] = [
            kSecValueData as String: value,
            kSecAttrAccessible as String: kSecAttrAccessibleWhenUnlockedThisDeviceOnly,
        ]
        let status = SecItemUpdate(item(name) as CFDictionary, content as CFDictionary)
        guard status == errSecItemNotFound else { return status == errSecSuccess }
        let whole = item(name).merging(content) { old, _ in old }
        return SecItemAdd(whole as CFDictionary, nil) == errSecSuccess
    }

    static func remove(_ name: String) {
        SecItemDelete(item(name) as CFDictionary)
    }

    static func item(_ name: String) -> [String: Any] {
        [
            kSecClass as String: kSecClassGenericPassword, kSecAttrService as String: "Colletta",
            kSecAttrAccount as String: name,
        ]
    }
}
