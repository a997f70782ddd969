import Cryptography
import Foundation
import Storage

/// What backups and checks read. A snapshot may be of an older version, so this uses only what every release has.
extension Snapshot {

    package func wasStarted(with key: SecretKey) throws -> Bool {
        try exists(
            "SELECT 1 FROM installation WHERE key_fingerprint IS NULL OR key_fingerprint = \(key.fingerprint(Data()))")
    }
}
