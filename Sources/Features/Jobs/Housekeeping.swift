import CollettaAPI
import Ledger
import Storage

/// Ends and deletes what has expired, a little at a time, and then sets itself again.
struct Housekeeping: DatabaseJob {
    static let kind = "housekeeping"

    private static let batch = 200

    func run(in context: WriteContext) throws {
        let (db, now, limit) = (context.db, context.now, Self.batch)
        let counts = try [
            context.ledger.expireHolds(atMost: limit),
            context.expireAuthorizations(limit: limit),
            db.deleteExpiredReplies(at: now, limit: limit),
            db.deleteExpiredQuotas(at: now, limit: limit),
            db.deleteExpiredSessions(at: now, limit: limit),
            db.deleteExpiredGuesses(at: now, limit: limit),
            db.deleteExpiredLinks(at: now, limit: limit),
            db.deleteExpiredInvitations(at: now, limit: limit),
            db.deleteExpiredChallenges(at: now, limit: limit),
            db.deleteExpiredEvents(at: now, limit: limit),
            db.deleteExpiredPairings(at: now, limit: limit),
            db.tidyApprovals(at: now, limit: limit),
            db.deleteStalePreviews(at: now),
            context.deleteUnusedReceipts(limit: limit),
            context.sendDueReminders(limit: limit),
            context.deleteUnusedPictures(limit: limit),
        ]
        try context.enqueue(self, at: counts.contains(limit) ? nil : now.adding(seconds: 300))
    }
}

extension Writing {
    /// For a table with an indexed `expires_at`. Returns how many rows went.
    func deleteExpired(from table: SQL, key: SQL, at now: Timestamp, limit: Int) throws -> Int {
        try countChanges(
            "DELETE FROM \(table) WHERE \(key) IN (SELECT \(key) FROM \(table) WHERE expires_at <= \(now) LIMIT \(limit))"
        )
    }
}
