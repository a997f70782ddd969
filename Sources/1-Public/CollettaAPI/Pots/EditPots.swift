public struct CreatePot: APIOperation {
    public typealias Output = Pot
    package static let operationName = "CreatePot"
    public static let route = Route(
        .post, "/v1/pots", .member, "Start a campaign or make a wish", problems: [.emailUnverified], traits: .guarded)

    public var kind: Pot.Kind
    public var title: String
    public var description: String?
    public var goal: Money
    public var deadline: Timestamp?
    public var allOrNothing: Bool?
    public var visibility: Pot.Visibility?
    public var pictures: [ID<Picture>]?
    /// Usernames, for the visibility `chosen`.
    public var chosenFriends: [String]?
    /// The username of the person that a surprise wish is for.
    public var surpriseFor: String?
    /// When the surprise reveals itself.
    public var revealAt: Timestamp?
    public var shopLink: String?
    /// For a campaign of an organisation that the caller owns.
    public var organisation: ID<Organisation>?

    public init(
        kind: Pot.Kind, title: String, description: String? = nil, goal: Money, deadline: Timestamp? = nil,
        allOrNothing: Bool? = nil, visibility: Pot.Visibility? = nil, pictures: [ID<Picture>]? = nil,
        chosenFriends: [String]? = nil, surpriseFor: String? = nil, revealAt: Timestamp? = nil, shopLink: String? = nil,
        organisation: ID<Organisation>? = nil
    ) {
        self.kind = kind
        self.title = title
        self.description = description
        self.goal = goal
        self.deadline = deadline
        self.allOrNothing = allOrNothing
        self.visibility = visibility
        self.pictures = pictures
        self.chosenFriends = chosenFriends
        self.surpriseFor = surpriseFor
        self.revealAt = revealAt
        self.shopLink = shopLink
        self.organisation = organisation
    }
}

public struct UpdatePot: APIOperation {
    public typealias Output = Pot
    package static let operationName = "UpdatePot"
    public static let route = Route(
        .put, "/v1/pots/{id}", .member, "Edit one's pot. A field that is left out keeps its value",
        problems: [.forbidden, .termsLocked, .potEnded])

    public enum Removable: String, Choice {
        case deadline, revealAt, shopLink
    }

    public var id: ID<Pot>
    public var title: String?
    public var description: String?
    public var goal: Money?
    public var deadline: Timestamp?
    public var allOrNothing: Bool?
    public var visibility: Pot.Visibility?
    public var pictures: [ID<Picture>]?
    public var remove: [Removable]?
    public var chosenFriends: [String]?
    public var revealAt: Timestamp?
    public var shopLink: String?

    public init(
        id: ID<Pot>, title: String? = nil, description: String? = nil, goal: Money? = nil, deadline: Timestamp? = nil,
        allOrNothing: Bool? = nil, visibility: Pot.Visibility? = nil, pictures: [ID<Picture>]? = nil,
        remove: [Removable]? = nil, chosenFriends: [String]? = nil, revealAt: Timestamp? = nil, shopLink: String? = nil
    ) {
        self.id = id
        self.title = title
        self.description = description
        self.goal = goal
        self.deadline = deadline
        self.allOrNothing = allOrNothing
        self.visibility = visibility
        self.pictures = pictures
        self.remove = remove
        self.chosenFriends = chosenFriends
        self.revealAt = revealAt
        self.shopLink = shopLink
    }
}

public struct ClosePot: APIOperation {
    public typealias Output = Pot
    package static let operationName = "ClosePot"
    public static let route = Route(
        .post, "/v1/pots/{id}/closure", .member, "Close one's pot. An all-or-nothing pot refunds every gift",
        problems: [.forbidden, .potEnded])

    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct DeletePot: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeletePot"
    public static let route = Route(
        .delete, "/v1/pots/{id}", .member, "Erase one's pot and refund the money still in it", problems: [.forbidden])

    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
