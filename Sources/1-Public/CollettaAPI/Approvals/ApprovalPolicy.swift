/// What needs approval, and how its risk is judged.
public struct ApprovalPolicy: Codable, Sendable, Equatable {
    /// What the operator may leave unprotected. Adding a credential, and an operator's own steps, always need approval.
    public enum Step: String, Choice {
        case transfer, payout, walletGift
        /// Refunding a gift, or ending a pot so that its money goes back.
        case refund
        case password, bankAccount, email, phone, devices, trustedPayees, signIn
        /// Issuing, activating or assigning a card, or loosening a control.
        case cards
        /// Changing its owners, admins or joint rule, or agreeing to another owner's step.
        case organisation
    }

    /// Each raises the risk by one level.
    public enum Factor: String, Choice {
        /// Paid fewer than three times.
        case newPayee
        /// Six other payments in ten minutes.
        case burst
        case unfamiliarSignIn, unfamiliarPlace
    }

    /// Otherwise only members with a device or a grid card are asked.
    public var asksEveryone: Bool
    /// Whether money moves only for members who have paired a device.
    public var demandsDevice: Bool
    public var steps: [Step]
    public var mediumRiskFrom: Money
    public var highRiskFrom: Money
    public var factors: [Factor]
    /// Lets payments to trusted payees pass, and small ones to payees that were approved before.
    public var hasExemptions: Bool
    public var smallPayment: Money
    /// Of small payments since the last approval.
    public var smallPaymentsTotal: Money
    public var smallPaymentsCount: Int
    /// After five minutes without use.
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

    public var asksEveryone: Bool?
    public var demandsDevice: Bool?
    public var steps: [ApprovalPolicy.Step]?
    public var mediumRiskFrom: Money?
    public var highRiskFrom: Money?
    public var factors: [ApprovalPolicy.Factor]?
    public var hasExemptions: Bool?
    public var smallPayment: Money?
    public var smallPaymentsTotal: Money?
    public var smallPaymentsCount: Int?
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

    public var username: String

    public init(username: String) {
        self.username = username
    }
}
