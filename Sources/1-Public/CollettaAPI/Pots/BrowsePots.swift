public struct GetPot: APIOperation {
    public typealias Output = Pot
    package static let operationName = "GetPot"
    public static let route = Route(.get, "/v1/pots/{id}", .anyone, "Read a pot")

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct ListPots: PagedOperation {
    public typealias Output = Page<Pot>
    package static let operationName = "ListPots"
    public static let route = Route(.get, "/v1/pots", .anyone, "Browse or search pots")

    public enum Sort: String, Choice {
        case newest, oldest
        /// The nearest deadline first, then open pots without one, then those that have ended.
        case ending
    }

    /// Only campaigns, or only wishes.
    /// - Example: "campaign"
    public var kind: Pot.Kind?
    /// The order: `newest` unless given.
    public var sort: Sort?
    /// Words of the title, in any case and with or without accents.
    /// - Example: "boat"
    public var q: String?
    /// A username, for only that member's own pots, without those of organisations.
    public var owner: String?
    public var limit: Int?
    public var cursor: String?
    /// The id of an organisation, for only its campaigns.
    public var organisation: ID<Organisation>?

    public init(
        kind: Pot.Kind? = nil, sort: Sort? = nil, q: String? = nil, owner: String? = nil, limit: Int? = nil,
        cursor: String? = nil, organisation: ID<Organisation>? = nil
    ) {
        self.kind = kind
        self.sort = sort
        self.q = q
        self.owner = owner
        self.limit = limit
        self.cursor = cursor
        self.organisation = organisation
    }
}

public struct AddBookmark: APIOperation {
    public typealias Output = Done
    package static let operationName = "AddBookmark"
    public static let route = Route(.put, "/v1/bookmarks/{id}", .member, "Bookmark a campaign or wish")

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct RemoveBookmark: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveBookmark"
    public static let route = Route(.delete, "/v1/bookmarks/{id}", .member, "Remove a bookmark")

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct ListBookmarks: PagedOperation {
    public typealias Output = Page<Pot>
    package static let operationName = "ListBookmarks"
    public static let route = Route(.get, "/v1/bookmarks", .member, "List bookmarked pots, the last saved first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}
