/// Wishes for one occasion, under one link.
public struct WishList: Codable, Sendable {
    /// The id of the wish list.
    public var id: ID<WishList>
    /// Its headline.
    /// - Example: "My birthday"
    public var title: String
    /// The date of the occasion, if it has one.
    /// - Example: "2027-06-14"
    public var day: Day?
    /// The member who made it.
    public var owner: Person
    /// A friend whose list it is too.
    public var partner: Person?
    /// Those of its wishes that the caller may see, in the order of adding.
    public var wishes: [Pot]
    /// For its owner and partner: an address that opens it and its wishes for anyone.
    public var shareLink: String?

    public init(
        id: ID<WishList>, title: String, day: Day? = nil, owner: Person, partner: Person? = nil, wishes: [Pot],
        shareLink: String? = nil
    ) {
        self.id = id
        self.title = title
        self.day = day
        self.owner = owner
        self.partner = partner
        self.wishes = wishes
        self.shareLink = shareLink
    }
}

/// A wish list as it appears in a list, or beside one of its wishes.
public struct WishListLabel: Codable, Sendable, Equatable {
    /// The id of the wish list.
    public var id: ID<WishList>
    /// Its headline.
    /// - Example: "My birthday"
    public var title: String
    /// The date of the occasion, if it has one.
    /// - Example: "2027-06-14"
    public var day: Day?

    public init(id: ID<WishList>, title: String, day: Day? = nil) {
        self.id = id
        self.title = title
        self.day = day
    }
}

/// A wish that is made for a list. It is for friends, and takes gifts until a week after the list's day.
public struct NewWish: Codable, Sendable {
    /// Its headline, in at most 120 characters.
    /// - Example: "A red kite"
    public var title: String
    /// What it aims to raise.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var goal: Money
    /// Its text, in Markdown of at most 10,000 characters.
    public var description: String?
    /// The ids of up to six pictures that the caller has uploaded, in the order to show them in.
    public var pictures: [ID<Picture>]?
    /// The address of the product's page at its shop.
    public var shopLink: String?

    public init(
        title: String, goal: Money, description: String? = nil, pictures: [ID<Picture>]? = nil, shopLink: String? = nil
    ) {
        self.title = title
        self.goal = goal
        self.description = description
        self.pictures = pictures
        self.shopLink = shopLink
    }
}

public struct CreateWishList: APIOperation {
    public typealias Output = WishList
    package static let operationName = "CreateWishList"
    public static let route = Route(
        .post, "/v1/wish-lists", .member, "Make a wish list", problems: [.emailUnverified, .forbidden], traits: .guarded
    )

    /// Its headline, in at most 120 characters.
    /// - Example: "My birthday"
    public var title: String
    /// The ids of wishes of one's own that exist already. A list holds up to 50 of one member's.
    public var wishes: [ID<Pot>]?
    /// Wishes to make and put on it.
    /// - Example: [{"title": "A red kite", "goal": {"minor": 2500, "currency": "EUR"}}]
    public var newWishes: [NewWish]?
    /// The date of the occasion, today or later. New wishes take gifts until a week after it.
    public var day: Day?
    /// The username of a friend whose list it is too.
    public var partner: String?

    public init(
        title: String, wishes: [ID<Pot>]? = nil, newWishes: [NewWish]? = nil, day: Day? = nil, partner: String? = nil
    ) {
        self.title = title
        self.wishes = wishes
        self.newWishes = newWishes
        self.day = day
        self.partner = partner
    }
}

public struct GetWishList: APIOperation {
    public typealias Output = WishList
    package static let operationName = "GetWishList"
    public static let route = Route(.get, "/v1/wish-lists/{id}", .anyone, "Read a wish list")

    /// The id of the wish list.
    public var id: ID<WishList>

    public init(id: ID<WishList>) {
        self.id = id
    }
}

public struct ListWishLists: PagedOperation {
    public typealias Output = Page<WishListLabel>
    package static let operationName = "ListWishLists"
    public static let route = Route(.get, "/v1/wish-lists", .member, "List one's wish lists, newest first")

    public var limit: Int?
    public var cursor: String?
    /// A friend's username, to get those of their lists that show the caller a wish instead.
    public var owner: String?

    public init(limit: Int? = nil, cursor: String? = nil, owner: String? = nil) {
        self.limit = limit
        self.cursor = cursor
        self.owner = owner
    }
}

public struct UpdateWishList: APIOperation {
    public typealias Output = WishList
    package static let operationName = "UpdateWishList"
    public static let route = Route(
        .put, "/v1/wish-lists/{id}", .member, "Edit one's wish list. A field that is left out keeps its value",
        problems: [.forbidden])

    public enum Removable: String, Choice {
        case day, partner
    }

    /// The id of the wish list.
    public var id: ID<WishList>
    /// Its headline, in at most 120 characters.
    /// - Example: "My birthday"
    public var title: String?
    /// The date of the occasion, today or later. Wishes that ended a week after the old one follow it, unless they have
    /// a gift or a pledge.
    public var day: Day?
    /// The username of a friend whose list it is too. Only the list's maker can change that.
    public var partner: String?
    /// The fields to clear.
    public var remove: [Removable]?

    public init(
        id: ID<WishList>, title: String? = nil, day: Day? = nil, partner: String? = nil, remove: [Removable]? = nil
    ) {
        self.id = id
        self.title = title
        self.day = day
        self.partner = partner
        self.remove = remove
    }
}

public struct AddToWishList: APIOperation {
    public typealias Output = WishList
    package static let operationName = "AddToWishList"
    public static let route = Route(
        .post, "/v1/wish-lists/{id}/wishes", .member, "Add wishes to one's list",
        problems: [.emailUnverified, .forbidden], traits: .guarded)

    /// The id of the wish list.
    public var id: ID<WishList>
    /// The ids of wishes of one's own that exist already. A list holds up to 50 of one member's.
    public var wishes: [ID<Pot>]?
    /// Wishes to make and put on it.
    /// - Example: [{"title": "A red kite", "goal": {"minor": 2500, "currency": "EUR"}}]
    public var newWishes: [NewWish]?

    public init(id: ID<WishList>, wishes: [ID<Pot>]? = nil, newWishes: [NewWish]? = nil) {
        self.id = id
        self.wishes = wishes
        self.newWishes = newWishes
    }
}

public struct RemoveFromWishList: APIOperation {
    public typealias Output = WishList
    package static let operationName = "RemoveFromWishList"
    public static let route = Route(
        .delete, "/v1/wish-lists/{id}/wishes/{wish}", .member, "Take a wish off one's list. The wish itself stays")

    /// The id of the wish list.
    public var id: ID<WishList>
    /// The id of one of its wishes.
    public var wish: ID<Pot>

    public init(id: ID<WishList>, wish: ID<Pot>) {
        self.id = id
        self.wish = wish
    }
}

public struct VoidWishListLink: APIOperation {
    public typealias Output = WishList
    package static let operationName = "VoidWishListLink"
    public static let route = Route(
        .delete, "/v1/wish-lists/{id}/share-link", .member, "Void the share link of one's list, which gets a new one")

    /// The id of the wish list.
    public var id: ID<WishList>

    public init(id: ID<WishList>) {
        self.id = id
    }
}

public struct DeleteWishList: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteWishList"
    public static let route = Route(
        .delete, "/v1/wish-lists/{id}", .member,
        "Delete one's wish list, or leave it to its other host. Its wishes stay")

    /// The id of the wish list.
    public var id: ID<WishList>

    public init(id: ID<WishList>) {
        self.id = id
    }
}
