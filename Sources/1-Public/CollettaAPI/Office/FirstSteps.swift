/// Which of a treasurer's first steps are done.
public struct FirstSteps: Codable, Sendable {
    /// Whether the caller has a paired device or a grid card.
    /// - Example: true
    public var hasSecondFactor: Bool
    /// Whether the register lists any member.
    /// - Example: true
    public var hasPeople: Bool
    /// Whether any dues were asked for.
    public var hasDues: Bool
    /// Whether any statement is booked.
    public var hasStatement: Bool
    /// Whether any year has a budget.
    public var hasBudget: Bool
    /// Whether there are at least two operators who are not suspended.
    public var hasSecondOperator: Bool
    /// Whether the club has a joint rule.
    public var hasJointRule: Bool

    public init(
        hasSecondFactor: Bool, hasPeople: Bool, hasDues: Bool, hasStatement: Bool, hasBudget: Bool,
        hasSecondOperator: Bool, hasJointRule: Bool
    ) {
        self.hasSecondFactor = hasSecondFactor
        self.hasPeople = hasPeople
        self.hasDues = hasDues
        self.hasStatement = hasStatement
        self.hasBudget = hasBudget
        self.hasSecondOperator = hasSecondOperator
        self.hasJointRule = hasJointRule
    }
}

public struct GetFirstSteps: APIOperation {
    public typealias Output = FirstSteps
    package static let operationName = "GetFirstSteps"
    public static let route = Route(.get, "/v1/office/first-steps", .staff, "Read which of the first steps are done")

    public init() {}
}
