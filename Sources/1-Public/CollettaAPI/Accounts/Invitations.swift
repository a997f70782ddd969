/// A link that lets people sign up. It lasts 14 days.
public struct Invitation: Codable, Sendable {
    /// The id of the invitation.
    public var id: ID<Invitation>
    /// The only address that can sign up with it. Absent where anyone can.
    public var email: String?
    /// The role that an account made with it gets.
    public var role: Role
    /// How many more people can sign up with it.
    /// - Example: 10
    public var usesLeft: Int
    /// When it stops working.
    /// - Example: "2027-02-14T18:00:00Z"
    public var expiresAt: Timestamp
    /// The sign-up page's address, with the token as `invitation`. Only in the reply that makes the invitation.
    public var link: String?

    public init(
        id: ID<Invitation>, email: String? = nil, role: Role, usesLeft: Int, expiresAt: Timestamp, link: String? = nil
    ) {
        self.id = id
        self.email = email
        self.role = role
        self.usesLeft = usesLeft
        self.expiresAt = expiresAt
        self.link = link
    }
}

public struct CreateInvitation: APIOperation {
    public typealias Output = Invitation
    package static let operationName = "CreateInvitation"
    public static let route = Route(.post, "/v1/office/invitations", .operator, "Invite people")

    /// Where to mail the link. Only this address can then use it.
    public var email: String?
    /// The role that the new account gets: `member` unless given.
    public var role: Role?
    /// How many people may sign up with it: one unless given, at most 1,000. One for an address or for staff works
    /// once.
    /// - Example: 10
    public var uses: Int?

    public init(email: String? = nil, role: Role? = nil, uses: Int? = nil) {
        self.email = email
        self.role = role
        self.uses = uses
    }
}

public struct ListInvitations: PagedOperation {
    public typealias Output = Page<Invitation>
    package static let operationName = "ListInvitations"
    public static let route = Route(.get, "/v1/office/invitations", .staff, "List the invitations that still work")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct RevokeInvitation: APIOperation {
    public typealias Output = Done
    package static let operationName = "RevokeInvitation"
    public static let route = Route(.delete, "/v1/office/invitations/{id}", .operator, "Revoke an invitation")

    /// The id of the invitation.
    public var id: ID<Invitation>

    public init(id: ID<Invitation>) {
        self.id = id
    }
}

/// Whom an invitation is for.
public struct InvitedAddress: Codable, Sendable {
    /// The only address that can sign up with it. Absent where anyone can.
    /// - Example: "robin@example.org"
    public var email: String?

    public init(email: String? = nil) {
        self.email = email
    }
}

public struct GetInvitedAddress: APIOperation {
    public typealias Output = InvitedAddress
    package static let operationName = "GetInvitedAddress"
    public static let route = Route(
        .get, "/v1/invitations/address", .anyone, "Read which address an invitation is for", problems: [.invalidLink],
        traits: .guarded)

    /// The value of `invitation` in the invitation's link.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}
