/// When other owners must agree. Changing owners, admins, the bank account or this rule, refunding gifts, and issuing or
/// loosening a card then always need them.
public struct JointRule: Codable, Sendable, Equatable {
    /// Of all payouts in the last 24 hours, the new one included.
    public var above: Money
    /// How many, besides the one who asks.
    public var otherOwners: Int

    public init(above: Money, otherOwners: Int) {
        self.above = above
        self.otherOwners = otherOwners
    }
}

public struct SetJointRule: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "SetJointRule"
    public static let route = Route(
        .put, "/v1/organisations/{id}/joint-rule", .member, "Set when other owners must agree", problems: [.forbidden])

    public var id: ID<Organisation>
    public var rule: JointRule

    public init(id: ID<Organisation>, rule: JointRule) {
        self.id = id
        self.rule = rule
    }
}

public struct RemoveJointRule: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "RemoveJointRule"
    public static let route = Route(
        .delete, "/v1/organisations/{id}/joint-rule", .member, "Let each owner act alone", problems: [.forbidden])

    public var id: ID<Organisation>

    public init(id: ID<Organisation>) {
        self.id = id
    }
}

/// An owner's step that waits, for a week at most, until enough other owners agree.
public struct Proposal: Codable, Sendable {
    /// That of the asker's approval.
    public var id: ID<Approval>
    public var organisation: OrganisationLabel
    public var asker: Person?
    /// What the asker approved.
    public var statement: String
    public var state: Approval.State
    public var agreed: [Person]
    public var awaitedOwners: Int
    /// Whether the caller can still agree.
    public var mayAgree: Bool
    public var expiresAt: Timestamp
    public var error: String?
    /// Of a payout.
    public var receipt: ID<Receipt>?

    public init(
        id: ID<Approval>, organisation: OrganisationLabel, asker: Person? = nil, statement: String,
        state: Approval.State, agreed: [Person], awaitedOwners: Int, mayAgree: Bool, expiresAt: Timestamp,
        error: String? = nil, receipt: ID<Receipt>? = nil
    ) {
        self.id = id
        self.organisation = organisation
        self.asker = asker
        self.statement = statement
        self.state = state
        self.agreed = agreed
        self.awaitedOwners = awaitedOwners
        self.mayAgree = mayAgree
        self.expiresAt = expiresAt
        self.error = error
        self.receipt = receipt
    }

    /// The statement, cut into what a screen shows.
    public var lines: [(label: String, value: String)] { Approval.lines(of: statement) }
}

public struct ListProposals: APIOperation {
    public typealias Output = Page<Proposal>
    package static let operationName = "ListProposals"
    public static let route = Route(
        .get, "/v1/organisations/{id}/proposals", .member, "List what waits for other owners, oldest first",
        problems: [.forbidden])

    public var id: ID<Organisation>

    public init(id: ID<Organisation>) {
        self.id = id
    }
}

public struct GetProposal: APIOperation {
    public typealias Output = Proposal
    package static let operationName = "GetProposal"
    public static let route = Route(
        .get, "/v1/proposals/{id}", .member, "Read what an owner of one's organisation has asked for")

    public var id: ID<Approval>

    public init(id: ID<Approval>) {
        self.id = id
    }
}

public struct AgreeToProposal: APIOperation {
    public typealias Output = Proposal
    package static let operationName = "AgreeToProposal"
    public static let route = Route(
        .post, "/v1/proposals/{id}/agreement", .member, "Agree to another owner's step. It runs once enough have",
        problems: [.forbidden, .wrongState])

    public var id: ID<Approval>

    public init(id: ID<Approval>) {
        self.id = id
    }
}

public struct RejectProposal: APIOperation {
    public typealias Output = Proposal
    package static let operationName = "RejectProposal"
    public static let route = Route(
        .post, "/v1/proposals/{id}/rejection", .member, "End an owner's step that is waiting", problems: [.wrongState])

    public var id: ID<Approval>

    public init(id: ID<Approval>) {
        self.id = id
    }
}
