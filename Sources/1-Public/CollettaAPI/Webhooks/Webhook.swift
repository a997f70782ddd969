/// An address to which the server posts events, signed as Standard Webhooks.
public struct Webhook: Codable, Sendable {
    public enum State: String, Choice {
        case active
        /// Its last try failed.
        case failing
        /// Its owner is no longer an operator or had their access reset, or a backup was restored.
        /// Events wait until an operator resumes it.
        case paused
        /// The server's secret key was replaced. Events wait until it gets a new secret.
        case needsSecret
    }

    /// The webhook's id.
    public var id: ID<Webhook>
    /// Where events are posted.
    /// - Example: "https://www.example.org/hooks/colletta"
    public var url: String
    /// The kinds that it is sent.
    public var events: [EventKind]
    /// Whether events reach it.
    public var state: State
    /// The operator who made it, or last resumed it. Absent once they have left.
    public var owner: Person?
    /// When it was made.
    public var createdAt: Timestamp
    /// What deliveries are signed with. Only the reply that makes or replaces it has it.
    /// - Example: "whsec_ZmljdGlvbmFsIGZpY3Rpb25hbCBmaWN0aW9uYWwgISE="
    public var secret: String?

    public init(
        id: ID<Webhook>, url: String, events: [EventKind], state: State, owner: Person? = nil, createdAt: Timestamp,
        secret: String? = nil
    ) {
        self.id = id
        self.url = url
        self.events = events
        self.state = state
        self.owner = owner
        self.createdAt = createdAt
        self.secret = secret
    }
}

public struct CreateWebhook: APIOperation {
    public typealias Output = Webhook
    package static let operationName = "CreateWebhook"
    public static let route = Route(.post, "/v1/office/webhooks", .operator, "Add a webhook", problems: [.wrongState])

    /// A public `https` address, without a user name or password.
    /// - Example: "https://www.example.org/hooks/colletta"
    public var url: String
    /// The kinds to send: at least one.
    public var events: [EventKind]

    public init(url: String, events: [EventKind]) {
        self.url = url
        self.events = events
    }
}

public struct ListWebhooks: APIOperation {
    public typealias Output = Page<Webhook>
    package static let operationName = "ListWebhooks"
    public static let route = Route(.get, "/v1/office/webhooks", .operator, "List the webhooks, oldest first")

    public init() {}
}

public struct DeleteWebhook: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteWebhook"
    public static let route = Route(.delete, "/v1/office/webhooks/{id}", .operator, "Remove a webhook and its log")

    /// The webhook's id.
    public var id: ID<Webhook>

    public init(id: ID<Webhook>) {
        self.id = id
    }
}

public struct ResumeWebhook: APIOperation {
    public typealias Output = Webhook
    package static let operationName = "ResumeWebhook"
    public static let route = Route(
        .post, "/v1/office/webhooks/{id}/resumption", .operator, "Take over a webhook, and resume it")

    /// The webhook's id.
    public var id: ID<Webhook>

    public init(id: ID<Webhook>) {
        self.id = id
    }
}

/// The old secret ends at once. What the receiver refuses until it has the new one is tried again.
public struct ReplaceWebhookSecret: APIOperation {
    public typealias Output = Webhook
    package static let operationName = "ReplaceWebhookSecret"
    public static let route = Route(.post, "/v1/office/webhooks/{id}/secret", .operator, "Give a webhook a new secret")

    /// The webhook's id.
    public var id: ID<Webhook>

    public init(id: ID<Webhook>) {
        self.id = id
    }
}
