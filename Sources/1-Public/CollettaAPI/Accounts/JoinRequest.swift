/// Someone with a member's link who would like an account, where sign-up is by invitation. It lasts 30 days.
public struct JoinRequest: Codable, Sendable {
    public enum State: String, Choice {
        case waiting, accepted, declined
    }

    public var id: ID<JoinRequest>
    public var state: State
    public var name: String
    public var email: String
    /// The member whose friend link they came by.
    public var friend: Person?
    /// Instead of that, the owner whose invitation into an organisation they came by.
    public var inviter: Person?
    /// The organisation that acceptance brings them into. Absent if that invitation was revoked or used up.
    public var organisation: OrganisationLabel?
    public var createdAt: Timestamp
    /// Once: the secret with which its maker reads it again.
    public var key: String?

    public init(
        id: ID<JoinRequest>, state: State, name: String, email: String, friend: Person? = nil, createdAt: Timestamp,
        key: String? = nil, inviter: Person? = nil, organisation: OrganisationLabel? = nil
    ) {
        self.id = id
        self.state = state
        self.name = name
        self.email = email
        self.friend = friend
        self.inviter = inviter
        self.organisation = organisation
        self.createdAt = createdAt
        self.key = key
    }
}

public struct AskToJoin: APIOperation {
    public typealias Output = JoinRequest
    package static let operationName = "AskToJoin"
    public static let route = Route(
        .post, "/v1/join-requests", .anyone, "Ask the operators for an account, by a member's link",
        problems: [.alreadyTaken, .invalidLink], traits: .guarded)

    /// From a friend link, or from an invitation into an organisation.
    public var token: String
    public var email: String
    public var password: String
    public var username: String
    public var name: String
    public var language: String?

    public init(token: String, email: String, password: String, username: String, name: String, language: String? = nil)
    {
        self.token = token
        self.email = email
        self.password = password
        self.username = username
        self.name = name
        self.language = language
    }
}

public struct GetJoinRequest: APIOperation {
    public typealias Output = JoinRequest
    package static let operationName = "GetJoinRequest"
    public static let route = Route(.get, "/v1/join-requests/{id}", .anyone, "See what became of one's request to join")

    public var id: ID<JoinRequest>
    public var key: String

    public init(id: ID<JoinRequest>, key: String) {
        self.id = id
        self.key = key
    }
}

public struct ListJoinRequests: PagedOperation {
    public typealias Output = Page<JoinRequest>
    package static let operationName = "ListJoinRequests"
    public static let route = Route(.get, "/v1/office/join-requests", .staff, "List the requests to join that wait")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct DecideJoinRequest: APIOperation {
    public typealias Output = JoinRequest
    package static let operationName = "DecideJoinRequest"
    public static let route = Route(
        .put, "/v1/office/join-requests/{id}", .operator,
        "Accept a request to join, which makes the account, or decline it", problems: [.alreadyTaken, .wrongState])

    public var id: ID<JoinRequest>
    public var isAccepted: Bool

    public init(id: ID<JoinRequest>, isAccepted: Bool) {
        self.id = id
        self.isAccepted = isAccepted
    }
}
