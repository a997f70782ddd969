/// Where some of a campaign's money went.
public struct Spending: Codable, Sendable {
    /// What it was for. Absent for money that an operator sent by hand.
    /// - Example: "Paint for the boat"
    public var purpose: String?
    /// The supplier, if it may be named in public. A member's own account never is.
    /// - Example: "Example Supplier"
    public var payee: String?
    /// What left the campaign, less what came back.
    public var amount: Money
    /// The day on which the money moved.
    public var day: Day
    /// Whether a card paid it. The purpose is then the card's label.
    public var isByCard: Bool?

    public init(purpose: String? = nil, payee: String? = nil, amount: Money, day: Day) {
        self.purpose = purpose
        self.payee = payee
        self.amount = amount
        self.day = day
    }
}

public struct ListSpending: PagedOperation {
    public typealias Output = Page<Spending>
    package static let operationName = "ListSpending"
    public static let route = Route(
        .get, "/v1/pots/{id}/spending", .anyone, "List where a campaign's money went, newest first")

    /// The id of the campaign.
    public var id: ID<Pot>
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Pot>, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.limit = limit
        self.cursor = cursor
    }
}
