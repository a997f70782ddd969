/// A set of an organisation's cards, which its admin may tighten and watch.
public struct OrganisationGroup: Codable, Sendable {
    /// The id of the group of cards.
    public var id: ID<OrganisationGroup>
    /// What the owners call it.
    /// - Example: "Juniors"
    public var name: String
    /// The member who may set controls on its cards and see their payments. Absent if it has none.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var admin: Person?

    public init(id: ID<OrganisationGroup>, name: String, admin: Person? = nil) {
        self.id = id
        self.name = name
        self.admin = admin
    }
}

public struct InviteToOrganisation: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "InviteToOrganisation"
    public static let route = Route(
        .post, "/v1/organisations/{id}/members", .member, "Invite a member into an organisation",
        problems: [.forbidden, .wrongState])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The username of the member to invite. They have no rights in it until they accept.
    /// - Example: "robin"
    public var username: String

    public init(id: ID<Organisation>, username: String) {
        self.id = id
        self.username = username
    }
}

public struct JoinOrganisation: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "JoinOrganisation"
    public static let route = Route(
        .post, "/v1/organisations/{id}/acceptance", .member, "Accept an organisation's invitation")

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>

    public init(id: ID<Organisation>) {
        self.id = id
    }
}

public struct SetOrganisationOwner: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "SetOrganisationOwner"
    public static let route = Route(
        .put, "/v1/organisations/{id}/members/{username}", .member,
        "Make a member an owner, or an owner a plain member",
        problems: [.forbidden, .wrongState])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The username of one of its members.
    /// - Example: "robin"
    public var username: String
    /// True makes them an owner, and false a plain member. The last owner cannot step down.
    /// - Example: true
    public var isOwner: Bool

    public init(id: ID<Organisation>, username: String, isOwner: Bool) {
        self.id = id
        self.username = username
        self.isOwner = isOwner
    }
}

public struct RemoveFromOrganisation: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveFromOrganisation"
    public static let route = Route(
        .delete, "/v1/organisations/{id}/members/{username}", .member,
        "Remove a member, leave, or refuse an invitation. The member's cards there stop at once",
        problems: [.forbidden, .wrongState])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The username of the member to remove. One's own leaves, or refuses an invitation.
    /// - Example: "robin"
    public var username: String

    public init(id: ID<Organisation>, username: String) {
        self.id = id
        self.username = username
    }
}

public struct CreateGroup: APIOperation {
    public typealias Output = OrganisationGroup
    package static let operationName = "CreateGroup"
    public static let route = Route(
        .post, "/v1/organisations/{id}/groups", .member, "Make a group", problems: [.forbidden, .wrongState])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The group's name, in at most 70 characters.
    /// - Example: "Juniors"
    public var name: String
    /// The username of a member of the organisation, to be its admin. Without one, it has none.
    public var admin: String?

    public init(id: ID<Organisation>, name: String, admin: String? = nil) {
        self.id = id
        self.name = name
        self.admin = admin
    }
}

public struct UpdateGroup: APIOperation {
    public typealias Output = OrganisationGroup
    package static let operationName = "UpdateGroup"
    public static let route = Route(
        .put, "/v1/groups/{id}", .member, "Set a group's name and admin", problems: [.forbidden])

    /// The id of the group of cards.
    public var id: ID<OrganisationGroup>
    /// The group's name, in at most 70 characters.
    /// - Example: "Juniors"
    public var name: String
    /// The username of its admin, a member of the organisation. Without one, it has none. What an admin has set stays
    /// in force.
    /// - Example: "robin"
    public var admin: String?

    public init(id: ID<OrganisationGroup>, name: String, admin: String? = nil) {
        self.id = id
        self.name = name
        self.admin = admin
    }
}

public struct DeleteGroup: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteGroup"
    public static let route = Route(
        .delete, "/v1/groups/{id}", .member, "Delete a group that has no cards", problems: [.forbidden, .wrongState])

    /// The id of the group of cards.
    public var id: ID<OrganisationGroup>

    public init(id: ID<OrganisationGroup>) {
        self.id = id
    }
}
