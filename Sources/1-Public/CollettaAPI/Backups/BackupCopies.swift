/// What opens the backups that have left the server.
public struct RecoveryKey: Codable, Sendable {
    /// The key, which is also the password of each ZIP file. It is never shown again.
    /// - Example: "7K2M-Q9XD-4TVB-H0RW-C5NE-8ZJA-F3YP-6G1S"
    public var key: String

    public init(key: String) {
        self.key = key
    }
}

public struct CreateRecoveryKey: APIOperation {
    public typealias Output = RecoveryKey
    package static let operationName = "CreateRecoveryKey"
    public static let route = Route(
        .post, "/v1/office/recovery-key", .operator, "Make a recovery key for backups. It is used once it is confirmed")

    public init() {}
}

public struct ConfirmRecoveryKey: APIOperation {
    public typealias Output = Done
    package static let operationName = "ConfirmRecoveryKey"
    public static let route = Route(
        .post, "/v1/office/recovery-key/confirmation", .operator,
        "Confirm the recovery key. Entering it shows that someone has it", problems: [.wrongState])

    /// The key as it was shown. Case, spaces and hyphens do not matter.
    /// - Example: "7K2M-Q9XD-4TVB-H0RW-C5NE-8ZJA-F3YP-6G1S"
    public var key: String

    public init(key: String) {
        self.key = key
    }
}

/// A bucket of an S3-compatible store, which gets each new backup, encrypted.
public struct BackupBucket: Codable, Sendable {
    /// Its address.
    /// - Example: "https://s3.example.org/club-backups"
    public var url: String
    /// Its region.
    /// - Example: "eu-central-1"
    public var region: String
    /// Whether the server's options name it, so that it cannot be changed here.
    /// - Example: false
    public var isFixed: Bool
    /// Why the last try to send a backup failed, in English.
    public var error: String?

    public init(url: String, region: String, isFixed: Bool, error: String? = nil) {
        self.url = url
        self.region = region
        self.isFixed = isFixed
        self.error = error
    }
}

public struct SetBackupBucket: APIOperation {
    public typealias Output = Done
    package static let operationName = "SetBackupBucket"
    public static let route = Route(
        .put, "/v1/office/backup-bucket", .operator,
        "Send backups to a bucket. One is made and sent at once, which tries it", problems: [.wrongState])

    /// The bucket's public `https` address.
    /// - Example: "https://s3.example.org/club-backups"
    public var url: String
    /// Its region. Without one it is `us-east-1`.
    public var region: String?
    /// The id of a key that may put, list and delete files there.
    /// - Example: "0031f2a9c4e7b850000000001"
    public var accessKey: String
    /// That key's secret. It is stored encrypted, and never shown.
    /// - Example: "a secret of the store's making"
    public var secret: String

    public init(url: String, region: String? = nil, accessKey: String, secret: String) {
        self.url = url
        self.region = region
        self.accessKey = accessKey
        self.secret = secret
    }
}

public struct RemoveBackupBucket: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveBackupBucket"
    public static let route = Route(
        .delete, "/v1/office/backup-bucket", .operator, "Stop sending backups to the bucket. Those in it stay",
        problems: [.wrongState])

    public init() {}
}

/// A backup that is encrypted for the operator who asked for it.
public struct BackupDownload: Codable, Sendable {
    /// The id of the backup.
    /// - Example: "colletta-5f3a9c1e-2027-01-31-020000"
    public var backup: String
    /// Whether it can be downloaded.
    /// - Example: true
    public var isReady: Bool
    /// Why it could not be encrypted, in English.
    public var error: String?

    public init(backup: String, isReady: Bool, error: String? = nil) {
        self.backup = backup
        self.isReady = isReady
        self.error = error
    }
}

public struct PrepareBackupDownload: APIOperation {
    public typealias Output = Done
    package static let operationName = "PrepareBackupDownload"
    public static let route = Route(
        .put, "/v1/office/backup-download", .operator,
        "Ask to download a backup. It is encrypted first, and takes the place of any earlier download",
        problems: [.wrongState])

    /// The id of the backup.
    /// - Example: "colletta-5f3a9c1e-2027-01-31-020000"
    public var backup: String

    public init(backup: String) {
        self.backup = backup
    }
}

public struct DownloadBackup: APIOperation {
    public typealias Output = Download
    package static let operationName = "DownloadBackup"
    public static let route = Route(
        .get, "/v1/office/backup-download", .operator,
        "Download a backup. It is the one that the caller asked for within the last day, as an encrypted ZIP file")

    public init() {}
}
