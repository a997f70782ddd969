/// Something that collects money.
public struct Pot: Codable, Sendable {
    public enum Kind: String, Choice {
        case campaign
        /// Always all or nothing. Once fulfilled, its money goes to the wallet of the person it is for.
        case wish
    }

    public enum State: String, Choice {
        case open
        /// An all-or-nothing pot that reached its goal.
        case fulfilled
        /// An all-or-nothing pot that ran out of time. Its gifts are refunded.
        case unfulfilled
        case closed
    }

    public enum Visibility: String, Choice {
        case `public`
        /// In no list, but open to anyone who has its address.
        case link
        /// The owner's friends, or for a surprise those of the people that it is for.
        case friends
        /// Some of the owner's friends.
        case chosen
    }

    public var id: ID<Pot>
    public var kind: Kind
    public var title: String
    public var description: String
    public var pictures: [ID<Picture>]
    public var owner: Person
    public var goal: Money
    /// All gifts, less refunds.
    public var raised: Money
    public var givers: Int
    public var state: State
    public var allOrNothing: Bool
    public var visibility: Visibility
    public var deadline: Timestamp?
    public var createdAt: Timestamp
    public var takesGifts: Bool
    public var isBookmarked: Bool
    /// A pot that the operator took down is seen only by its owner and the staff.
    public var isTakenDown: Bool
    /// The person that a surprise is for.
    public var surpriseFor: Person?
    /// Whether it is a surprise that has not been revealed.
    public var isSecret: Bool
    public var revealAt: Timestamp?
    /// The product's page at its shop.
    public var shopLink: String?
    /// For the owner, reading this one pot.
    public var chosenFriends: [Person]?
    /// For the maker of a surprise, reading this one pot: something to beware of.
    public var warning: String?
    /// Whose campaign it is. `owner` is then one of its owners.
    public var organisation: OrganisationLabel?
    /// Reading this one pot: true if the caller may edit it and spend from it.
    public var mayManage: Bool?
    /// Reading this one pot: true while its verdict waits for a bank statement.
    public var awaitsStatement: Bool?
    /// For a wish, and reading this one pot: transfers that were promised in the last 14 days and have not arrived.
    public var pledged: Money?
    /// Reading this one pot, for whoever may manage it: an address that opens it for anyone.
    public var shareLink: String?
    /// The second person that a surprise is for. Its money goes to the first.
    public var surprisePartner: Person?
    /// True where the visibility `friends` means those of the people that it is for, and not its owner's.
    public var isForTheirFriends: Bool?
    /// Who brings this wish themselves. Never shown to the people that it is for.
    public var reservation: Reservation?
    /// True if the caller can say that they will bring it.
    public var mayReserve: Bool?
    /// Reading this one pot: a list that holds it, and that the caller can open.
    public var list: WishListLabel?
    /// True for a description that was written before those were Markdown, until it is changed.
    public var isPlainText: Bool?

    public init(
        id: ID<Pot>, kind: Kind, title: String, description: String, pictures: [ID<Picture>], owner: Person,
        goal: Money, raised: Money, givers: Int, state: State, allOrNothing: Bool, visibility: Visibility,
        deadline: Timestamp? = nil, createdAt: Timestamp, takesGifts: Bool, isBookmarked: Bool, isTakenDown: Bool,
        surpriseFor: Person? = nil, isSecret: Bool = false, revealAt: Timestamp? = nil, shopLink: String? = nil,
        chosenFriends: [Person]? = nil, warning: String? = nil, organisation: OrganisationLabel? = nil,
        mayManage: Bool? = nil, awaitsStatement: Bool? = nil, pledged: Money? = nil, shareLink: String? = nil,
        surprisePartner: Person? = nil, isForTheirFriends: Bool? = nil, reservation: Reservation? = nil,
        mayReserve: Bool? = nil, list: WishListLabel? = nil, isPlainText: Bool? = nil
    ) {
        self.id = id
        self.kind = kind
        self.title = title
        self.description = description
        self.pictures = pictures
        self.owner = owner
        self.goal = goal
        self.raised = raised
        self.givers = givers
        self.state = state
        self.allOrNothing = allOrNothing
        self.visibility = visibility
        self.deadline = deadline
        self.createdAt = createdAt
        self.takesGifts = takesGifts
        self.isBookmarked = isBookmarked
        self.isTakenDown = isTakenDown
        self.surpriseFor = surpriseFor
        self.isSecret = isSecret
        self.revealAt = revealAt
        self.shopLink = shopLink
        self.chosenFriends = chosenFriends
        self.warning = warning
        self.organisation = organisation
        self.mayManage = mayManage
        self.awaitsStatement = awaitsStatement
        self.pledged = pledged
        self.shareLink = shareLink
        self.surprisePartner = surprisePartner
        self.isForTheirFriends = isForTheirFriends
        self.reservation = reservation
        self.mayReserve = mayReserve
        self.list = list
        self.isPlainText = isPlainText
    }
}

/// A pot as it appears beside a gift or a report.
public struct PotLabel: Codable, Sendable, Equatable {
    public var id: ID<Pot>
    /// Absent when the pot was deleted or the reader may no longer see it.
    public var title: String?
    /// The name of the person it is for. Absent when the title is.
    public var recipient: String?

    public init(id: ID<Pot>, title: String? = nil, recipient: String? = nil) {
        self.id = id
        self.title = title
        self.recipient = recipient
    }
}

extension Pot {
    /// Whether payouts and cards may draw on it.
    package var maySpend: Bool { kind == .campaign && !isTakenDown && (!allOrNothing || state == .fulfilled) }
}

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
    /// The username of a second person that the surprise is for.
    public var surprisePartner: String?

    public init(
        kind: Pot.Kind, title: String, description: String? = nil, goal: Money, deadline: Timestamp? = nil,
        allOrNothing: Bool? = nil, visibility: Pot.Visibility? = nil, pictures: [ID<Picture>]? = nil,
        chosenFriends: [String]? = nil, surpriseFor: String? = nil, revealAt: Timestamp? = nil, shopLink: String? = nil,
        organisation: ID<Organisation>? = nil, surprisePartner: String? = nil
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
        self.surprisePartner = surprisePartner
    }
}

public struct UpdatePot: APIOperation {
    public typealias Output = Pot
    package static let operationName = "UpdatePot"
    public static let route = Route(
        .put, "/v1/pots/{id}", .member, "Edit one's campaign or wish. A field that is left out keeps its value",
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
