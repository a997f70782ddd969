/// An outside service that money comes in by.
public struct Provider: Codable, Sendable {
    public enum Name: String, Choice {
        case fio, stripe, bitcoin
    }

    /// Which one it is: Fio banka, Stripe or the Bitcoin node.
    public var name: Name
    /// Whether the server was started with it. If not, the other fields are absent.
    /// - Example: true
    public var isSetUp: Bool
    /// When the last poll that it answered began.
    /// - Example: "2027-01-31T18:00:00Z"
    public var checkedAt: Timestamp?
    /// Why the last poll failed. Absent if it did not.
    public var error: String?
    /// For Stripe, once it has answered: its balances beside those of the books.
    public var balances: [ProviderBalance]?
    /// For Stripe: the refunds that it holds back for lack of funds, if any.
    public var heldRefunds: Money?
    /// With `heldRefunds`: what must be added to the balance at Stripe for all of them to go.
    public var topUp: Money?
    /// For Stripe: the newest 50 transactions that are not booked, since they are in another currency.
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

    /// The provider to poll, which must be set up. Fio takes one request in 30 seconds.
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

    /// Which of its balances this is.
    public var kind: Kind
    /// What the provider says that it holds.
    public var reported: Money
    /// What the books have there.
    public var booked: Money
    /// What the books have and the provider does not, for a known reason, such as a payout of the last days.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var underWay: Money
    /// What is reported or under way, less what is booked. Absent if they agree, and while news is being booked.
    public var difference: Money?
    /// With a difference: older payouts and top-ups that no bank line was assigned for, and older lines, of the type
    /// `bankLine`, that the provider has no transfer for. The newest 50.
    public var overdue: [ProviderTransaction]?
    /// When the provider reported it.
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
    /// The provider's own id for it.
    /// - Example: "txn_example"
    public var id: String
    /// The provider's word for its kind.
    /// - Example: "payout"
    public var type: String
    /// What it changed the balance by, after fees. Below zero when money leaves.
    public var amount: Money
    /// When it was made.
    public var createdAt: Timestamp

    public init(id: String, type: String, amount: Money, createdAt: Timestamp) {
        self.id = id
        self.type = type
        self.amount = amount
        self.createdAt = createdAt
    }
}
