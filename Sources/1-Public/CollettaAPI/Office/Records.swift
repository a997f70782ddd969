/// One command that changed something.
public struct AuditRecord: Codable, Sendable {
    public var at: Timestamp
    /// `@username`, `guest`, `console`, or `anonymous` for an anonymous gift.
    public var actor: String
    public var operation: String
    /// What that operation does, in the reader's language.
    public var summary: String?
    public var path: String
    /// The id of what it made, if anything.
    public var created: String?
    /// For an operator's step: its input as JSON.
    public var input: String?
    /// For a refusal that was counted, such as a wrong password.
    public var refusal: ProblemCode?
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
    public var id: ID<FailingJob>
    public var kind: String
    public var attempts: Int
    public var error: String
    public var nextAttemptAt: Timestamp
    /// Whether an operator may give it up. Work on the books cannot be.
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

    public var id: ID<FailingJob>

    public init(id: ID<FailingJob>) {
        self.id = id
    }
}
