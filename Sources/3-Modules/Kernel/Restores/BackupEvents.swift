import CollettaAPI

/// Backups fail, are late, or do not reach their bucket. It is published at most once a day.
package struct BackupFailed: Event {
    package static let kind = "backup.failed"

    package init() {}
}

/// An operator has changed who can get at a backup, which holds the key and everybody's data.
package struct BackupAccessChanged: Event {
    package static let kind = "backup.access-changed"

    package enum Change: String, Codable, Sendable {
        case recoveryKey, bucket, noBucket, download
    }

    package var change: Change
    package var member: ID<Member>?

    package init(_ change: Change, by member: ID<Member>?) {
        self.change = change
        self.member = member
    }
}
