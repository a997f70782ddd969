/// One event on its way to one webhook.
public struct WebhookDelivery: Codable, Sendable {
    public enum State: String, Choice {
        /// It has yet to be tried, or will be tried again.
        case waiting
        /// The receiver answered with a 2xx status.
        case delivered
        /// It failed for a week. It can still be resent.
        case failed
    }

    /// The event that it carries.
    public var event: ID<WebhookEvent>
    /// The event's kind.
    public var type: EventKind
    /// When the event happened.
    public var timestamp: Timestamp
    /// The event's amount, if it has one.
    public var amount: Money?
    /// How far it has got.
    /// - Example: "delivered"
    public var state: State
    /// How often it was tried since it was queued or resent.
    public var attempts: Int
    /// When it was last tried. Absent before the first try.
    public var lastAttemptAt: Timestamp?
    /// While it waits: when it is due.
    public var nextAttemptAt: Timestamp?
    /// The HTTP status of the last answer, if one came.
    /// - Example: 200
    public var status: Int?
    /// Why the last try got no answer, in English.
    public var error: String?

    public init(
        event: ID<WebhookEvent>, type: EventKind, timestamp: Timestamp, amount: Money? = nil, state: State,
        attempts: Int,
        lastAttemptAt: Timestamp? = nil, nextAttemptAt: Timestamp? = nil, status: Int? = nil, error: String? = nil
    ) {
        self.event = event
        self.type = type
        self.timestamp = timestamp
        self.amount = amount
        self.state = state
        self.attempts = attempts
        self.lastAttemptAt = lastAttemptAt
        self.nextAttemptAt = nextAttemptAt
        self.status = status
        self.error = error
    }
}

public struct ListWebhookDeliveries: PagedOperation {
    public typealias Output = Page<WebhookDelivery>
    package static let operationName = "ListWebhookDeliveries"
    public static let route = Route(
        .get, "/v1/office/webhooks/{id}/deliveries", .operator, "Read a webhook's log of the last 30 days, newest first"
    )

    /// The webhook's id.
    public var id: ID<Webhook>
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Webhook>, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ResendWebhookEvents: APIOperation {
    public typealias Output = Done
    package static let operationName = "ResendWebhookEvents"
    public static let route = Route(
        .post, "/v1/office/webhooks/{id}/resends", .operator, "Send a webhook's events again")

    /// The webhook's id.
    public var id: ID<Webhook>
    /// One event of its log, even a delivered one. Without it, all that have not been delivered are sent now.
    public var event: ID<WebhookEvent>?

    public init(id: ID<Webhook>, event: ID<WebhookEvent>? = nil) {
        self.id = id
        self.event = event
    }
}

public struct TestWebhook: APIOperation {
    public typealias Output = Done
    package static let operationName = "TestWebhook"
    public static let route = Route(
        .post, "/v1/office/webhooks/{id}/tests", .operator, "Send a webhook a test event", traits: .guarded)

    /// The webhook's id.
    public var id: ID<Webhook>

    public init(id: ID<Webhook>) {
        self.id = id
    }
}
