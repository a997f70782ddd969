/// Which of a treasurer's first steps are done.
public struct FirstSteps: Codable, Sendable {
    public var hasSecondFactor: Bool
    public var hasPeople: Bool
    public var hasDues: Bool
    public var hasStatement: Bool
    public var hasBudget: Bool
    public var hasSecondOperator: Bool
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
