import CollettaAPI
import Formats
import Storage

/// Work for later. It is stored in the transaction that calls for it, so it happens if and only if that commits.
package protocol Job: Codable, Sendable {
    /// Stored with it, so it never changes.
    static var kind: String { get }
}

/// Runs exactly once, in the transaction that deletes it. Long work does under 50 ms and enqueues the rest.
package protocol DatabaseJob: Job {
    func run(in context: WriteContext) throws
}

/// Works outside a transaction, and so may run again after a crash.
package protocol BackgroundJob: Job {
    static var isDiscardable: Bool { get }
    static var queue: JobQueue { get }
    func run(on stage: Stage) async throws
    /// For work that never ends: how long until it runs again.
    func pauseSeconds(on stage: Stage) -> Int?
}

extension BackgroundJob {
    package static var queue: JobQueue { .standard }

    package func pauseSeconds(on stage: Stage) -> Int? { nil }
}

extension WriteContext {
    /// For now, or for a date, which it keeps whatever happens to the clock.
    package func enqueue(_ job: some Job, at date: Timestamp? = nil) throws {
        try store(job, in: nil, runAt: date ?? now, setAt: date == nil ? now : nil)
    }

    /// For a pause, which still ends in time if the clock is set back.
    package func enqueue(_ job: some Job, afterSeconds seconds: Int) throws {
        try store(job, in: nil, runAt: now.adding(seconds: seconds), setAt: now)
    }

    /// For a kind of job that is not always equally urgent.
    package func enqueue(_ job: some BackgroundJob, in queue: JobQueue) throws {
        try store(job, in: queue, runAt: now, setAt: now)
    }

    private func store<Work: Job>(_ job: Work, in chosen: JobQueue?, runAt: Timestamp, setAt: Timestamp?) throws {
        let background = Work.self as? any BackgroundJob.Type
        let queue: JobQueue = chosen ?? background?.queue ?? .standard
        let isBackground = background != nil
        try db.execute(
            """
            INSERT INTO jobs (id, kind, is_background, queue, payload, run_at, set_at, attempts)
            VALUES (\(newID() as ID<FailingJob>), \(Work.kind), \(isBackground), \(queue),
                \(try JSON.text(encoding: job)), \(runAt), \(setAt), 0)
            """)
        hasNewJobs = hasNewJobs || runAt <= now
    }

    /// Runs the oldest job of a kind here, for someone who waits for it. Returns false if there is none.
    package func runNextStored<Work: DatabaseJob>(_ type: Work.Type) throws -> Bool {
        guard let job = try db.oldestJob(kind: Work.kind) else { return false }
        try db.deleteJob(job.id)
        try job.decoded(as: type).run(in: self)
        return true
    }

    /// For work that was left for the next server, and that must be done before it takes a call.
    package func runNowIfStored<Work: DatabaseJob>(_ job: Work) throws {
        guard try db.countChanges("DELETE FROM jobs WHERE kind = \(Work.kind)") > 0 else { return }
        try job.run(in: self)
    }
}
