/// One command that changed something.
public struct AuditRecord: Codable, Sendable {
    /// When it was done.
    public var at: Timestamp
    /// Who did it: `@username`, `guest`, `console`, or `anonymous` for an anonymous gift.
    /// - Example: "@alex"
    public var actor: String
    /// The name of the operation.
    /// - Example: "CreatePot"
    public var operation: String
    /// What that operation does, in the reader's language.
    /// - Example: "Start a campaign or make a wish"
    public var summary: String?
    /// The operation's path in the API, with its ids.
    /// - Example: "/v1/pots"
    public var path: String
    /// The id of what it made, if anything.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var created: String?
    /// For an operator's step: its input as JSON.
    public var input: String?
    /// For a refusal that was counted, such as a wrong password: its code.
    public var refusal: ProblemCode?
    /// The caller's IP address. Empty for an anonymous gift.
    /// - Example: "203.0.113.7"
    public var address: String
    /// Its subject and input in words, or what was signed.
    public var details: [String]?

    public init(
        at: Timestamp, actor: String, operation: String, path: String, created: String? = nil, input: String? = nil,
        refusal: ProblemCode? = nil, address: String, details: [String]? = nil
    ) {
        self.at = at
        self.actor = actor
        self.operation = operation
        self.path = path
        self.created = created
        self.input = input
        self.refusal = refusal
        self.address = address
        self.details = details
    }
}

public struct ListAuditRecords: PagedOperation {
    public typealias Output = Page<AuditRecord>
    package static let operationName = "ListAuditRecords"
    public static let route = Route(.get, "/v1/office/audit", .staff, "Read the audit log, newest first")

    public var limit: Int?
    public var cursor: String?
    /// Words of what was done, who did it, or its input. A page may be short although more follow.
    public var q: String?

    public init(limit: Int? = nil, cursor: String? = nil, q: String? = nil) {
        self.limit = limit
        self.cursor = cursor
        self.q = q
    }
}

/// Background work, such as a mail, whose last attempt failed. It is tried again until it succeeds.
public struct FailingJob: Codable, Sendable {
    /// The id of the job.
    public var id: ID<FailingJob>
    /// What it does, as a fixed word.
    /// - Example: "send-mail"
    public var kind: String
    /// How often it has been tried.
    /// - Example: 3
    public var attempts: Int
    /// Why its last attempt failed.
    /// - Example: "The mail server did not answer."
    public var error: String
    /// When it is tried again.
    public var nextAttemptAt: Timestamp
    /// Whether an operator may give it up. Work on the books cannot be.
    /// - Example: true
    public var isDiscardable: Bool

    public init(
        id: ID<FailingJob>, kind: String, attempts: Int, error: String, nextAttemptAt: Timestamp, isDiscardable: Bool
    ) {
        self.id = id
        self.kind = kind
        self.attempts = attempts
        self.error = error
        self.nextAttemptAt = nextAttemptAt
        self.isDiscardable = isDiscardable
    }
}

public struct ListFailingJobs: PagedOperation {
    public typealias Output = Page<FailingJob>
    package static let operationName = "ListFailingJobs"
    public static let route = Route(.get, "/v1/office/jobs", .staff, "List background work that is failing")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct RetryJob: APIOperation {
    public typealias Output = Done
    package static let operationName = "RetryJob"
    public static let route = Route(.post, "/v1/office/jobs/{id}/retry", .operator, "Try a failing job again now")

    /// The id of the job.
    public var id: ID<FailingJob>

    public init(id: ID<FailingJob>) {
        self.id = id
    }
}

public struct DiscardJob: APIOperation {
    public typealias Output = Done
    package static let operationName = "DiscardJob"
    public static let route = Route(
        .delete, "/v1/office/jobs/{id}", .operator, "Give up a message that cannot be delivered",
        problems: [.wrongState])

    /// The id of the job.
    public var id: ID<FailingJob>

    public init(id: ID<FailingJob>) {
        self.id = id
    }
}
