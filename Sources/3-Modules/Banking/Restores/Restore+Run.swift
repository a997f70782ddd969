import CollettaAPI
import Identity
import Kernel
import Storage

extension ListStaff: Query {
    package func run(in context: ReadContext) throws -> Page<Member> {
        Page(items: try context.restores.staff())
    }
}

extension ConfirmStaff: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Done {
        guard var restore = try context.db.latestRestore(), restore.awaitsStaffCheck else {
            throw Problem(.wrongState, "No restore waits for the staff to be confirmed.")
        }
        restore.awaitsStaffCheck = false
        try context.db.save(restore)
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let staff = try context.restores.staff().map { "@\($0.username)" }.joined(separator: ", ")
        return ApprovalRequest(
            need: .office, action: Message("Confirm the staff"), terms: [Fact(Message("Staff"), staff)])
    }
}

extension Restores {
    func staff() throws -> [Member] {
        try members.list(from: "members WHERE role <> 'member' AND is_suspended = 0 AND is_deleted = 0 ORDER BY id")
    }

    /// Nil once nothing is open.
    package func open() throws -> Restore? {
        guard let restore = try db.latestRestore(), restore.holdsPayments || restore.awaitsStaffCheck else {
            return nil
        }
        return Restore(
            at: restore.at, backupDay: restore.backupAt.day(in: zone), holdsPayments: restore.holdsPayments,
            awaitsStaffCheck: restore.awaitsStaffCheck)
    }

    /// Why no order may go to the bank just now. Even a new request may repeat one that the backup never knew.
    func hold() throws -> Message? {
        guard let restore = try db.latestRestore(), restore.holdsPayments else { return nil }
        return Message(
            "The data was restored from a backup, so it may have been paid already. It waits for the statements through \(restore.at.day(in: zone))."
        )
    }

    package func requireNoHold() throws {
        if let reason = try hold() { throw Problem(.wrongState, reason) }
    }
}

extension Restores where DB == Writing {
    func liftHoldIfDue() throws {
        guard var restore = try db.latestRestore(), restore.holdsPayments else { return }
        let first = restore.backupAt.day(in: zone)
        let last = restore.at.day(in: zone)
        guard try PaymentCoverage(in: db).unreportedDays(from: first, through: last, since: restore.at) == nil else {
            return
        }
        restore.holdsPayments = false
        try db.save(restore)
    }
}
