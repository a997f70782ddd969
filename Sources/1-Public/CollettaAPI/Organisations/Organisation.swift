/// A company or club, as one of its members sees it.
public struct Organisation: Codable, Sendable {
    /// One member's place in an organisation.
    public struct Membership: Codable, Sendable {
        /// Who it is.
        public var member: Person
        /// Whether they are an owner, who sees and spends all its money.
        /// - Example: true
        public var isOwner: Bool
        /// Whether they are only invited. Until they accept, they have no rights in it.
        public var isInvited: Bool

        public init(member: Person, isOwner: Bool, isInvited: Bool) {
            self.member = member
            self.isOwner = isOwner
            self.isInvited = isInvited
        }
    }

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// What its owners call it. The club bears the site's name.
    /// - Example: "Example Rowing Club"
    public var name: String
    /// The time zone in which its cards' days, weeks and months begin.
    /// - Example: "Europe/Berlin"
    public var timeZone: String
    /// Its home country, as two letters. A card's payment in any other is abroad.
    /// - Example: "DE"
    public var country: String
    /// Whether the caller is one of its owners.
    /// - Example: true
    public var isOwner: Bool
    /// Whether the caller is only invited, and has yet to accept.
    public var isInvited: Bool
    /// Its members, and those who are invited. Empty for a caller who is only invited, and in a list.
    public var members: [Membership]
    /// Its groups of cards. Empty for a caller who is only invited, and in a list.
    public var groups: [OrganisationGroup]
    /// When other owners must agree, if it has such a rule. Only for an owner and the staff, and not in a list.
    public var jointRule: JointRule?
    /// For an owner: the replacement of an absent owner that is under way, if any.
    public var replacements: [OwnerReplacement]?

    public init(
        id: ID<Organisation>, name: String, timeZone: String, country: String, isOwner: Bool, isInvited: Bool,
        members: [Membership], groups: [OrganisationGroup], jointRule: JointRule? = nil,
        replacements: [OwnerReplacement]? = nil
    ) {
        self.id = id
        self.name = name
        self.timeZone = timeZone
        self.country = country
        self.isOwner = isOwner
        self.isInvited = isInvited
        self.members = members
        self.groups = groups
        self.jointRule = jointRule
        self.replacements = replacements
    }
}

/// An organisation as it appears beside something of its own.
public struct OrganisationLabel: Codable, Sendable, Equatable {
    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// What its owners call it. The club bears the site's name.
    /// - Example: "Example Rowing Club"
    public var name: String

    public init(id: ID<Organisation>, name: String) {
        self.id = id
        self.name = name
    }
}

public struct CreateOrganisation: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "CreateOrganisation"
    public static let route = Route(
        .post, "/v1/organisations", .member, "Make an organisation, and be its first owner",
        problems: [.emailUnverified])

    /// Its name, in at most 70 characters.
    /// - Example: "Example Juniors"
    public var name: String
    /// The time zone of its cards' days, weeks and months. The installation's, unless given. It cannot change later.
    public var timeZone: String?
    /// Its home country, as two letters. That of the installation's bank account, unless given. It cannot change later.
    public var country: String?

    public init(name: String, timeZone: String? = nil, country: String? = nil) {
        self.name = name
        self.timeZone = timeZone
        self.country = country
    }
}

public struct ListOrganisations: APIOperation {
    public typealias Output = Page<Organisation>
    package static let operationName = "ListOrganisations"
    public static let route = Route(
        .get, "/v1/organisations", .member, "List the organisations that one is in, or invited to")

    public init() {}
}

public struct GetOrganisation: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "GetOrganisation"
    public static let route = Route(
        .get, "/v1/organisations/{id}", .member, "Read an organisation's members and groups, as its member or the staff"
    )

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>

    public init(id: ID<Organisation>) {
        self.id = id
    }
}

public struct RenameOrganisation: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "RenameOrganisation"
    public static let route = Route(
        .put, "/v1/organisations/{id}", .member, "Rename an organisation", problems: [.forbidden])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// Its new name, in at most 70 characters. The club is renamed in the settings instead.
    /// - Example: "Example Youth Crew"
    public var name: String

    public init(id: ID<Organisation>, name: String) {
        self.id = id
        self.name = name
    }
}

public struct DeleteOrganisation: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteOrganisation"
    public static let route = Route(
        .delete, "/v1/organisations/{id}", .member,
        "Delete an organisation that has no money left, with its cards and campaigns",
        problems: [.forbidden, .wrongState])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>

    public init(id: ID<Organisation>) {
        self.id = id
    }
}

public struct FundOrganisation: APIOperation {
    public typealias Output = Done
    package static let operationName = "FundOrganisation"
    public static let route = Route(
        .post, "/v1/organisations/{id}/deposits", .member,
        "Move money from one's wallet into that of one's organisation",
        problems: [.insufficientFunds])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// How much to move. Only an owner can spend it afterwards.
    public var amount: Money

    public init(id: ID<Organisation>, amount: Money) {
        self.id = id
        self.amount = amount
    }
}

public struct ListAllOrganisations: PagedOperation {
    public typealias Output = Page<OrganisationLabel>
    package static let operationName = "ListAllOrganisations"
    public static let route = Route(
        .get, "/v1/office/organisations", .staff, "List the names of all organisations, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

extension ID<Organisation> {
    /// The installation's own organisation. Its owners are the operators, and its wallet is the club's money.
    public static var club: ID { ID("club") }
}
