/// Somebody's complaint about a pot, waiting for an operator.
public struct Report: Codable, Sendable {
    /// The id of the report.
    public var id: ID<Report>
    /// The campaign or wish that was reported, or that the reported comment is under.
    public var pot: PotLabel
    /// The member who reported it. Absent for a guest, and once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var reporter: Person?
    /// What the reporter wrote.
    /// - Example: "The pictures are copied from another site."
    public var reason: String
    /// When it was sent.
    public var createdAt: Timestamp
    /// The comment that was reported. Absent if the report is about the pot itself.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// What is wrong with it, for the staff, in at most 1,000 characters.
    /// - Example: "The pictures are copied from another site."
    public var reason: String
    /// The id of one of the pot's comments, if the report is about that.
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

    /// The id of the report.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
