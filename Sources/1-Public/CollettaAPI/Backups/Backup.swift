/// A copy of all the data that the server made by itself, and keeps on its own disk.
public struct Backup: Codable, Sendable {
    /// The name of its folder, and of its file in a bucket.
    /// - Example: "colletta-5f3a9c1e-2027-01-31-020000"
    public var id: String
    /// When it was made.
    public var madeAt: Timestamp
    /// The size of its database, without pictures and receipts.
    /// - Example: 4194304
    public var databaseBytes: Int
    /// Whether its books hold and it has every file.
    /// - Example: true
    public var isSound: Bool

    public init(id: String, madeAt: Timestamp, databaseBytes: Int, isSound: Bool) {
        self.id = id
        self.madeAt = madeAt
        self.databaseBytes = databaseBytes
        self.isSound = isSound
    }
}

/// Whether the data would survive the loss of the database, or of the machine.
public struct BackupHealth: Codable, Sendable {
    /// Whether the server makes backups by itself.
    /// - Example: true
    public var isScheduled: Bool
    /// Whether the last backup failed or has a flaw, or a sound one is over 12 hours late.
    /// - Example: false
    public var isFailing: Bool
    /// Whether the last try to send one to the bucket failed.
    /// - Example: false
    public var isSendingFailing: Bool
    /// Whether one went to a bucket in the last three days, or was downloaded in the last 31.
    /// - Example: true
    public var hasCopyElsewhere: Bool
    /// When the last sound backup was made. Absent until then.
    /// - Example: "2027-01-31T02:00:00Z"
    public var lastMadeAt: Timestamp?
    /// When one last reached the bucket. Absent until then.
    /// - Example: "2027-01-31T02:00:05Z"
    public var lastSentAt: Timestamp?

    public init(
        isScheduled: Bool, isFailing: Bool, isSendingFailing: Bool, hasCopyElsewhere: Bool,
        lastMadeAt: Timestamp? = nil, lastSentAt: Timestamp? = nil
    ) {
        self.isScheduled = isScheduled
        self.isFailing = isFailing
        self.isSendingFailing = isSendingFailing
        self.hasCopyElsewhere = hasCopyElsewhere
        self.lastMadeAt = lastMadeAt
        self.lastSentAt = lastSentAt
    }
}

/// The backups that there are, and where they go.
public struct BackupReport: Codable, Sendable {
    /// Those in the folder of the server that answers, newest first.
    public var backups: [Backup]
    /// How they are doing.
    public var health: BackupHealth
    /// Whether one is being made, sent or encrypted just now.
    /// - Example: false
    public var isBusy: Bool
    /// When the next one is due. Absent if none is.
    /// - Example: "2027-02-01T02:00:00Z"
    public var nextAt: Timestamp?
    /// Why the last one failed, or what its flaw is, in English.
    public var error: String?
    /// Whether a recovery key is in use, without which no backup leaves the server.
    /// - Example: true
    public var hasRecoveryKey: Bool
    /// Whether a recovery key waits to be entered, which puts it to use.
    /// - Example: false
    public var awaitsRecoveryKey: Bool
    /// Until when that key cannot be entered, since only a password or a mailbox approved it. Absent if it can.
    /// - Example: "2027-02-02T09:30:00Z"
    public var recoveryKeyWaitsUntil: Timestamp?
    /// Where each new backup is sent. Absent if nowhere.
    public var bucket: BackupBucket?
    /// The download that the caller asked for within the last day, if any.
    public var download: BackupDownload?

    public init(
        backups: [Backup], health: BackupHealth, isBusy: Bool, nextAt: Timestamp? = nil, error: String? = nil,
        hasRecoveryKey: Bool, awaitsRecoveryKey: Bool, recoveryKeyWaitsUntil: Timestamp? = nil,
        bucket: BackupBucket? = nil, download: BackupDownload? = nil
    ) {
        self.backups = backups
        self.health = health
        self.isBusy = isBusy
        self.nextAt = nextAt
        self.error = error
        self.hasRecoveryKey = hasRecoveryKey
        self.awaitsRecoveryKey = awaitsRecoveryKey
        self.recoveryKeyWaitsUntil = recoveryKeyWaitsUntil
        self.bucket = bucket
        self.download = download
    }
}

public struct GetBackups: APIOperation {
    public typealias Output = BackupReport
    package static let operationName = "GetBackups"
    public static let route = Route(.get, "/v1/office/backups", .operator, "List the backups, and where they go")

    public init() {}
}

public struct StartBackup: APIOperation {
    public typealias Output = Done
    package static let operationName = "StartBackup"
    public static let route = Route(
        .post, "/v1/office/backups", .operator, "Back up now. The backup is listed once it is checked")

    public init() {}
}
