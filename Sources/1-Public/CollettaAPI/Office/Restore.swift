/// What is still open after the data was restored from a backup.
public struct Restore: Codable, Sendable {
    /// When the backup was restored.
    public var at: Timestamp
    /// The last day of which the backup knows anything.
    /// - Example: "2027-01-30"
    public var backupDay: Day
    /// Whether payouts and refunds wait for statements from `backupDay` through the day of the restore.
    /// - Example: true
    public var holdsPayments: Bool
    /// Whether an operator has yet to confirm who is on the staff.
    public var awaitsStaffCheck: Bool

    public init(at: Timestamp, backupDay: Day, holdsPayments: Bool, awaitsStaffCheck: Bool) {
        self.at = at
        self.backupDay = backupDay
        self.holdsPayments = holdsPayments
        self.awaitsStaffCheck = awaitsStaffCheck
    }
}

public struct ListStaff: APIOperation {
    public typealias Output = Page<Member>
    package static let operationName = "ListStaff"
    public static let route = Route(
        .get, "/v1/office/staff", .staff, "List the operators and auditors who are not suspended")

    public init() {}
}

public struct ConfirmStaff: APIOperation {
    public typealias Output = Done
    package static let operationName = "ConfirmStaff"
    public static let route = Route(
        .post, "/v1/office/staff/confirmation", .operator, "Confirm, after a restore, that the list of staff is right",
        problems: [.wrongState])

    public init() {}
}
