/// Something that collects money: a campaign or a wish.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// Whether it is a campaign or a wish.
    public var kind: Kind
    /// Its headline.
    /// - Example: "A new boat"
    public var title: String
    /// Its text, in Markdown unless `isPlainText`. It may be empty.
    /// - Example: "Our old boat leaks. Help us buy a new one."
    public var description: String
    /// The ids of up to six pictures, in the order to show them in.
    public var pictures: [ID<Picture>]
    /// The member who made it, or to whom it was handed over.
    public var owner: Person
    /// What it aims to raise. An ordinary campaign stays open beyond it.
    /// - Example: {"minor": 50000, "currency": "EUR"}
    public var goal: Money
    /// All gifts, less refunds. Pledges count only once they are paid.
    /// - Example: {"minor": 7500, "currency": "EUR"}
    public var raised: Money
    /// How many different people gave.
    /// - Example: 2
    public var givers: Int
    /// Whether it is open, and if not how it ended. It is `closed` by its owner, a takedown or an ordinary campaign's
    /// deadline.
    public var state: State
    /// Whether every gift is refunded unless it reaches its goal. Always true for a wish.
    public var allOrNothing: Bool
    /// Who can open it, besides its owner and the holders of its share link.
    public var visibility: Visibility
    /// When it stops taking gifts. Absent if it has none.
    public var deadline: Timestamp?
    /// When it was made.
    public var createdAt: Timestamp
    /// Whether it is open, and its deadline has not passed.
    /// - Example: true
    public var takesGifts: Bool
    /// Whether the caller has bookmarked it.
    public var isBookmarked: Bool
    /// Whether an operator took it down. It is then seen only by its owner and the staff.
    public var isTakenDown: Bool
    /// The person that a surprise is for. Absent for any other pot.
    public var surpriseFor: Person?
    /// Whether it is a surprise that has not been revealed.
    public var isSecret: Bool
    /// When a surprise reveals itself, if it has such a date.
    public var revealAt: Timestamp?
    /// The address of the product's page at its shop, if one was given.
    public var shopLink: String?
    /// For the owner, with the visibility `chosen`: the friends who may see it. Absent in lists.
    public var chosenFriends: [Person]?
    /// For the maker of a secret surprise: a warning that it is for someone who sees the books. Absent in lists.
    public var warning: String?
    /// The organisation whose campaign it is, if any. `owner` is then one of its owners.
    public var organisation: OrganisationLabel?
    /// True if the caller may edit it and spend from it. Absent in lists.
    public var mayManage: Bool?
    /// True while it is past its deadline, and its verdict waits for a bank statement. Absent in lists.
    public var awaitsStatement: Bool?
    /// Transfers that were promised in the last 14 days and have not arrived. In lists, only a wish has this.
    public var pledged: Money?
    /// For whoever may manage it: an address that opens it for anyone. Absent in lists.
    public var shareLink: String?
    /// The second person that a surprise is for. Its money goes to the first.
    public var surprisePartner: Person?
    /// True where the visibility `friends` means those of the people that it is for, and not its owner's.
    public var isForTheirFriends: Bool?
    /// Who brings this wish themselves. Never shown to the people that it is for.
    public var reservation: Reservation?
    /// Whether the caller can say that they will bring this wish. Absent for a campaign, an ended wish, and the people
    /// that it is for.
    public var mayReserve: Bool?
    /// For a wish: a wish list that holds it, and that the caller can open. Absent in lists.
    public var list: WishListLabel?
    /// True for an old description that is plain text, and not Markdown, until it is changed.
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
    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// Its title. Absent when the pot was deleted or the reader may no longer see it.
    /// - Example: "A new boat"
    public var title: String?
    /// The name of the person it is for. Absent when the title is.
    /// - Example: "Alex Example"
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

    /// A campaign, or a wish.
    public var kind: Pot.Kind
    /// Its headline, in at most 120 characters.
    /// - Example: "A new boat"
    public var title: String
    /// Its text, in Markdown of at most 10,000 characters.
    /// - Example: "Our old boat leaks. Help us buy a new one."
    public var description: String?
    /// What it aims to raise.
    /// - Example: {"minor": 50000, "currency": "EUR"}
    public var goal: Money
    /// When it stops taking gifts, at most five years ahead. Without one, it has no deadline.
    public var deadline: Timestamp?
    /// True refunds every gift unless it reaches its goal. A wish always does, and a campaign only if this is given.
    public var allOrNothing: Bool?
    /// Who can open it. Unless given, `public` for a campaign and `friends` for a wish. An organisation's is `public`
    /// or `link`.
    public var visibility: Pot.Visibility?
    /// The ids of up to six pictures that the caller has uploaded, in the order to show them in.
    public var pictures: [ID<Picture>]?
    /// For the visibility `chosen`: the usernames of the caller's friends who may see it.
    public var chosenFriends: [String]?
    /// The username of the person that a surprise wish is for.
    public var surpriseFor: String?
    /// When the surprise reveals itself, at most five years ahead. Without it, its maker reveals it by hand.
    public var revealAt: Timestamp?
    /// The address of the product's page at its shop.
    public var shopLink: String?
    /// The id of an organisation that the caller owns, for a campaign of its own. The club's is `club`.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// Its headline, in at most 120 characters.
    /// - Example: "A new boat"
    public var title: String?
    /// Its text, in Markdown of at most 10,000 characters.
    public var description: String?
    /// What it aims to raise. An all-or-nothing pot cannot lower it once people have given.
    /// - Example: {"minor": 60000, "currency": "EUR"}
    public var goal: Money?
    /// When it stops taking gifts, at most five years ahead. An all-or-nothing pot cannot put it off once people have
    /// given.
    public var deadline: Timestamp?
    /// For a campaign: whether every gift is refunded unless it reaches its goal. That promise cannot be dropped once
    /// people have given.
    public var allOrNothing: Bool?
    /// Who can open it. An organisation's campaign is `public` or `link`.
    public var visibility: Pot.Visibility?
    /// The ids of all its pictures, at most six, in the order to show them in. New ones are the caller's uploads.
    public var pictures: [ID<Picture>]?
    /// The fields to clear.
    public var remove: [Removable]?
    /// For the visibility `chosen`: the usernames of all the friends who may see it.
    public var chosenFriends: [String]?
    /// For a surprise that is still secret: when it reveals itself, at most five years ahead.
    public var revealAt: Timestamp?
    /// The address of the product's page at its shop.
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
