#if canImport(LocalAuthentication)
    import Foundation
    import Security

    /// Its items are readable only while this device is unlocked, and move to no other.
    struct Keychain: SecretStore {
        let service: String

        func secret(_ name: String) throws -> String? {
            try read(name, with: [:])
        }

        func setSecret(_ name: String, to value: String?) throws {
            guard let value else { return try remove(name) }
            let content: [String: Any] = [kSecValueData as String: Data(value.utf8)]
            let status = SecItemUpdate(item(name) as CFDictionary, content as CFDictionary)
            guard status == errSecItemNotFound else { return try Self.check(status) }
            try add(value, as: name, with: [kSecAttrAccessible as String: kSecAttrAccessibleWhenUnlockedThisDeviceOnly])
        }

        func read(_ name: String, with options: [String: Any]) throws -> String? {
            var query = item(name, with: options)
            query[kSecReturnData as String] = true
            var found: CFTypeRef?
            let status = SecItemCopyMatching(query as CFDictionary, &found)
            if status == errSecItemNotFound { return nil }
            try Self.check(status)
            guard let data = found as? Data else { return nil }
            return String(decoding: data, as: UTF8.self)
        }

        func add(_ value: String, as name: String, with protection: [String: Any]) throws {
            var attributes = item(name, with: protection)
            attributes[kSecValueData as String] = Data(value.utf8)
            try Self.check(SecItemAdd(attributes as CFDictionary, nil))
        }

        func remove(_ name: String) throws {
            let status = SecItemDelete(item(name) as CFDictionary)
            if status != errSecItemNotFound { try Self.check(status) }
        }

        private func item(_ name: String, with more: [String: Any] = [:]) -> [String: Any] {
            var item = more
            item[kSecClass as String] = kSecClassGenericPassword
            item[kSecAttrService as String] = service
            item[kSecAttrAccount as String] = name
            item[kSecUseDataProtectionKeychain as String] = true
            return item
        }

        private static func check(_ status: OSStatus) throws {
            if status == errSecUserCanceled { throw CancellationError() }
            if status != errSecSuccess { throw NSError(domain: NSOSStatusErrorDomain, code: Int(status)) }
        }
    }
#endif
