/// Wishes for one occasion, under one link.
public struct WishList: Codable, Sendable {
    public var id: ID<WishList>
    public var title: String
    public var day: Day?
    public var owner: Person
    /// A friend whose list it is too.
    public var partner: Person?
    /// Those that the caller may see, in the order of adding.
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

public struct WishListLabel: Codable, Sendable, Equatable {
    public var id: ID<WishList>
    public var title: String
    public var day: Day?

    public init(id: ID<WishList>, title: String, day: Day? = nil) {
        self.id = id
        self.title = title
        self.day = day
    }
}

/// A wish that is made for a list. It is for friends, and takes gifts until a week after the list's day.
public struct NewWish: Codable, Sendable {
    public var title: String
    public var goal: Money
    public var description: String?
    public var pictures: [ID<Picture>]?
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

    public var title: String
    /// Wishes of one's own that exist already.
    public var wishes: [ID<Pot>]?
    public var newWishes: [NewWish]?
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
    /// A friend's username, for those of their lists that show the caller a wish.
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

    public var id: ID<WishList>
    public var title: String?
    public var day: Day?
    public var partner: String?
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

    public var id: ID<WishList>
    public var wishes: [ID<Pot>]?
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

    public var id: ID<WishList>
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

    public var id: ID<WishList>

    public init(id: ID<WishList>) {
        self.id = id
    }
}
