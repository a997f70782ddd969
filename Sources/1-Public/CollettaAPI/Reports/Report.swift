/// Somebody's complaint about a pot, waiting for an operator.
public struct Report: Codable, Sendable {
    public var id: ID<Report>
    public var pot: PotLabel
    /// Absent for a guest.
    public var reporter: Person?
    public var reason: String
    public var createdAt: Timestamp
    /// Present when it is this comment that was reported.
    public var comment: PotComment?

    public init(
        id: ID<Report>, pot: PotLabel, reporter: Person? = nil, reason: String, createdAt: Timestamp,
        comment: PotComment? = nil
    ) {
        self.id = id
        self.pot = pot
        self.reporter = reporter
        self.reason = reason
        self.createdAt = createdAt
        self.comment = comment
    }
}

public struct ReportPot: APIOperation {
    public typealias Output = Done
    package static let operationName = "ReportPot"
    public static let route = Route(
        .post, "/v1/pots/{id}/reports", .anyone, "Report a campaign or wish to the operator", traits: .guarded)

    public var id: ID<Pot>
    public var reason: String
    /// One of the pot's comments, if the report is about that.
    public var comment: ID<PotComment>?

    public init(id: ID<Pot>, reason: String, comment: ID<PotComment>? = nil) {
        self.id = id
        self.reason = reason
        self.comment = comment
    }
}

public struct ListReports: PagedOperation {
    public typealias Output = Page<Report>
    package static let operationName = "ListReports"
    public static let route = Route(.get, "/v1/office/reports", .staff, "List open reports, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct DismissReport: APIOperation {
    public typealias Output = Done
    package static let operationName = "DismissReport"
    public static let route = Route(.delete, "/v1/office/reports/{id}", .operator, "Dismiss a report")

    public var id: ID<Report>

    public init(id: ID<Report>) {
        self.id = id
    }
}

public struct TakeDownPot: APIOperation {
    public typealias Output = Done
    package static let operationName = "TakeDownPot"
    public static let route = Route(
        .post, "/v1/office/pots/{id}/takedown", .operator,
        "Hide and close a campaign or wish for good, and refund the money still in it")

    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
