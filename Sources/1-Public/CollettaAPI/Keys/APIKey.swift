/// A token with which a member's own software calls some operations in their name.
public struct APIKey: Codable, Sendable {
    /// The key's id, which is no secret.
    public var id: ID<APIKey>
    /// What its member calls it. An approval that it asks for shows this.
    /// - Example: "Club website"
    public var name: String
    /// What it may call.
    /// - Example: ["pots:read"]
    public var scopes: [APIScope]
    /// When it was made.
    public var createdAt: Timestamp
    /// When it stops working.
    public var expiresAt: Timestamp
    /// When it was last used, to the minute. Absent if it never was.
    public var lastUsedAt: Timestamp?
    /// The bearer token. Only the reply that makes the key has it.
    /// - Example: "colletta_key_fictionalFictionalFictional00000"
    public var token: String?

    public init(
        id: ID<APIKey>, name: String, scopes: [APIScope], createdAt: Timestamp, expiresAt: Timestamp,
        lastUsedAt: Timestamp? = nil, token: String? = nil
    ) {
        self.id = id
        self.name = name
        self.scopes = scopes
        self.createdAt = createdAt
        self.expiresAt = expiresAt
        self.lastUsedAt = lastUsedAt
        self.token = token
    }
}

public struct CreateAPIKey: APIOperation {
    public typealias Output = APIKey
    package static let operationName = "CreateAPIKey"
    public static let route = Route(
        .post, "/v1/api-keys", .member, "Make an API key", problems: [.wrongState], traits: .guarded)

    /// What it is for, in at most 60 characters.
    /// - Example: "Club website"
    public var name: String
    /// What it may call. The scopes of the back office are for the staff alone.
    /// - Example: ["pots:read"]
    public var scopes: [APIScope]
    /// When it stops working: in a year unless given, and within five.
    public var expiresAt: Timestamp?

    public init(name: String, scopes: [APIScope], expiresAt: Timestamp? = nil) {
        self.name = name
        self.scopes = scopes
        self.expiresAt = expiresAt
    }
}

public struct ListAPIKeys: APIOperation {
    public typealias Output = Page<APIKey>
    package static let operationName = "ListAPIKeys"
    public static let route = Route(.get, "/v1/api-keys", .member, "List one's API keys that still work, newest first")

    public init() {}
}

public struct RevokeAPIKey: APIOperation {
    public typealias Output = Done
    package static let operationName = "RevokeAPIKey"
    public static let route = Route(.delete, "/v1/api-keys/{id}", .member, "Revoke an API key")

    /// One of the caller's keys.
    public var id: ID<APIKey>

    public init(id: ID<APIKey>) {
        self.id = id
    }
}
