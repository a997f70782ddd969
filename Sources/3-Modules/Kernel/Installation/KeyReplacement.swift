import Cryptography
import Storage

/// Each module drops what only the old key could open or check.
package struct KeyReplaced: Event {
    package static let kind = "key.replaced"
}

struct ForgetOldKey: DatabaseJob {
    static let kind = "forget-old-key"

    func run(in context: WriteContext) throws {
        try context.db.execute("DELETE FROM jobs WHERE kind IN (\(SendMail.kind), \(SendSMS.kind))")
        try context.publish(KeyReplaced())
        try context.audit("ReplaceKey", path: "", input: nil, refusal: nil)
    }
}

extension Writing {
    /// The data may be of an older version, so this uses only what every release has.
    package func replaceKey(with key: SecretKey) throws {
        try execute("UPDATE installation SET key_fingerprint = NULL")
        try remember(key)
        try leaveForNextServer(ForgetOldKey.self)
    }
}
