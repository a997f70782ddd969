import CollettaAPI
import Storage

/// Makes a copy of the data safe to go on from, although the world has moved on since it was made.
///
/// It is stored with the copy, so it runs also where a backup is served as it is.
struct TakeUpRestore: DatabaseJob {
    static let kind = "take-up-restore"

    /// How many Bitcoin addresses to skip, and one more for each hour that was lost.
    private static let skippedAddresses = 100

    func run(in context: WriteContext) throws {
        guard context.installation.isSetUp else { return }
        let (db, now) = (context.db, context.now)
        let earlier = try db.latestRestore()
        let lastActs: [Timestamp?] = try [
            db.value("SELECT at FROM audit ORDER BY id DESC LIMIT 1"),
            db.value("SELECT at FROM journal ORDER BY id DESC LIMIT 1"),
        ]
        let lastAct = min(lastActs.compactMap { $0 }.max() ?? now, now)
        let usedAddresses = try max(
            db.number("SELECT MAX(address_index) + 1 FROM bitcoin_orders"), earlier?.firstAddressIndex ?? 0)
        let restore = RestoreRecord(
            id: context.newID(), at: now, backupAt: earlier.flatMap { $0.holdsPayments ? $0.backupAt : nil } ?? lastAct,
            firstAddressIndex: usedAddresses + Self.skippedAddresses + min(now.seconds(since: lastAct) / 3600, 900))
        try db.save(restore)

        // Any of them may have been given to the bank, and any poster printed.
        try db.execute(
            "UPDATE payout_batches SET out_at = COALESCE(out_at, created_at), may_download_again = 0 WHERE outstanding > 0"
        )
        try db.execute("UPDATE pots SET is_reference_known = 1 WHERE state = 'open'")
        try endAllAccess(in: db)
        try context.tellOperators(of: .restored, subject: restore.id.description)
        try context.audit("Restore", path: "", input: nil, refusal: nil)
    }

    /// Any of it may have been ended since. A paired device keeps its token, which can only decide approvals.
    private func endAllAccess(in db: Writing) throws {
        try db.execute("DELETE FROM sessions WHERE device_id IS NULL")
        for table in ["links", "invitations", "challenges", "pairings", "app_instances", "app_codes"] as [SQL] {
            try db.execute("DELETE FROM \(table)")
        }
        // What was waiting for approval may have run, or been declined.
        try db.execute(
            "UPDATE approvals SET state = 'declined', input = NULL WHERE state IN ('pending', 'granted', 'shared')")
    }
}

extension Writing {
    /// For a copy whose original goes on. It uses only what every release has.
    package func markAsCopy() throws {
        try execute("DELETE FROM jobs WHERE kind = \(TakeUpRestore.kind)")
        try execute(
            """
            INSERT INTO jobs (id, kind, is_background, payload, run_at, attempts)
            VALUES ('restore', \(TakeUpRestore.kind), 0, '{}', 0, 0)
            """)
    }
}

extension Dispatcher {
    /// Does nothing unless the data is a copy that nobody has gone on from yet.
    package func takeUpRestore() async throws {
        try await ownStage.write { context in
            guard try context.db.countChanges("DELETE FROM jobs WHERE kind = \(TakeUpRestore.kind)") > 0 else { return }
            try TakeUpRestore().run(in: context)
        }
    }
}
