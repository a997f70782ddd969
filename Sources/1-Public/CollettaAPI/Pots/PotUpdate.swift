/// News from a pot's owner.
public struct PotUpdate: Codable, Sendable {
    public var id: ID<PotUpdate>
    /// In Markdown.
    public var text: String
    public var createdAt: Timestamp
    public var pictures: [ID<Picture>]?
    /// Present if it is a thank-you to the givers.
    public var thanker: Person?
    /// True for one that was written before those were Markdown.
    public var isPlainText: Bool?

    public init(
        id: ID<PotUpdate>, text: String, createdAt: Timestamp, pictures: [ID<Picture>]? = nil, thanker: Person? = nil,
        isPlainText: Bool? = nil
    ) {
        self.id = id
        self.text = text
        self.createdAt = createdAt
        self.pictures = pictures
        self.thanker = thanker
        self.isPlainText = isPlainText
    }
}

public struct PostUpdate: APIOperation {
    public typealias Output = PotUpdate
    package static let operationName = "PostUpdate"
    public static let route = Route(
        .post, "/v1/pots/{id}/updates", .member, "Post an update, which is sent to those who gave",
        problems: [.forbidden, .potEnded], traits: .guarded)

    public var id: ID<Pot>
    public var text: String
    public var pictures: [ID<Picture>]?

    public init(id: ID<Pot>, text: String, pictures: [ID<Picture>]? = nil) {
        self.id = id
        self.text = text
        self.pictures = pictures
    }
}

public struct ListUpdates: PagedOperation {
    public typealias Output = Page<PotUpdate>
    package static let operationName = "ListUpdates"
    public static let route = Route(.get, "/v1/pots/{id}/updates", .anyone, "List a pot's updates, newest first")

    public var id: ID<Pot>
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Pot>, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.limit = limit
        self.cursor = cursor
    }
}

public struct DeleteUpdate: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteUpdate"
    public static let route = Route(
        .delete, "/v1/pots/{id}/updates/{update}", .member, "Delete an update of one's campaign or wish",
        problems: [.forbidden])

    public var id: ID<Pot>
    public var update: ID<PotUpdate>

    public init(id: ID<Pot>, update: ID<PotUpdate>) {
        self.id = id
        self.update = update
    }
}

public struct ThankGivers: APIOperation {
    public typealias Output = PotUpdate
    package static let operationName = "ThankGivers"
    public static let route = Route(
        .post, "/v1/pots/{id}/thanks", .member,
        "Thank all who gave to one's campaign or wish, or to a surprise for oneself",
        problems: [.forbidden, .potEnded], traits: .guarded)

    public var id: ID<Pot>
    public var text: String
    public var pictures: [ID<Picture>]?

    public init(id: ID<Pot>, text: String, pictures: [ID<Picture>]? = nil) {
        self.id = id
        self.text = text
        self.pictures = pictures
    }
}
