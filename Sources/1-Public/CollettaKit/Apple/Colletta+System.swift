#if canImport(LocalAuthentication)
    import Foundation

    extension PhoneParts {
        /// The Keychain, Face ID or Touch ID, and the Secure Enclave. Each server's secrets are kept apart.
        public static func system(for server: URL) -> PhoneParts {
            let address = server.absoluteString.trimmingCharacters(in: CharacterSet(charactersIn: "/"))
            let keychain = Keychain(service: "CollettaKit " + address)
            return PhoneParts(store: keychain, vault: KeychainVault(keychain: keychain), keys: EnclaveKeys())
        }
    }

    extension Colletta {
        /// Takes the server's address, such as `https://fund.example.org`.
        @objc public convenience init(server: URL) {
            self.init(server: server, settings: Settings())
        }

        /// For a server whose operator has changed the envelope's `dom` or `app`.
        @objc public convenience init(server: URL, dom: String, app: String) {
            var settings = Settings()
            settings.dom = dom
            settings.app = app
            self.init(server: server, settings: settings)
        }

        public convenience init(server: URL, settings: Settings) {
            self.init(server: server, phone: PhoneParts.system(for: server), settings: settings)
        }
    }
#endif
