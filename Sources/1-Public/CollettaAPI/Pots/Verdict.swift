/// An all-or-nothing pot that is past its deadline, and waits for the bank's word on its last days.
public struct WaitingVerdict: Codable, Sendable {
    /// The campaign or wish that waits.
    public var pot: PotLabel
    /// What it has raised so far. Absent for a pot that the reader may not see.
    /// - Example: {"minor": 47500, "currency": "EUR"}
    public var raised: Money?
    /// What it has to reach. Absent for a pot that the reader may not see.
    /// - Example: {"minor": 50000, "currency": "EUR"}
    public var goal: Money?
    /// The day of its deadline, in the installation's time zone.
    public var lastDay: Day
    /// What it waits for, in the reader's language.
    /// - Example: "No statement has been booked for 31 January 2027."
    public var reason: String

    public init(pot: PotLabel, raised: Money?, goal: Money?, lastDay: Day, reason: String) {
        self.pot = pot
        self.raised = raised
        self.goal = goal
        self.lastDay = lastDay
        self.reason = reason
    }
}

public struct ListWaitingVerdicts: APIOperation {
    public typealias Output = Page<WaitingVerdict>
    package static let operationName = "ListWaitingVerdicts"
    public static let route = Route(
        .get, "/v1/office/verdicts", .staff, "List the pots whose verdict waits for the bank, the 100 longest overdue")

    public init() {}
}

public struct EndVerdictWait: APIOperation {
    public typealias Output = Done
    package static let operationName = "EndVerdictWait"
    public static let route = Route(
        .post, "/v1/office/verdicts/{id}", .operator,
        "Stop waiting for the bank. It has missed its goal, and its gifts are refunded", problems: [.wrongState])

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
