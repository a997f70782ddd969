import CollettaAPI
import Runtime
import Synchronization

/// Tells the runner's loops that a job was just stored, so that they need not wait for their next look.
final class JobSignal: Sendable {
    private let listeners = Mutex<[AsyncStream<Void>.Continuation]>([])

    func listen() -> AsyncStream<Void> {
        AsyncStream(bufferingPolicy: .bufferingNewest(1)) { listener in listeners.withLock { $0.append(listener) } }
    }

    func raise() {
        for listener in listeners.withLock({ $0 }) { listener.yield() }
    }
}

extension Dispatcher {
    /// Runs jobs as they fall due, until the task is cancelled. Any number of processes may do so at once.
    package func runJobs() async {
        await withDiscardingTaskGroup { group in
            // Background jobs have loops of their own, so a slow mail server never delays a refund.
            for isBackground in [false] + Array(repeating: true, count: 5) {
                let signals = jobSignal.listen()
                group.addTask {
                    for await _ in signals { await self.runDueJobs(background: isBackground) }
                }
            }
            let eventSignals = eventSignal.listen()
            group.addTask {
                for await _ in eventSignals {
                    await self.followEvents()
                    // Under load, the pause lets one transaction take many.
                    try? await Task.sleep(for: .milliseconds(100))
                }
            }
            // Other processes' jobs and events, and jobs set for a later time, are found by looking.
            repeat {
                jobSignal.raise()
                eventSignal.raise()
                group.addTask { await self.runWorkers() }
            } while (try? await Task.sleep(for: .seconds(1))) != nil
        }
    }

    /// With what follows from them, such as the mail of a notification.
    /// It does not run the workers, which may hang.
    package func runDueJobs() async {
        for _ in 0..<2 {
            await followEvents()
            await runDueJobs(background: false)
            await followEvents()
            await runDueJobs(background: true)
        }
        await runDueJobs(background: false)
    }

    /// Waits only so long for them, and then leaves them running.
    package func runWorkers(waitingAtMost patience: Duration) async {
        let work = Task { await runWorkers() }
        let timer = Task { try await Task.sleep(for: patience) }
        Task {
            await work.value
            timer.cancel()
        }
        _ = try? await timer.value
    }

    func runWorkers() async {
        for worker in registry.parts(of: Worker.self) {
            do {
                try await worker.runWhatIsDue(ownStage)
            } catch {
                environment.log(.error, "worker failed", ["worker": worker.name, "error": "\(error)"])
            }
        }
    }

    private func followEvents() async {
        do {
            try await ownStage.events.catchUp()
        } catch {
            environment.log(.error, "events cannot be followed", ["error": "\(error)"])
        }
    }

    private func runDueJobs(background: Bool) async {
        do {
            while !Task.isCancelled,
                let due = try await ownStage.read({ try $0.db.nextDueJob(background: background, at: $0.now) })
            {
                guard let job = background ? try await claimBackgroundJob() : due else { continue }
                do {
                    try await background ? runInBackground(job) : runInTransaction(job)
                } catch is CancellationError {
                    try await ownStage.write { try $0.db.scheduleJob(job.id, at: $0.now) }
                } catch {
                    environment.log(
                        .warning, "job failed", ["kind": job.kind, "job": "\(job.id)", "error": "\(error)"])
                    try await ownStage.write { try $0.db.recordFailure(of: job, error, at: $0.now) }
                }
            }
        } catch {
            environment.log(.error, "jobs cannot be read", ["error": "\(error)"])
        }
    }

    private func runInTransaction(_ job: StoredJob) async throws {
        guard let type = registry.job(ofKind: job.kind) as? any DatabaseJob.Type else { throw UnknownJob() }
        let work = try job.decoded(as: type)
        try await ownStage.write { context in
            if try context.db.deleteJob(job.id) { try work.run(in: context) }
        }
    }

    /// A claim only postpones the job, so the job of a process that died comes due again by itself.
    private static let leaseSeconds = 30

    private func claimBackgroundJob() async throws -> StoredJob? {
        try await ownStage.write { context in
            guard let job = try context.db.nextDueJob(background: true, at: context.now) else { return nil }
            try context.db.scheduleJob(job.id, at: context.now.adding(seconds: Self.leaseSeconds))
            return job
        }
    }

    private func runInBackground(_ job: StoredJob) async throws {
        guard let type = registry.job(ofKind: job.kind) as? any BackgroundJob.Type else { throw UnknownJob() }
        let work = try job.decoded(as: type)
        try await withThrowingTaskGroup { group in
            group.addTask { try await work.run(on: self.ownStage) }
            group.addTask {
                while (try? await Task.sleep(for: .seconds(Self.leaseSeconds / 3))) != nil {
                    _ = try? await self.ownStage.write {
                        try $0.db.scheduleJob(job.id, at: $0.now.adding(seconds: Self.leaseSeconds))
                    }
                }
            }
            let first = await group.nextResult()
            group.cancelAll()
            try await group.waitForAll()
            try first?.get()
        }
        try await ownStage.write { context in
            guard try context.db.deleteJob(job.id), let pause = work.pauseSeconds(on: self.ownStage) else {
                return
            }
            try context.enqueue(work, at: context.now.adding(seconds: pause))
        }
    }
}

private struct UnknownJob: Error {}
