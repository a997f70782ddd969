/// Where some of a campaign's money went.
public struct Spending: Codable, Sendable {
    /// Absent for money that an operator sent by hand.
    public var purpose: String?
    /// Only a supplier that may be named in public.
    public var payee: String?
    public var amount: Money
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

    public var id: ID<Pot>
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Pot>, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.limit = limit
        self.cursor = cursor
    }
}
