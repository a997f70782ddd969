/// What a member wrote under a campaign or wish. Whoever sees the pot reads it.
public struct PotComment: Codable, Sendable {
    /// The id of the comment.
    public var id: ID<PotComment>
    /// The member who wrote it.
    public var author: Person
    /// What they wrote, as plain text with its line breaks.
    /// - Example: "Good luck with the boat!"
    public var text: String
    /// When it was posted.
    public var createdAt: Timestamp

    public init(id: ID<PotComment>, author: Person, text: String, createdAt: Timestamp) {
        self.id = id
        self.author = author
        self.text = text
        self.createdAt = createdAt
    }
}

public struct PostComment: APIOperation {
    public typealias Output = PotComment
    package static let operationName = "PostComment"
    public static let route = Route(
        .post, "/v1/pots/{id}/comments", .member, "Comment on a campaign or wish", problems: [.forbidden, .potEnded],
        traits: .guarded)

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// The comment, as plain text of at most 2,000 characters.
    /// - Example: "Good luck with the boat!"
    public var text: String

    public init(id: ID<Pot>, text: String) {
        self.id = id
        self.text = text
    }
}

public struct ListComments: PagedOperation {
    public typealias Output = Page<PotComment>
    package static let operationName = "ListComments"
    public static let route = Route(.get, "/v1/pots/{id}/comments", .anyone, "List a pot's comments, newest first")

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

public struct DeleteComment: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteComment"
    public static let route = Route(
        .delete, "/v1/pots/{id}/comments/{comment}", .member,
        "Delete a comment, as its author, the campaign or wish's owner or an operator",
        problems: [.forbidden])

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// The id of one of its comments.
    public var comment: ID<PotComment>

    public init(id: ID<Pot>, comment: ID<PotComment>) {
        self.id = id
        self.comment = comment
    }
}
