import CollettaAPI
import Foundation
import Kernel
import Storage

extension GetBackups: StagedQuery {
    package func run(on stage: Stage) async throws -> BackupReport {
        // In this order, a backup that ends in between is either still under way or in the folder.
        let state: BackupState = try await stage.read { try $0.backups.state() }
        let stored = try await stage.storedBackups()
        return try await stage.read { try $0.backups.report(on: stored, in: state) }
    }
}

extension StartBackup: Command {
    package var clearance: Clearance { .none(because: "The backup goes nowhere that was not approved before.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.backups.change { $0.dueAt = context.now }
        return Done()
    }
}

extension PrepareBackupDownload: StagedCommand {
    package var clearance: Clearance { .office(request) { _ in JointStep(organisation: .club) } }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .office, action: Message("Download a backup, with everybody's data"),
            terms: [Fact(Message("Backup"), backup.cut(toScalars: 100))])
    }

    /// Whether the folder has it.
    package func prepare(on stage: Stage) async throws -> Bool {
        try await stage.storedBackups().contains { $0.name.description == backup }
    }

    package func run(_ isStored: Bool, in context: WriteContext) throws -> Outcome<Done> {
        try context.backups.requireRecoveryKey()
        guard isStored else { throw Problem.notFound }
        let member = try context.member().id
        let order = DownloadOrder(backup: backup, member: member, until: context.now.adding(days: 1))
        try context.backups.change { $0.download = order }
        try context.publish(BackupAccessChanged(.download, by: member))
        return .done(Done())
    }
}

extension DownloadBackup: StagedQuery {
    package static let readsLong = false

    package func run(on stage: Stage) async throws -> Download {
        let order: DownloadOrder? = try await stage.read { try $0.backups.ownDownload(in: $0.backups.state()) }
        guard let order, order.isReady, let name = BackupName(order.backup) else { throw Problem.notFound }
        let file: FileHandle? = try await stage.wait { stage.environment.backups?.openDownload(of: name) }
        guard let file else { throw Problem.notFound }
        if !stage.call.wantsHeadersOnly {
            try await stage.write { context in
                try context.backups.change { $0.downloadedAt = context.now }
                try context.audit(Self.operationName, path: Self.route.path, input: nil, refusal: nil)
            }
        }
        return Download(contentType: "application/zip", file: file)
    }
}

extension Stage {
    fileprivate func storedBackups() async throws -> [StoredBackup] {
        guard let store = environment.backups else { return [] }
        // The page must open even if the folder does not, since it says why backups fail.
        return try await wait { (try? store.stored()) ?? [] }
    }
}

extension Backups {
    fileprivate func report(on stored: [StoredBackup], in state: BackupState) throws -> BackupReport {
        let backups = stored.map {
            Backup(
                id: $0.name.description, madeAt: $0.name.time, databaseBytes: $0.databaseBytes, isSound: $0.name.isSound
            )
        }
        let isBusy = state.isLeased(at: now) || state.dueSteps(at: now).contains { $0.isPossible(among: stored) }
        let bucket = try self.bucket(in: state).map {
            BackupBucket(url: $0.url, region: $0.region, isFixed: $0.isFixed, error: state.sendError)
        }
        let download = ownDownload(in: state).map {
            BackupDownload(backup: $0.backup, isReady: $0.isReady, error: $0.error)
        }
        return BackupReport(
            backups: backups, health: state.health(at: now), isBusy: isBusy, nextAt: state.dueAt, error: state.error,
            hasRecoveryKey: state.sealedKey != nil, awaitsRecoveryKey: state.sealedNewKey != nil,
            recoveryKeyWaitsUntil: state.endOfKeysWait(at: now), bucket: bucket, download: download)
    }

    fileprivate func ownDownload(in state: BackupState) -> DownloadOrder? {
        guard let order = state.download, order.member == actor.id, now < order.until else { return nil }
        return order
    }
}
