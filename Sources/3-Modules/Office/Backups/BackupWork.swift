import CollettaAPI
import Foundation
import Kernel
import Runtime
import Storage

/// Takes the step that is due, on one server at a time. The work itself has a thread and connections of its own.
struct BackupWork: Sendable {
    private let stage: Stage
    private let store: any BackupStore

    private struct Claim: Sendable {
        var state: BackupState
        var at: Timestamp
        var bucket: BucketAccess?
        var key: String?
    }

    /// What a step leaves to be stored.
    private typealias Ending = @Sendable (inout BackupState, WriteContext) throws -> Void

    init?(stage: Stage) {
        guard let store = stage.environment.backups else { return nil }
        self.stage = stage
        self.store = store
    }

    func doWhatIsDue() async throws {
        let (state, now): (BackupState, Timestamp) = try await stage.read { (try $0.backups.state(), $0.now) }
        if state.isWarningDue(at: now) { try await warn() }
        guard !state.isLeased(at: now), let step = try await firstPossible(of: state.dueSteps(at: now)),
            let claim = try await self.claim(step)
        else { return }
        // When the server stops, the work is left where it is. The lease runs out, and the step is tried again.
        guard let ending = await runUnderLease(step, claim) else { return }
        try await stage.write { context in
            try context.backups.change { state in
                try ending(&state, context)
                state.leasedUntil = nil
            }
        }
    }

    private func warn() async throws {
        try await stage.write { context in
            guard try context.backups.state().isWarningDue(at: context.now) else { return }
            try context.backups.change { $0.warnedAt = context.now }
            try context.publish(BackupFailed())
        }
    }

    private func firstPossible(of steps: [BackupStep]) async throws -> BackupStep? {
        guard !steps.isEmpty else { return nil }
        // A folder that cannot be read fails the backup, which says why.
        let stored: [StoredBackup] = try await stage.wait { (try? store.stored()) ?? [] }
        return steps.first { $0.isPossible(among: stored) }
    }

    private func claim(_ step: BackupStep) async throws -> Claim? {
        try await stage.write { (context: WriteContext) throws -> Claim? in
            var state = try context.backups.state()
            guard !state.isLeased(at: context.now), state.dueSteps(at: context.now).contains(step) else { return nil }
            state.begin(step, at: context.now)
            try context.db.save(state)
            return Claim(
                state: state, at: context.now, bucket: try context.backups.bucket(in: state),
                key: context.backups.key(sealedAs: state.sealedKey))
        }
    }

    /// Nil if the server stops first.
    private func runUnderLease(_ step: BackupStep, _ claim: Claim) async -> Ending? {
        let renewal = Task { await renewLease() }
        let ending: Ending? = try? await stage.callOutAlone { () -> Ending in
            // On Linux this lowers only the calling thread, so requests get the processor first.
            _ = nice(10)
            return run(step, claim)
        }
        renewal.cancel()
        await renewal.value
        return ending
    }

    private func renewLease() async {
        while (try? await Task.sleep(for: .seconds(BackupState.leaseSeconds / 3))) != nil {
            _ = try? await stage.write { context in
                try context.backups.change { $0.leasedUntil = context.now.adding(seconds: BackupState.leaseSeconds) }
            }
        }
    }

    private func run(_ step: BackupStep, _ claim: Claim) -> Ending {
        switch step {
        case .make: return make(claim)
        case .send(let name): return send(name, claim)
        case .prepareDownload(let order): return prepare(order, claim)
        }
    }

    private func make(_ claim: Claim) -> Ending {
        do {
            let isDownloadWanted = claim.state.download.map { claim.at < $0.until } ?? false
            if !isDownloadWanted { try store.discardDownload() }
            let (name, flaw) = try store.make(at: claim.at)
            let level: Log.Level = flaw == nil ? .info : .error
            stage.environment.log(level, "backup made", ["backup": name.description, "flaw": flaw ?? ""])
            return { state, context in
                state.noteMade(name, flaw: flaw, retryAt: claim.state.dueAt, at: context.now, in: context.zone)
                guard state.sealedKey != nil, try context.backups.bucket(in: state) != nil else { return }
                state.unsent = name.description
                state.sendAt = context.now
            }
        } catch {
            let words = logged(error, as: "backup failed")
            return { state, _ in state.error = words }
        }
    }

    private func send(_ text: String, _ claim: Claim) -> Ending {
        guard let name = BackupName(text), let bucket = claim.bucket, let key = claim.key else {
            return { state, _ in state.stopSending() }
        }
        // An operator who changes the bucket meanwhile takes this backup off the list.
        do {
            try store.send(name, to: bucket, key: key)
            stage.environment.log(.info, "backup sent", ["backup": text])
            return { state, context in
                guard state.unsent == text else { return }
                state.stopSending()
                state.sentAt = context.now
            }
        } catch {
            let words = logged(error, as: "backup not sent")
            return { state, _ in
                if state.unsent == text { state.sendError = words }
            }
        }
    }

    private func prepare(_ order: DownloadOrder, _ claim: Claim) -> Ending {
        var done = order
        do {
            try store.prepareDownload(of: BackupName(order.backup).orNotFound(), key: claim.key.orNotFound())
            done.isReady = true
        } catch {
            done.error = logged(error, as: "backup not encrypted")
        }
        let outcome = done
        return { state, _ in
            if state.download == order { state.download = outcome }
        }
    }

    private func logged(_ error: any Error, as event: String) -> String {
        let words = ((error as? CocoaError)?.localizedDescription ?? "\(error)").cut(toScalars: 500)
        stage.environment.log(.error, event, ["error": words])
        return words
    }
}
