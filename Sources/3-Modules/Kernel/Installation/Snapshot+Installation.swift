import Cryptography
import Foundation
import Storage

/// What backups and checks read. A snapshot may be of an older version, so this uses only what every release has.
extension Snapshot {
    /// Whether it is a backup, from which nobody has gone on yet.
    package func isBackup() throws -> Bool {
        try hasJob(kind: TakeUpRestore.kind)
    }

    /// False before a server has first started on it.
    package func needsKey() throws -> Bool {
        try exists("SELECT 1 FROM installation WHERE key_fingerprint IS NOT NULL")
    }

    package func fits(_ key: SecretKey) throws -> Bool {
        try !exists("SELECT 1 FROM installation WHERE key_fingerprint <> \(key.fingerprint(Data()))")
    }
}
