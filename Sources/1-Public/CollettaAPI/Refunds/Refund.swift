/// Money on its way back to someone who has no wallet.
public struct Refund: Codable, Sendable {
    /// The id of the owed refund.
    public var id: ID<Refund>
    /// What is owed.
    public var amount: Money
    /// The name of whoever is owed it, where that is known.
    /// - Example: "Robin Example"
    public var name: String?
    /// The account that it goes to: the one that its giver named, or else the one that the money came from, where the
    /// bank named it.
    /// - Example: "DE02120300000000202051"
    public var account: String?
    /// Quoted in the transfer back, it lets the next statement settle the refund.
    /// - Example: "RF032026000121"
    public var reference: String
    /// The campaign or wish that the money was meant for, if any.
    public var pot: PotLabel?
    /// When it came to be owed.
    public var createdAt: Timestamp
    /// Whether it goes out with the next batch of payouts. Otherwise its giver must claim it.
    /// - Example: true
    public var isPayable: Bool
    /// The end of the two-day wait for the account that its member named, while that lasts. Making its claim link then
    /// drops that account.
    public var waitsUntil: Timestamp?

    public init(
        id: ID<Refund>, amount: Money, name: String? = nil, account: String? = nil, reference: String,
        pot: PotLabel? = nil, createdAt: Timestamp, isPayable: Bool = false
    ) {
        self.id = id
        self.amount = amount
        self.name = name
        self.account = account
        self.reference = reference
        self.pot = pot
        self.createdAt = createdAt
        self.isPayable = isPayable
    }
}

public struct RefundGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "RefundGift"
    public static let route = Route(
        .post, "/v1/gifts/{id}/refunds", .member, "Refund a gift, as its campaign or wish's owner or an operator",
        problems: [.wrongState, .insufficientFunds, .termsLocked])

    /// The id of the gift.
    public var id: ID<Gift>
    /// How much to refund. All that is left of the gift, unless given.
    public var amount: Money?

    public init(id: ID<Gift>, amount: Money? = nil) {
        self.id = id
        self.amount = amount
    }
}

public struct ListOwedRefunds: PagedOperation {
    public typealias Output = Page<Refund>
    package static let operationName = "ListOwedRefunds"
    public static let route = Route(.get, "/v1/office/refunds", .staff, "List the refunds that are still owed")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct PayRefundInCash: APIOperation {
    public typealias Output = Done
    package static let operationName = "PayRefundInCash"
    public static let route = Route(
        .post, "/v1/office/refunds/{id}/cash-payment", .operator,
        "Record that an owed refund was paid from the cash box",
        problems: [.wrongState, .insufficientFunds])

    /// The id of the owed refund.
    public var id: ID<Refund>

    public init(id: ID<Refund>) {
        self.id = id
    }
}
