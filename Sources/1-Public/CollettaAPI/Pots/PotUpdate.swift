/// News from a pot's owner.
public struct PotUpdate: Codable, Sendable {
    /// The id of the update.
    public var id: ID<PotUpdate>
    /// What it says, in Markdown unless `isPlainText`.
    /// - Example: "We have ordered the boat. Thank you all!"
    public var text: String
    /// When it was posted.
    public var createdAt: Timestamp
    /// The ids of up to six pictures, in the order to show them in.
    public var pictures: [ID<Picture>]?
    /// For a thank-you to the givers: who thanks them. Absent for any other update.
    public var thanker: Person?
    /// True for an old update whose text is plain, and not Markdown.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// What to tell the givers, in Markdown of at most 5,000 characters.
    /// - Example: "We have ordered the boat. Thank you all!"
    public var text: String
    /// The ids of up to six pictures that the caller has uploaded, in the order to show them in.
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

    /// The id of the campaign or wish.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// The id of one of its updates.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// What to tell the givers, in Markdown of at most 5,000 characters.
    /// - Example: "We have ordered the boat. Thank you all!"
    public var text: String
    /// The ids of up to six pictures that the caller has uploaded, in the order to show them in.
    public var pictures: [ID<Picture>]?

    public init(id: ID<Pot>, text: String, pictures: [ID<Picture>]? = nil) {
        self.id = id
        self.text = text
        self.pictures = pictures
    }
}
