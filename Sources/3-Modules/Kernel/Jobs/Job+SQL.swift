import CollettaAPI
import Formats
import Foundation
import Storage

struct StoredJob: Sendable {
    var id: ID<FailingJob>
    var kind: String
    var payload: String
    var attempts: Int

    func decoded<Work: Job>(as type: Work.Type) throws -> Work {
        try JSON(parsing: Data(payload.utf8)).decoded()
    }
}

/// Which jobs one of the runner's loops takes.
enum JobChoice: Sendable {
    /// With a time, it leaves those that are set for a later date.
    case database(datedThrough: Timestamp?)
    /// Of one queue, or of all.
    case background(JobQueue?)

    var isBackground: Bool {
        if case .background = self { true } else { false }
    }

    fileprivate var condition: SQL {
        switch self {
        case .database(let lastDate):
            let dates = lastDate.sql { "AND (set_at IS NOT NULL OR run_at <= \($0))" }
            return "is_background = 0 AND queue = 'standard' \(dates)"
        case .background(let queue):
            let ofQueue = queue.sql { "AND queue = \($0)" }
            return "is_background = 1 \(ofQueue)"
        }
    }
}

extension Reading {
    func dueQueues(at now: Timestamp) throws -> [JobQueue] {
        let looks = JobQueue.allCases.map { queue -> SQL in
            """
            SELECT CAST(\(queue) AS TEXT)
            WHERE (SELECT MIN(run_at) FROM jobs WHERE is_background = 1 AND queue = \(queue)) <= \(now)
            """
        }
        return try values(looks.joined(separator: " UNION ALL "))
    }

    func nextDueJob(of choice: JobChoice, at now: Timestamp) throws -> StoredJob? {
        try firstJob(where: "\(choice.condition) AND run_at <= \(now) ORDER BY run_at, id")
    }

    func oldestJob(kind: String) throws -> StoredJob? {
        try firstJob(where: "id = (SELECT MIN(id) FROM jobs WHERE kind = \(kind))")
    }

    private func firstJob(where condition: SQL) throws -> StoredJob? {
        try first("SELECT id, kind, payload, attempts FROM jobs WHERE \(condition) LIMIT 1") { row in
            try StoredJob(id: row["id"], kind: row["kind"], payload: row["payload"], attempts: row["attempts"])
        }
    }

    package func hasJob<Work: Job>(_ job: Work, dueBy time: Timestamp? = nil) throws -> Bool {
        let payload = try JSON.text(encoding: job)
        let due = time.sql { "AND run_at <= \($0)" }
        return try exists("SELECT 1 FROM jobs WHERE kind = \(Work.kind) AND payload = \(payload) \(due)")
    }

    package func hasJob(kind: String) throws -> Bool {
        try exists("SELECT 1 FROM jobs WHERE kind = \(kind)")
    }

    package func failingJobCount() throws -> Int {
        try number("SELECT COUNT(*) FROM jobs WHERE error IS NOT NULL")
    }
}

extension Writing {
    /// Returns false if another runner was quicker.
    @discardableResult
    func deleteJob(_ id: ID<FailingJob>) throws -> Bool {
        try countChanges("DELETE FROM jobs WHERE id = \(id)") == 1
    }

    func scheduleJob(_ id: ID<FailingJob>, afterSeconds seconds: Int, from now: Timestamp) throws {
        try execute("UPDATE jobs SET run_at = \(now.adding(seconds: seconds)), set_at = \(now) WHERE id = \(id)")
    }

    func recordFailure(of job: StoredJob, _ failure: any Error, at now: Timestamp) throws {
        let asked = (failure as? ServiceFailure)?.retryAfterSeconds
        let error = "\(failure)"
        let retryAt = now.adding(seconds: BackOff.seconds(earlierFailures: job.attempts, askedSeconds: asked))
        try execute(
            """
            UPDATE jobs SET attempts = attempts + 1, error = \(error.cut(toScalars: 500)), run_at = \(retryAt),
                set_at = \(now)
            WHERE id = \(job.id)
            """)
    }

    /// For a job with no fields. It uses only what every release has.
    func leaveForNextServer(_ work: (some DatabaseJob).Type) throws {
        try execute("DELETE FROM jobs WHERE kind = \(work.kind)")
        try execute(
            """
            INSERT INTO jobs (id, kind, is_background, payload, run_at, attempts)
            VALUES (\(work.kind), \(work.kind), 0, '{}', 0, 0)
            """)
    }
}

extension Context {
    func failingJobs(_ condition: SQL) throws -> [FailingJob] {
        try db.all("SELECT id, kind, attempts, error, run_at FROM jobs WHERE error IS NOT NULL \(condition)") { row in
            let id: ID<FailingJob> = try row["id"]
            let kind: String = try row["kind"]
            return try FailingJob(
                id: id, kind: kind, attempts: row["attempts"], error: row["error"], nextAttemptAt: row["run_at"],
                isDiscardable: (registry.job(ofKind: kind) as? any BackgroundJob.Type)?.isDiscardable == true)
        }
    }

}
