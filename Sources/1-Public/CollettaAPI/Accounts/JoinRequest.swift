/// Someone with a member's link who would like an account, where sign-up is by invitation. It lasts 30 days.
public struct JoinRequest: Codable, Sendable {
    public enum State: String, Choice {
        case waiting, accepted, declined
    }

    /// The id of the request to join.
    public var id: ID<JoinRequest>
    /// Whether an operator has answered. Once it is `accepted`, the newcomer can sign in.
    public var state: State
    /// The name that the newcomer gave.
    /// - Example: "Alex Example"
    public var name: String
    /// The address that their account would have.
    /// - Example: "alex@example.org"
    public var email: String
    /// The member whose friend link they came by. Absent if they came by an organisation's invitation.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var friend: Person?
    /// The owner whose invitation into an organisation they came by. Absent if they came by a friend link.
    public var inviter: Person?
    /// The organisation that acceptance brings them into. Absent if that invitation was revoked or used up.
    public var organisation: OrganisationLabel?
    /// When they asked.
    public var createdAt: Timestamp
    /// The secret with which its maker reads it again. Only in the reply that makes it.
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

    /// The token of a friend link, or of an invitation into an organisation.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String
    /// The address to sign in with. No other account may have it.
    /// - Example: "alex@example.org"
    public var email: String
    /// From the installation's `minimumPasswordLength` to 500 characters. One that is easy to guess is refused.
    /// - Example: "a few unrelated words"
    public var password: String
    /// 2 to 40 ASCII letters, digits, dots, dashes or underscores. It must be free, whatever its case.
    /// - Example: "alex"
    public var username: String
    /// The name that others see, of at most 100 characters.
    /// - Example: "Alex Example"
    public var name: String
    /// The language of the member's mail and notifications, as a tag such as `de` or `pt-BR`. It is `en` unless given.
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

    /// The id of the request to join.
    public var id: ID<JoinRequest>
    /// The `key` from the reply that made the request.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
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

    /// The id of the request to join.
    public var id: ID<JoinRequest>
    /// True makes the account, and false declines the request. Either is final.
    /// - Example: true
    public var isAccepted: Bool

    public init(id: ID<JoinRequest>, isAccepted: Bool) {
        self.id = id
        self.isAccepted = isAccepted
    }
}
