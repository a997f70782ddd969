/// A link that makes whoever uses it a plain member of an organisation. It lasts 14 days.
public struct OrganisationInvitation: Codable, Sendable {
    /// The id of the invitation.
    public var id: ID<OrganisationInvitation>
    /// The organisation that it leads into.
    public var organisation: OrganisationLabel
    /// The owner who made it.
    public var inviter: Person
    /// The address that it was sent to, if any. Whoever holds the link can use it.
    public var email: String?
    /// How many more people can join by it.
    /// - Example: 10
    public var usesLeft: Int
    /// When it stops working.
    /// - Example: "2027-02-14T18:00:00Z"
    public var expiresAt: Timestamp
    /// Whether someone without an account must wait for an operator to let them in.
    public var needsAdmission: Bool
    /// Its address, with the token as `invitation`. Only in the reply that makes it, and absent if the server has
    /// mailed it.
    public var link: String?

    public init(
        id: ID<OrganisationInvitation>, organisation: OrganisationLabel, inviter: Person, email: String? = nil,
        usesLeft: Int, expiresAt: Timestamp, needsAdmission: Bool, link: String? = nil
    ) {
        self.id = id
        self.organisation = organisation
        self.inviter = inviter
        self.email = email
        self.usesLeft = usesLeft
        self.expiresAt = expiresAt
        self.needsAdmission = needsAdmission
        self.link = link
    }
}

/// What an invitation shows to whoever opens it.
public struct OrganisationOffer: Codable, Sendable {
    /// The organisation that it leads into.
    public var organisation: OrganisationLabel
    /// The owner who made it. Absent for a caller who is in the organisation already.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var inviter: Person?
    /// The address that it was sent to, if any. Whoever holds the link can use it.
    public var email: String?
    /// Whether the caller is in the organisation already.
    public var hasJoined: Bool
    /// Whether someone without an account must ask to join, instead of signing up.
    public var needsAdmission: Bool

    public init(
        organisation: OrganisationLabel, inviter: Person? = nil, email: String? = nil, hasJoined: Bool,
        needsAdmission: Bool
    ) {
        self.organisation = organisation
        self.inviter = inviter
        self.email = email
        self.hasJoined = hasJoined
        self.needsAdmission = needsAdmission
    }
}

public struct CreateOrganisationInvitation: APIOperation {
    public typealias Output = OrganisationInvitation
    package static let operationName = "CreateOrganisationInvitation"
    public static let route = Route(
        .post, "/v1/organisations/{id}/invitations", .member, "Invite people into an organisation by e-mail or link",
        problems: [.forbidden, .emailUnverified, .wrongState], traits: .guarded)

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// Where to mail the link. It replaces an earlier invitation to this address.
    public var email: String?
    /// How many people may use it: one unless given, at most 1,000. One for an address works once.
    /// - Example: 10
    public var uses: Int?

    public init(id: ID<Organisation>, email: String? = nil, uses: Int? = nil) {
        self.id = id
        self.email = email
        self.uses = uses
    }
}

public struct ListOrganisationInvitations: PagedOperation {
    public typealias Output = Page<OrganisationInvitation>
    package static let operationName = "ListOrganisationInvitations"
    public static let route = Route(
        .get, "/v1/organisations/{id}/invitations", .member,
        "List an organisation's invitations that still work, as its owner", problems: [.forbidden])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Organisation>, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.limit = limit
        self.cursor = cursor
    }
}

public struct RevokeOrganisationInvitation: APIOperation {
    public typealias Output = Done
    package static let operationName = "RevokeOrganisationInvitation"
    public static let route = Route(
        .delete, "/v1/organisations/{id}/invitations/{invitation}", .member,
        "Revoke an invitation into an organisation", problems: [.forbidden])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The id of one of its invitations.
    public var invitation: ID<OrganisationInvitation>

    public init(id: ID<Organisation>, invitation: ID<OrganisationInvitation>) {
        self.id = id
        self.invitation = invitation
    }
}

public struct GetOrganisationOffer: APIOperation {
    public typealias Output = OrganisationOffer
    package static let operationName = "GetOrganisationOffer"
    public static let route = Route(
        .get, "/v1/organisation-invitations/offer", .anyone, "Read which organisation an invitation leads into",
        problems: [.invalidLink], traits: .guarded)

    /// The value of `invitation` in the invitation's link.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}

public struct AcceptOrganisationInvitation: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "AcceptOrganisationInvitation"
    public static let route = Route(
        .post, "/v1/organisation-invitations/acceptance", .member,
        "Join an organisation as a plain member, by an invitation's link", problems: [.invalidLink, .wrongState],
        traits: .guarded)

    /// The value of `invitation` in the invitation's link.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}
