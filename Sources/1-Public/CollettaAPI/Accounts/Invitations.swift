/// A link that lets people sign up. It lasts 14 days.
public struct Invitation: Codable, Sendable {
    public var id: ID<Invitation>
    public var email: String?
    public var role: Role
    public var usesLeft: Int
    public var expiresAt: Timestamp
    /// Shown once, when the invitation is made.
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
    public var role: Role?
    /// How many people may sign up with it: one unless given.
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

    public var id: ID<Invitation>

    public init(id: ID<Invitation>) {
        self.id = id
    }
}

public struct InvitedAddress: Codable, Sendable {
    /// Absent where anyone may use the invitation.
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

    public var token: String

    public init(token: String) {
        self.token = token
    }
}
