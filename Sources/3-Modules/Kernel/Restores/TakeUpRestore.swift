import CollettaAPI
import Storage

/// Makes a copy of the data safe to go on from, although the world has moved on since it was made.
///
/// It is stored with the copy, so it runs also where a backup is served as it is.
struct TakeUpRestore: DatabaseJob {
    static let kind = "take-up-restore"

    func run(in context: WriteContext) throws {
        guard context.installation.isSetUp else { return }
        let db = context.db
        let now = context.now
        let earlier = try db.latestRestore()
        let lastActs: [Timestamp?] = try [
            db.value("SELECT at FROM audit ORDER BY id DESC LIMIT 1"),
            db.value("SELECT at FROM journal ORDER BY id DESC LIMIT 1"),
        ]
        let lastAct = min(lastActs.compactMap { $0 }.max() ?? now, now)
        let restore = RestoreRecord(
            id: context.newID(), at: now, backupAt: earlier.flatMap { $0.holdsPayments ? $0.backupAt : nil } ?? lastAct,
            firstAddressIndex: earlier?.firstAddressIndex ?? 0)
        try db.save(restore)
        try context.publish(Restored(restore: restore.id, lostSeconds: now.seconds(since: lastAct)))
        try context.audit("Restore", path: "", input: nil, refusal: nil)
    }

}

extension Writing {
    /// For a copy whose original goes on. It uses only what every release has.
    package func markAsCopy() throws {
        try leaveForNextServer(TakeUpRestore.self)
    }
}

extension Dispatcher {
    /// Does nothing unless the data is a copy that nobody has gone on from yet.
    package func takeUpRestore() async throws {
        try await ownStage.write { try $0.runNowIfStored(TakeUpRestore()) }
    }
}

/// Each module makes safe what may have happened in the time that the copy does not know.
package struct Restored: Event {
    package static let kind = "data.restored"

    package var restore: ID<Restore>
    package var lostSeconds: Int
}
