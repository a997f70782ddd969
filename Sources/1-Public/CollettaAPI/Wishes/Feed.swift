public struct GetFeed: PagedOperation {
    public typealias Output = Page<Pot>
    package static let operationName = "GetFeed"
    public static let route = Route(.get, "/v1/feed", .member, "List the wishes of all one's friends, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct HideWish: APIOperation {
    public typealias Output = Done
    package static let operationName = "HideWish"
    public static let route = Route(
        .put, "/v1/feed/wishes/{id}", .member, "Hide a wish from one's feed, or show it again")

    /// The id of the wish.
    public var id: ID<Pot>
    /// True hides it from the caller's feed, and false shows it again.
    /// - Example: true
    public var isHidden: Bool

    public init(id: ID<Pot>, isHidden: Bool) {
        self.id = id
        self.isHidden = isHidden
    }
}

public struct HideFriend: APIOperation {
    public typealias Output = Done
    package static let operationName = "HideFriend"
    public static let route = Route(
        .put, "/v1/feed/friends/{username}", .member, "Hide all of a friend's wishes, or show them again")

    /// The friend's username.
    /// - Example: "robin"
    public var username: String
    /// True hides their wishes from the caller's feed, and false shows them again. They stay a friend.
    /// - Example: true
    public var isHidden: Bool

    public init(username: String, isHidden: Bool) {
        self.username = username
        self.isHidden = isHidden
    }
}

public struct GetHiddenFromFeed: APIOperation {
    public typealias Output = HiddenFromFeed
    package static let operationName = "GetHiddenFromFeed"
    public static let route = Route(
        .get, "/v1/feed/hidden", .member, "List what one has hidden: the newest 100 of each")

    public init() {}
}

/// What a member has hidden from their feed.
public struct HiddenFromFeed: Codable, Sendable {
    /// The newest 100 of the wishes that were hidden one by one.
    public var wishes: [Pot]
    /// Up to 100 friends whose wishes are all hidden.
    public var friends: [Person]

    public init(wishes: [Pot], friends: [Person]) {
        self.wishes = wishes
        self.friends = friends
    }
}

public struct CopyWish: APIOperation {
    public typealias Output = Pot
    package static let operationName = "CopyWish"
    public static let route = Route(
        .post, "/v1/pots/{id}/copies", .member,
        "Make a wish of one's own from another, for friends and with no deadline",
        problems: [.emailUnverified], traits: .guarded)

    /// The id of a wish that the caller can see, and that is no secret.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct RevealSurprise: APIOperation {
    public typealias Output = Pot
    package static let operationName = "RevealSurprise"
    public static let route = Route(
        .post, "/v1/pots/{id}/reveal", .member, "Reveal one's surprise to the person it is for",
        problems: [.forbidden, .wrongState])

    /// The id of the surprise.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct LeaveSurprise: APIOperation {
    public typealias Output = Done
    package static let operationName = "LeaveSurprise"
    public static let route = Route(
        .delete, "/v1/pots/{id}/partner", .member, "Take one's name off a surprise for two, as its second person")

    /// The id of the surprise.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
