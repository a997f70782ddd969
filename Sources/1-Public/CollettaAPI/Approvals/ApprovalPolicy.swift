/// What needs approval, and how its risk is judged.
public struct ApprovalPolicy: Codable, Sendable, Equatable {
    /// Adding a credential, and an operator's steps with money or access, always need it.
    public enum Step: String, Choice {
        case transfer, payout, walletGift
        /// Refunding a gift, or ending a pot so that its money goes back.
        case refund
        case password, bankAccount, email, phone, devices, trustedPayees, signIn
        /// Issuing, activating or assigning a card, or loosening a control.
        case cards
        /// Changing an organisation's owners, admins or joint rule, agreeing to another owner's step, or handing a
        /// campaign over.
        case organisation
    }

    /// Each raises the risk by one level.
    public enum Factor: String, Choice {
        /// The payee was paid fewer than three times.
        case newPayee
        /// The payment follows six others within ten minutes.
        case burst
        case unfamiliarSignIn, unfamiliarPlace
    }

    /// Whether every member is asked for approval. Otherwise only those with a device or a grid card are.
    /// - Example: true
    public var asksEveryone: Bool
    /// Whether only members who have paired a device can move money or change their bank account.
    public var demandsDevice: Bool
    /// The kinds of step that need approval.
    /// - Example: ["transfer", "payout", "bankAccount"]
    public var steps: [Step]
    /// The amount from which a step's risk is medium.
    /// - Example: {"minor": 5000, "currency": "EUR"}
    public var mediumRiskFrom: Money
    /// The amount from which a step's risk is high. It cannot be below `mediumRiskFrom`.
    /// - Example: {"minor": 10000, "currency": "EUR"}
    public var highRiskFrom: Money
    /// The circumstances that make a step riskier.
    public var factors: [Factor]
    /// Whether payments to trusted payees pass without approval, and small ones to payees that were approved before.
    /// - Example: true
    public var hasExemptions: Bool
    /// The largest payment that counts as small.
    /// - Example: {"minor": 3000, "currency": "EUR"}
    public var smallPayment: Money
    /// The most that small payments since the last approval may add up to, the new one included.
    /// - Example: {"minor": 10000, "currency": "EUR"}
    public var smallPaymentsTotal: Money
    /// How many small payments pass between two approvals, from 0 to 1,000.
    /// - Example: 5
    public var smallPaymentsCount: Int
    /// Whether a sign-in ends after five minutes without use.
    public var endsIdleSignIns: Bool

    public init(
        asksEveryone: Bool, demandsDevice: Bool, steps: [Step], mediumRiskFrom: Money, highRiskFrom: Money,
        factors: [Factor], hasExemptions: Bool, smallPayment: Money, smallPaymentsTotal: Money, smallPaymentsCount: Int,
        endsIdleSignIns: Bool
    ) {
        self.asksEveryone = asksEveryone
        self.demandsDevice = demandsDevice
        self.steps = steps
        self.mediumRiskFrom = mediumRiskFrom
        self.highRiskFrom = highRiskFrom
        self.factors = factors
        self.hasExemptions = hasExemptions
        self.smallPayment = smallPayment
        self.smallPaymentsTotal = smallPaymentsTotal
        self.smallPaymentsCount = smallPaymentsCount
        self.endsIdleSignIns = endsIdleSignIns
    }
}

public struct GetApprovalPolicy: APIOperation {
    public typealias Output = ApprovalPolicy
    package static let operationName = "GetApprovalPolicy"
    public static let route = Route(.get, "/v1/office/approval-policy", .staff, "Read what needs approval")

    public init() {}
}

public struct UpdateApprovalPolicy: APIOperation {
    public typealias Output = ApprovalPolicy
    package static let operationName = "UpdateApprovalPolicy"
    public static let route = Route(
        .put, "/v1/office/approval-policy", .operator, "Change what needs approval. What is left out stays as it is",
        problems: [.deviceRequired])

    /// Whether every member is asked for approval. Otherwise only those with a device or a grid card are.
    public var asksEveryone: Bool?
    /// Whether only members who have paired a device can move money or change their bank account.
    public var demandsDevice: Bool?
    /// The kinds of step that need approval.
    public var steps: [ApprovalPolicy.Step]?
    /// The amount from which a step's risk is medium.
    /// - Example: {"minor": 10000, "currency": "EUR"}
    public var mediumRiskFrom: Money?
    /// The amount from which a step's risk is high. It cannot be below `mediumRiskFrom`.
    /// - Example: {"minor": 50000, "currency": "EUR"}
    public var highRiskFrom: Money?
    /// The circumstances that make a step riskier.
    public var factors: [ApprovalPolicy.Factor]?
    /// Whether payments to trusted payees pass without approval, and small ones to payees that were approved before.
    public var hasExemptions: Bool?
    /// The largest payment that counts as small.
    public var smallPayment: Money?
    /// The most that small payments since the last approval may add up to, the new one included.
    public var smallPaymentsTotal: Money?
    /// How many small payments pass between two approvals, from 0 to 1,000.
    public var smallPaymentsCount: Int?
    /// Whether a sign-in ends after five minutes without use.
    public var endsIdleSignIns: Bool?

    public init(
        asksEveryone: Bool? = nil, demandsDevice: Bool? = nil, steps: [ApprovalPolicy.Step]? = nil,
        mediumRiskFrom: Money? = nil, highRiskFrom: Money? = nil, factors: [ApprovalPolicy.Factor]? = nil,
        hasExemptions: Bool? = nil, smallPayment: Money? = nil, smallPaymentsTotal: Money? = nil,
        smallPaymentsCount: Int? = nil, endsIdleSignIns: Bool? = nil
    ) {
        self.asksEveryone = asksEveryone
        self.demandsDevice = demandsDevice
        self.steps = steps
        self.mediumRiskFrom = mediumRiskFrom
        self.highRiskFrom = highRiskFrom
        self.factors = factors
        self.hasExemptions = hasExemptions
        self.smallPayment = smallPayment
        self.smallPaymentsTotal = smallPaymentsTotal
        self.smallPaymentsCount = smallPaymentsCount
        self.endsIdleSignIns = endsIdleSignIns
    }
}

public struct EndSubscription: APIOperation {
    public typealias Output = Done
    package static let operationName = "EndSubscription"
    public static let route = Route(
        .delete, "/v1/office/members/{username}/protection", .operator,
        "Remove a member's devices, grid card, passkeys, linked accounts, trusted payees and phone number, as when they have lost them"
    )

    /// The member's username, in any case.
    /// - Example: "robin"
    public var username: String

    public init(username: String) {
        self.username = username
    }
}
