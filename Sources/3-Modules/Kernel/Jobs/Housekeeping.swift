import CollettaAPI
import Foundation
import Storage

/// Ends or deletes some of what has expired.
package struct Sweep: Sendable {
    /// Returns how many it dealt with. If that is the limit, it is called again at once.
    let run: @Sendable (WriteContext, _ limit: Int) throws -> Int

    package init(_ run: @escaping @Sendable (WriteContext, _ limit: Int) throws -> Int) {
        self.run = run
    }

    /// For a table with an indexed `expires_at`.
    package init(expiring table: SQL, key: SQL) {
        run = { context, limit in
            let expired: SQL = "SELECT \(key) FROM \(table) WHERE expires_at <= \(context.now) LIMIT \(limit)"
            return try context.db.countChanges("DELETE FROM \(table) WHERE \(key) IN (\(expired))")
        }
    }
}

/// Runs every module's sweeps, a little at a time, and then sets itself again.
struct Housekeeping: DatabaseJob {
    static let kind = "housekeeping"
    private static let batch = 200

    /// Set while this run waits out a `ClockDoubt`, which a further start then takes up.
    var lastTrustedRun: Timestamp?

    func run(in context: WriteContext) throws {
        let counts = try context.registry.sweeps.map { try $0.run(context, Self.batch) }
        // A command that ran under a wrong clock may have left some.
        try context.db.bringBackJobs(to: context.now)
        try context.enqueue(Housekeeping(), afterSeconds: counts.contains(Self.batch) ? 0 : 300)
    }
}
