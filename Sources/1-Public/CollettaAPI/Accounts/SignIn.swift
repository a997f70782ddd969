/// A new sign-in. The token is shown once; send it as `Authorization: Bearer TOKEN`.
public struct SignedIn: Codable, Sendable {
    public var token: String
    public var user: Member

    public init(token: String, user: Member) {
        self.token = token
        self.user = user
    }
}

/// One sign-in of a member. It ends after 90 days without use.
public struct Session: Codable, Sendable {
    public var id: ID<Session>
    public var isCurrent: Bool
    public var userAgent: String
    public var address: String
    public var createdAt: Timestamp
    public var lastUsedAt: Timestamp

    public init(
        id: ID<Session>, isCurrent: Bool, userAgent: String, address: String, createdAt: Timestamp,
        lastUsedAt: Timestamp
    ) {
        self.id = id
        self.isCurrent = isCurrent
        self.userAgent = userAgent
        self.address = address
        self.createdAt = createdAt
        self.lastUsedAt = lastUsedAt
    }
}

public struct SignUp: APIOperation {
    public typealias Output = SignedIn
    package static let operationName = "SignUp"
    public static let route = Route(
        .post, "/v1/users", .anyone, "Create an account and sign in",
        problems: [.alreadyTaken, .invitationRequired, .invalidLink], traits: .guarded)

    public var email: String
    public var password: String
    public var username: String
    public var name: String
    /// The token from an invitation link. That of an organisation also makes the newcomer its member.
    public var invitation: String?
    public var language: String?

    public init(
        email: String, password: String, username: String, name: String, invitation: String? = nil,
        language: String? = nil
    ) {
        self.email = email
        self.password = password
        self.username = username
        self.name = name
        self.invitation = invitation
        self.language = language
    }
}

public struct SignIn: APIOperation {
    public typealias Output = SignedIn
    package static let operationName = "SignIn"
    public static let route = Route(
        .post, "/v1/sessions", .anyone, "Sign in", problems: [.wrongCredentials, .lockedOut, .suspended],
        traits: .guarded)

    public var email: String
    public var password: String

    public init(email: String, password: String) {
        self.email = email
        self.password = password
    }
}

public struct SignOut: APIOperation {
    public typealias Output = Done
    package static let operationName = "SignOut"
    public static let route = Route(.delete, "/v1/sessions/current", .member, "Sign out")

    public init() {}
}

public struct ListSessions: PagedOperation {
    public typealias Output = Page<Session>
    package static let operationName = "ListSessions"
    public static let route = Route(.get, "/v1/sessions", .member, "List one's sign-ins")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct EndSession: APIOperation {
    public typealias Output = Done
    package static let operationName = "EndSession"
    public static let route = Route(.delete, "/v1/sessions/{id}", .member, "End one of one's sign-ins")

    public var id: ID<Session>

    public init(id: ID<Session>) {
        self.id = id
    }
}

public struct EndOtherSessions: APIOperation {
    public typealias Output = Done
    package static let operationName = "EndOtherSessions"
    public static let route = Route(.delete, "/v1/sessions", .member, "End all of one's other sign-ins")

    public init() {}
}
