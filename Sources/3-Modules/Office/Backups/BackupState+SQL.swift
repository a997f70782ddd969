import CollettaAPI
import Formats
import Foundation
import Kernel
import Storage

/// The one row by which all servers agree on what is due.
struct BackupState: Sendable {
    var id = 1
    /// Between two backups. Zero while there is no schedule.
    var hours = 0
    /// The last sound backup, or else the start of the schedule.
    var watchedSince: Timestamp
    var dueAt: Timestamp?
    /// While a server works on a step.
    var leasedUntil: Timestamp?
    var madeAt: Timestamp?
    var error: String?
    var warnedAt: Timestamp?
    var sealedKey: Data?
    /// A recovery key that nobody has entered yet, and so may be nowhere but here.
    var sealedNewKey: Data?
    var newKeyWaitsUntil: Timestamp?
    var sealedBucket: Data?
    /// The name of the backup that waits for the bucket.
    var unsent: String?
    var sendAt: Timestamp?
    var sentAt: Timestamp?
    var sendError: String?
    var download: DownloadOrder?
    var downloadedAt: Timestamp?
}

struct DownloadOrder: StoredAsJSON, Equatable, Sendable {
    var backup: String
    var member: ID<Member>
    var until: Timestamp
    var isReady = false
    var error: String?
}

extension BackupState: Record {
    static let table = Table<Self>(
        "backup_state",
        blank: BackupState(watchedSince: .blank),
        [
            .key("id", \.id),
            .changing("hours", \.hours),
            .changing("watched_since", \.watchedSince),
            .changing("due_at", \.dueAt),
            .changing("leased_until", \.leasedUntil),
            .changing("made_at", \.madeAt),
            .changing("error", \.error),
            .changing("warned_at", \.warnedAt),
            .changing("sealed_key", \.sealedKey),
            .changing("sealed_new_key", \.sealedNewKey),
            .changing("new_key_waits_until", \.newKeyWaitsUntil),
            .changing("sealed_bucket", \.sealedBucket),
            .changing("unsent", \.unsent),
            .changing("send_at", \.sendAt),
            .changing("sent_at", \.sentAt),
            .changing("send_error", \.sendError),
            .changing("download", \.download),
            .changing("downloaded_at", \.downloadedAt),
        ])
}

/// When backups are made, and where they go.
struct Backups<DB: Reading>: Owner {
    let context: Context<DB>

    func storedState() throws -> BackupState? {
        try db.record(where: "id = 1")
    }

    func state() throws -> BackupState {
        try storedState() ?? BackupState(watchedSince: now)
    }

    func health() throws -> BackupHealth {
        try state().health(at: now)
    }

    func bucket(in state: BackupState) throws -> BucketAccess? {
        if let fixed = environment.backups?.fixedBucket { return fixed }
        guard let sealed = state.sealedBucket, let json = environment.secretKey.open(sealed) else { return nil }
        let bucket: BucketAccess = try JSON(parsing: json).decoded()
        return bucket
    }

    func key(sealedAs sealed: Data?) -> String? {
        sealed.flatMap(environment.secretKey.open).map { String(decoding: $0, as: UTF8.self) }
    }
}

extension Backups where DB == Writing {
    func change(_ edit: (inout BackupState) throws -> Void) throws {
        var state = try self.state()
        try edit(&state)
        try db.save(state)
    }

    /// When a server starts, and at set-up.
    func startSchedule() throws {
        guard let store = environment.backups, installation.isSetUp else { return }
        let hours = store.hours ?? (installation.isSandbox ? 0 : 24)
        guard try hours > 0 || storedState() != nil else { return }
        try change { state in
            state.start(everyHours: hours, at: now, in: zone)
            if try bucket(in: state) == nil { state.stopSending() }
        }
    }

    /// A copy that is only being tried must not write to its original's bucket, and the key may have been changed since.
    fileprivate func forgetWhatTheOriginalDid() throws {
        guard let old = try storedState() else { return }
        var state = BackupState(watchedSince: now)
        state.sealedNewKey = old.sealedKey
        try db.save(state)
    }

    fileprivate func forgetSecrets() throws {
        guard try storedState() != nil else { return }
        try db.save(BackupState(watchedSince: now))
    }
}

extension InTransaction {
    var backups: Backups<DB> { Backups(context: context) }
}

extension [Part] {
    static let backups: [Part] = [
        Part(Worker("backups") { try await BackupWork(stage: $0)?.doWhatIsDue() }),
        .reaction(to: ServerStarted.self) { _, context in try context.backups.startSchedule() },
        .reaction(to: Restored.self) { _, context in try context.backups.forgetWhatTheOriginalDid() },
        .reaction(to: KeyReplaced.self) { _, context in try context.backups.forgetSecrets() },
    ]
}
