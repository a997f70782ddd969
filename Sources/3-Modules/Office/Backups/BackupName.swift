import CollettaAPI

/// What a backup is called in the folder and in a bucket, such as `colletta-5f3a9c1e-2027-01-31-020000`.
///
/// The name is all that pruning goes by, so it needs no record that a restore could set back.
package struct BackupName: Hashable, Sendable, CustomStringConvertible {
    /// Tells installations apart that share a folder or a bucket.
    package let tag: String
    /// To the second. The name has it in UTC.
    package let time: Timestamp
    package let isSound: Bool

    package init(tag: String, time: Timestamp, isSound: Bool) {
        self.tag = tag
        self.time = Timestamp(millisecondsSince1970: time.millisecondsSince1970 / 1000 * 1000)
        self.isSound = isSound
    }

    package init?(_ text: String) {
        let pattern = /colletta-([0-9a-f]{8})-([0-9]{4}-[0-9]{2}-[0-9]{2})-([0-9]{2})([0-9]{2})([0-9]{2})(-flawed)?/
        guard let parts = text.wholeMatch(of: pattern)?.output,
            let time = Timestamp("\(parts.2)T\(parts.3):\(parts.4):\(parts.5)Z")
        else { return nil }
        self.init(tag: String(parts.1), time: time, isSound: parts.6 == nil)
    }

    package static func prefix(tag: String) -> String { "colletta-\(tag)-" }

    package var description: String {
        let moment = time.description
        let clock = String(moment.dropFirst(11).prefix(8)).filter { $0 != ":" }
        return "\(Self.prefix(tag: tag))\(moment.prefix(10))-\(clock)\(isSound ? "" : "-flawed")"
    }

    /// As it leaves the server.
    package var fileName: String { description + ".zip" }
}
