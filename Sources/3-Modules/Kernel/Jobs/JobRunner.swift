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
        let doubt = await doubtClockAfterLongStop()
        await withDiscardingTaskGroup { group in
            // Background jobs have loops of their own, so a slow mail server never delays a refund.
            let databaseSignals = jobSignal.listen()
            group.addTask {
                for await _ in databaseSignals {
                    await self.runDueJobs(of: .database(datedThrough: doubt?.lastTrustedDate))
                }
            }
            let backgroundSignals = jobSignal.listen()
            group.addTask { await self.runQueues(on: backgroundSignals) }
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
                await resumeIfClockWentBack()
                jobSignal.raise()
                eventSignal.raise()
                group.addTask { await self.runWorkers() }
            } while (try? await Task.sleep(for: .seconds(1))) != nil
        }
    }

    /// One look at the database wakes the loops of those queues that have something due.
    private func runQueues(on signals: AsyncStream<Void>) async {
        let queueSignals = Dictionary(uniqueKeysWithValues: JobQueue.allCases.map { ($0, JobSignal()) })
        await withDiscardingTaskGroup { group in
            for (queue, signal) in queueSignals {
                for _ in 0..<queue.width {
                    let wakings = signal.listen()
                    group.addTask {
                        for await _ in wakings { await self.runDueJobs(of: .background(queue)) }
                    }
                }
            }
            for await _ in signals {
                // The loop of the database's jobs logs a failure to read.
                let due = try? await self.ownStage.read { try $0.db.dueQueues(at: $0.now) }
                for queue in due ?? [] { queueSignals[queue]?.raise() }
            }
        }
    }

    /// With what follows from them, such as the mail of a notification.
    /// It does not run the workers, which may hang.
    package func runDueJobs() async {
        await resumeIfClockWentBack()
        for _ in 0..<2 {
            await followEvents()
            await runDueJobs(of: .database(datedThrough: nil))
            await followEvents()
            await runDueJobs(of: .background(nil))
        }
        await runDueJobs(of: .database(datedThrough: nil))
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

    private func runDueJobs(of choice: JobChoice) async {
        do {
            while !Task.isCancelled,
                let due = try await ownStage.read({ try $0.db.nextDueJob(of: choice, at: $0.now) })
            {
                guard let job = choice.isBackground ? try await claimJob(of: choice) : due else { continue }
                do {
                    try await choice.isBackground ? runInBackground(job) : runInTransaction(job)
                } catch is CancellationError {
                    try await ownStage.write { try $0.db.scheduleJob(job.id, afterSeconds: 0, from: $0.now) }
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

    private func claimJob(of choice: JobChoice) async throws -> StoredJob? {
        try await ownStage.write { context in
            guard let job = try context.db.nextDueJob(of: choice, at: context.now) else { return nil }
            try context.db.scheduleJob(job.id, afterSeconds: Self.leaseSeconds, from: context.now)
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
                        try $0.db.scheduleJob(job.id, afterSeconds: Self.leaseSeconds, from: $0.now)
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
            try context.enqueue(work, afterSeconds: pause)
        }
    }
}

private struct UnknownJob: Error {}
