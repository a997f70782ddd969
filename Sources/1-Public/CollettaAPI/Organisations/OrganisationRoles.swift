/// A set of an organisation's cards, which its admin may tighten and watch.
public struct OrganisationGroup: Codable, Sendable {
    public var id: ID<OrganisationGroup>
    public var name: String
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

    public var id: ID<Organisation>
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

    public var id: ID<Organisation>
    public var username: String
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

    public var id: ID<Organisation>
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

    public var id: ID<Organisation>
    public var name: String
    /// A username.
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

    public var id: ID<OrganisationGroup>
    public var name: String
    /// A username. Without one, the group has no admin. What an admin has set stays in force.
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

    public var id: ID<OrganisationGroup>

    public init(id: ID<OrganisationGroup>) {
        self.id = id
    }
}
