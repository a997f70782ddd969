/// News from a pot's owner.
public struct PotUpdate: Codable, Sendable {
    public var id: ID<PotUpdate>
    public var text: String
    public var createdAt: Timestamp

    public init(id: ID<PotUpdate>, text: String, createdAt: Timestamp) {
        self.id = id
        self.text = text
        self.createdAt = createdAt
    }
}

public struct PostUpdate: APIOperation {
    public typealias Output = PotUpdate
    package static let operationName = "PostUpdate"
    public static let route = Route(
        .post, "/v1/pots/{id}/updates", .member, "Post an update, which is sent to the members who gave",
        problems: [.forbidden, .potEnded], traits: .guarded)

    public var id: ID<Pot>
    public var text: String

    public init(id: ID<Pot>, text: String) {
        self.id = id
        self.text = text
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
        .delete, "/v1/pots/{id}/updates/{update}", .member, "Delete an update of one's pot", problems: [.forbidden])

    public var id: ID<Pot>
    public var update: ID<PotUpdate>

    public init(id: ID<Pot>, update: ID<PotUpdate>) {
        self.id = id
        self.update = update
    }
}
