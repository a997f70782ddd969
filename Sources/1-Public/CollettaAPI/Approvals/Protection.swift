/// How a member's risky steps are approved.
public struct Protection: Codable, Sendable {
    public var devices: [Device]
    public var gridCardPrintedAt: Timestamp?
    /// How a payment would be approved now.
    public var methods: [Approval.Method]
    /// The steps that need this member's approval, exemptions aside.
    public var steps: [ApprovalPolicy.Step]
    public var isDeviceDemanded: Bool
    public var hasExemptions: Bool
    public var trustedPayees: [TrustedPayee]
    /// After too many wrong codes.
    public var blockedUntil: Timestamp?

    public init(
        devices: [Device], gridCardPrintedAt: Timestamp? = nil, methods: [Approval.Method],
        steps: [ApprovalPolicy.Step], isDeviceDemanded: Bool, hasExemptions: Bool, trustedPayees: [TrustedPayee],
        blockedUntil: Timestamp? = nil
    ) {
        self.devices = devices
        self.gridCardPrintedAt = gridCardPrintedAt
        self.methods = methods
        self.steps = steps
        self.isDeviceDemanded = isDeviceDemanded
        self.hasExemptions = hasExemptions
        self.trustedPayees = trustedPayees
        self.blockedUntil = blockedUntil
    }
}

public struct GetProtection: APIOperation {
    public typealias Output = Protection
    package static let operationName = "GetProtection"
    public static let route = Route(
        .get, "/v1/me/protection", .member, "Read one's devices, grid card and trusted payees")

    public init() {}
}

/// It is shown once, to be printed.
public struct GridCard: Codable, Sendable {
    /// Row by row, from 1. The columns are lettered from A.
    public var rows: [[String]]

    public init(rows: [[String]]) {
        self.rows = rows
    }
}

public struct CreateGridCard: APIOperation {
    public typealias Output = GridCard
    package static let operationName = "CreateGridCard"
    public static let route = Route(
        .post, "/v1/me/grid-card", .member, "Make a grid card, which replaces any earlier one")

    public init() {}
}

public struct RemoveGridCard: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveGridCard"
    public static let route = Route(.delete, "/v1/me/grid-card", .member, "Void one's grid card", problems: [.notFound])

    public init() {}
}

/// Someone who is paid without approval, where the operator allows exemptions.
public struct TrustedPayee: Codable, Sendable {
    public var id: ID<TrustedPayee>
    /// For transfers, and gifts to their pots.
    public var member: Person?
    /// For payouts.
    public var iban: String?

    public init(id: ID<TrustedPayee>, member: Person? = nil, iban: String? = nil) {
        self.id = id
        self.member = member
        self.iban = iban
    }
}

public struct TrustPayee: APIOperation {
    public typealias Output = TrustedPayee
    package static let operationName = "TrustPayee"
    public static let route = Route(.post, "/v1/me/trusted-payees", .member, "Trust a member, or else a bank account")

    public var username: String?
    /// An IBAN or a Czech account number.
    public var account: String?

    public init(username: String? = nil, account: String? = nil) {
        self.username = username
        self.account = account
    }
}

public struct DistrustPayee: APIOperation {
    public typealias Output = Done
    package static let operationName = "DistrustPayee"
    public static let route = Route(.delete, "/v1/me/trusted-payees/{id}", .member, "Stop trusting a payee")

    public var id: ID<TrustedPayee>

    public init(id: ID<TrustedPayee>) {
        self.id = id
    }
}
