/// A new sign-in. The token is shown once; send it as `Authorization: Bearer TOKEN`.
public struct SignedIn: Codable, Sendable {
    /// The bearer token of this sign-in. It ends after 90 days without use, or sooner by the approval policy.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String
    /// The account that is now signed in.
    public var user: Member

    public init(token: String, user: Member) {
        self.token = token
        self.user = user
    }
}

/// One sign-in of a member. It ends after 90 days without use.
public struct Session: Codable, Sendable {
    /// The id of the sign-in.
    public var id: ID<Session>
    /// Whether it is the sign-in that made this call.
    /// - Example: true
    public var isCurrent: Bool
    /// The `User-Agent` of the client that signed in.
    /// - Example: "ExampleApp/1.0"
    public var userAgent: String
    /// The IP address that it signed in from.
    /// - Example: "203.0.113.7"
    public var address: String
    /// When the member signed in.
    public var createdAt: Timestamp
    /// When it was last used, to within about an hour.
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
    /// The token from an invitation's link, needed unless sign-up is open. That of an organisation also makes the
    /// newcomer its member.
    public var invitation: String?
    /// The language of the member's mail and notifications, as a tag such as `de` or `pt-BR`. It is `en` unless given.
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

    /// The account's address, in any case.
    /// - Example: "alex@example.org"
    public var email: String
    /// The account's password. The fifth wrong one locks the address for a minute, and further ones for longer.
    /// - Example: "a few unrelated words"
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

    /// The id of the sign-in.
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
