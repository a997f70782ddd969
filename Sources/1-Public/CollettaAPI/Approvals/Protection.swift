/// How a member's risky steps are approved.
public struct Protection: Codable, Sendable {
    /// The member's paired devices, at most ten.
    public var devices: [Device]
    /// When their grid card was made. Absent if they have none.
    public var gridCardPrintedAt: Timestamp?
    /// How a payment would be approved now, the strongest way first.
    public var methods: [Approval.Method]
    /// The steps that need this member's approval, exemptions aside.
    public var steps: [ApprovalPolicy.Step]
    /// Whether the operator lets only members with a paired device move money.
    public var isDeviceDemanded: Bool
    /// Whether the operator lets payments to trusted payees, and small ones, pass without approval.
    /// - Example: true
    public var hasExemptions: Bool
    /// The payees that the member trusts, at most 200.
    public var trustedPayees: [TrustedPayee]
    /// While approvals are blocked after too many wrong codes: when that ends.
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

/// A card of 64 codes, three of which approve a step. It is shown once, to be printed.
public struct GridCard: Codable, Sendable {
    /// Eight rows of eight cells, each of three digits. Rows are numbered from 1, and columns are lettered from A.
    /// - Example: [["407", "918", "253", "660", "071", "384", "529", "146"]]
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
    /// The id of the entry in the caller's list of trusted payees.
    public var id: ID<TrustedPayee>
    /// A member who is trusted with transfers, and gifts to their own pots. Absent for a bank account.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var member: Person?
    /// A bank account that is trusted with payouts. Absent for a member.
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

    /// The username of another member. Give either this or `account`.
    /// - Example: "robin"
    public var username: String?
    /// An IBAN or a Czech account number. Give either this or `username`.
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

    /// The id of the entry in the caller's list of trusted payees.
    public var id: ID<TrustedPayee>

    public init(id: ID<TrustedPayee>) {
        self.id = id
    }
}
