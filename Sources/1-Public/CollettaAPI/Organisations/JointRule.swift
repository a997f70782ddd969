/// When other owners must agree. Changing owners, admins, the bank account or this rule, refunding gifts, and issuing or
/// loosening a card then always need them.
public struct JointRule: Codable, Sendable, Equatable {
    /// Other owners must agree to a payout that takes all those of the last 24 hours above this sum. Zero means to
    /// every one.
    /// - Example: {"minor": 50000, "currency": "EUR"}
    public var above: Money
    /// How many must agree, besides the one who asks: from 1 to the number of other owners.
    /// - Example: 1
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

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The new rule. If there is one already, changing it needs the other owners.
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

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>

    public init(id: ID<Organisation>) {
        self.id = id
    }
}

/// An owner's step that waits, for a week at most, until enough other owners agree.
public struct Proposal: Codable, Sendable {
    /// The id of the proposal, which is that of its asker's approval.
    public var id: ID<Approval>
    /// The organisation whose owners decide.
    public var organisation: OrganisationLabel
    /// The owner who asked for it. Absent once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var asker: Person?
    /// What the asker approved, as lines of the form `Label: value` in the caller's language.
    /// - Example: "Operation: Payout\nAmount: 750.00 EUR"
    public var statement: String
    /// It is `pending` while it waits, `accepted` once it has run, and `declined` if it was rejected or withdrawn.
    public var state: Approval.State
    /// The other owners who have agreed so far.
    /// - Example: []
    public var agreed: [Person]
    /// How many more must agree. It is 0 once it has ended.
    /// - Example: 1
    public var awaitedOwners: Int
    /// Whether the caller can still agree.
    /// - Example: true
    public var mayAgree: Bool
    /// When it expires, unless enough have agreed.
    /// - Example: "2027-02-07T18:00:00Z"
    public var expiresAt: Timestamp
    /// With the state `error`: why it could no longer run, in the caller's language.
    public var error: String?
    /// For a payout or a claim: the id of its receipt, if it has one.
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

    /// The id of the organisation. The club's is `club`.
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

    /// The id of the proposal, which is that of its asker's approval.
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

    /// The id of the proposal, which is that of its asker's approval.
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

    /// The id of the proposal, which is that of its asker's approval.
    public var id: ID<Approval>

    public init(id: ID<Approval>) {
        self.id = id
    }
}
