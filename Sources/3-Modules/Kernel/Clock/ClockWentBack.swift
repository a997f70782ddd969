import CollettaAPI
import Runtime
import Storage

/// The server has worked under a clock that was ahead of the present one. Each module brings back what it put off.
///
/// The present clock may be the wrong one, so no reaction shortens a wait that guards money, or ends what cannot be had again.
package struct ClockWentBack: Event {
    package static let kind = "clock.went-back"

    package var seconds: Int
}

extension WriteContext {
    /// Gives each time in the column as long to go as it had before.
    package func bringBack(_ column: SQL, in table: SQL, where condition: SQL = "1 = 1", after change: ClockWentBack)
        throws
    {
        let milliseconds = change.seconds * 1000
        try db.execute(
            "UPDATE \(table) SET \(column) = \(column) - \(milliseconds) WHERE \(column) > \(now) AND \(condition)")
    }

    /// For times that should have passed already.
    package func endAtNow(_ column: SQL, in table: SQL) throws {
        try db.execute("UPDATE \(table) SET \(column) = \(now) WHERE \(column) > \(now)")
    }
}

/// Several servers' clocks may differ by this much.
private let toleratedSeconds = 60

extension Reading {
    /// Housekeeping sets itself again every few minutes, so this is about when a server last ran.
    func lastHousekeeping() throws -> Timestamp? {
        try value("SELECT MAX(set_at) FROM jobs WHERE kind = \(Housekeeping.kind)")
    }

    /// By how much the clock was later when a server last scheduled its work. Nil if it was not.
    package func secondsSetAhead(of now: Timestamp) throws -> Int? {
        guard let seconds = try lastHousekeeping()?.seconds(since: now), seconds > toleratedSeconds else { return nil }
        return seconds
    }
}

extension Writing {
    /// Starts each pause, retry and lease anew that seems to begin in the future. A job for a date keeps it.
    func bringBackJobs(to now: Timestamp) throws {
        try execute(
            """
            UPDATE jobs SET run_at = run_at - set_at + \(now), set_at = \(now)
            WHERE set_at > \(now.adding(seconds: toleratedSeconds))
            """)
    }
}

extension Dispatcher {
    func resumeIfClockWentBack() async {
        // The jobs' own loop logs a failure to read.
        let ahead: Int? = try? await ownStage.read { try $0.db.secondsSetAhead(of: $0.now) }
        guard let ahead else { return }
        environment.log(.warning, "the clock went back", ["seconds": String(ahead)])
        ids.forgetLatestTime()
        do {
            try await ownStage.write { try Self.resume(in: $0) }
        } catch {
            environment.log(.error, "work cannot be resumed", ["error": "\(error)"])
        }
    }

    private static func resume(in context: WriteContext) throws {
        // Another server may have been quicker.
        guard let seconds = try context.db.secondsSetAhead(of: context.now) else { return }
        let change = ClockWentBack(seconds: seconds)
        try context.db.bringBackJobs(to: context.now)
        try context.bringBack("expires_at", in: "quotas", after: change)
        // Followers take an event's time as their own, and the sweep stops at the first that is not old.
        try context.endAtNow("at", in: "events")
        try context.publish(change)
    }
}
