/// What a share link opens: one pot, or one list.
public struct Shared: Codable, Sendable {
    /// The campaign or wish. Absent if the link is a list's.
    public var pot: Pot?
    /// The wish list. Absent if the link is a pot's.
    /// - Example: {"id":"03a5k2","title":"Wedding","owner":{"id":"03a5k3","username":"alex","name":"Alex"},"wishes":[]}
    public var list: WishList?

    public init(pot: Pot? = nil, list: WishList? = nil) {
        self.pot = pot
        self.list = list
    }
}

/// A member can open it from then on without the key. A guest sends the key with each call, as the header `Share-Key`.
public struct OpenShareLink: APIOperation {
    public typealias Output = Shared
    package static let operationName = "OpenShareLink"
    public static let route = Route(.get, "/v1/share-links", .anyone, "Read what a share link opens")

    /// The value of `k` in the link.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String

    public init(key: String) {
        self.key = key
    }
}

public struct VoidShareLink: APIOperation {
    public typealias Output = Pot
    package static let operationName = "VoidShareLink"
    public static let route = Route(
        .delete, "/v1/pots/{id}/share-link", .member,
        "Void the share link of one's campaign or wish, which gets a new one",
        problems: [.forbidden])

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
