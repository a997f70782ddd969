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
    func run(on stage: Stage) async throws
    /// For work that never ends: how long until it runs again.
    func pauseSeconds(on stage: Stage) -> Int?
}

extension BackgroundJob {
    package func pauseSeconds(on stage: Stage) -> Int? { nil }
}

extension WriteContext {
    package func enqueue<Work: Job>(_ job: Work, at time: Timestamp? = nil) throws {
        try db.execute(
            """
            INSERT INTO jobs (id, kind, is_background, payload, run_at, attempts)
            VALUES (\(newID() as ID<FailingJob>), \(Work.kind), \(job is any BackgroundJob),
                \(try JSON.text(encoding: job)), \(time ?? now), 0)
            """)
        hasNewJobs = hasNewJobs || time == nil
    }

    /// For work that was left for the next server, and that must be done before it takes a call.
    package func runNowIfStored<Work: DatabaseJob>(_ job: Work) throws {
        guard try db.countChanges("DELETE FROM jobs WHERE kind = \(Work.kind)") > 0 else { return }
        try job.run(in: self)
    }
}
