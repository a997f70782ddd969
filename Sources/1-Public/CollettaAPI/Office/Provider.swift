/// An outside service that money comes in by.
public struct Provider: Codable, Sendable {
    public enum Name: String, Choice {
        case fio, stripe, bitcoin
    }

    public var name: Name
    public var isSetUp: Bool
    /// When the last poll that it answered began.
    public var checkedAt: Timestamp?
    /// Why the last poll failed.
    public var error: String?
    /// For Stripe, once it has answered.
    public var balances: [ProviderBalance]?
    /// Refunds that it holds back for lack of funds.
    public var heldRefunds: Money?
    /// With those: what must be added to its balance for all of them to go.
    public var topUp: Money?
    /// The newest 50 transactions that are not booked, since they are in another currency.
    public var unbooked: [ProviderTransaction]?

    public init(name: Name, isSetUp: Bool, checkedAt: Timestamp? = nil, error: String? = nil) {
        self.name = name
        self.isSetUp = isSetUp
        self.checkedAt = checkedAt
        self.error = error
    }
}

public struct ListProviders: APIOperation {
    public typealias Output = Page<Provider>
    package static let operationName = "ListProviders"
    public static let route = Route(.get, "/v1/office/providers", .staff, "List the providers and how their polls go")

    public init() {}
}

public struct CheckProvider: APIOperation {
    public typealias Output = Provider
    package static let operationName = "CheckProvider"
    public static let route = Route(
        .post, "/v1/office/providers/{name}/check", .operator,
        "Poll a provider now. A failure is in the reply's `error`",
        problems: [.wrongState])

    public var name: Provider.Name

    public init(name: Provider.Name) {
        self.name = name
    }
}

/// What a provider says that it holds, beside what the books have there.
public struct ProviderBalance: Codable, Sendable {
    public enum Kind: String, Choice {
        /// What gifts are paid into.
        case payments
        /// What cards spend from.
        case issuing
    }

    public var kind: Kind
    public var reported: Money
    public var booked: Money
    /// What the books have and the provider does not, for a known reason, such as a payout of the last days.
    public var underWay: Money
    /// What is reported or under way, less what is booked. Absent if they agree, and while news is being booked.
    public var difference: Money?
    /// With a difference: older payouts and top-ups that no bank line was assigned for, and older lines, of the type
    /// `bankLine`, that the provider has no transfer for. The newest 50.
    public var overdue: [ProviderTransaction]?
    public var checkedAt: Timestamp

    public init(
        kind: Kind, reported: Money, booked: Money, underWay: Money, difference: Money? = nil, checkedAt: Timestamp
    ) {
        self.kind = kind
        self.reported = reported
        self.booked = booked
        self.underWay = underWay
        self.difference = difference
        self.checkedAt = checkedAt
    }
}

/// A change of the balance at a provider.
public struct ProviderTransaction: Codable, Sendable {
    /// The provider's own.
    public var id: String
    /// The provider's word for it.
    public var type: String
    /// After fees, and below zero when money leaves.
    public var amount: Money
    public var createdAt: Timestamp

    public init(id: String, type: String, amount: Money, createdAt: Timestamp) {
        self.id = id
        self.type = type
        self.amount = amount
        self.createdAt = createdAt
    }
}
