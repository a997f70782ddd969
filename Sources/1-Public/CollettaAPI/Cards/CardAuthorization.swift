/// One payment by card, from its request to its last refund. Amounts are as billed.
public struct CardAuthorization: Codable, Sendable {
    public enum State: String, Choice {
        /// Some of it is held.
        case pending
        case settled, declined
        /// It was reversed or expired, and nothing was paid.
        case released
        /// Money came back that belongs to no known payment.
        case refund
    }

    public enum ReceiptState: String, Choice {
        case missing, added, lost
    }

    public enum Channel: String, Choice {
        case online, inStore, contactless, atm, recurring
    }

    public struct Merchant: Codable, Sendable {
        public var name: String?
        /// The card network's name for it.
        public var id: String?
        /// Its category: four digits.
        public var mcc: String?
        /// Two letters.
        public var country: String?

        public init(name: String? = nil, id: String? = nil, mcc: String? = nil, country: String? = nil) {
            self.name = name
            self.id = id
            self.mcc = mcc
            self.country = country
        }
    }

    public var id: ID<CardAuthorization>
    public var card: ID<Card>
    public var cardLabel: String
    public var holder: Person?
    public var state: State
    /// What is held and captured. If that is nothing: what was asked for, or refunded.
    public var amount: Money
    public var held: Money
    public var captured: Money
    public var refunded: Money
    /// In the merchant's own currency.
    public var merchantAmount: Money?
    public var channel: Channel?
    public var merchant: Merchant
    /// Of its last request, which may have been an increment.
    public var decline: CardDecline?
    public var createdAt: Timestamp
    /// Absent where it has none and needs none.
    public var receipt: ReceiptState?
    public var note: String?
    public var category: ID<BookCategory>?
    public var categoryName: String?

    public init(
        id: ID<CardAuthorization>, card: ID<Card>, cardLabel: String, holder: Person? = nil, state: State,
        amount: Money, held: Money, captured: Money, refunded: Money, merchantAmount: Money? = nil,
        channel: Channel? = nil, merchant: Merchant, decline: CardDecline? = nil, createdAt: Timestamp,
        receipt: ReceiptState? = nil, note: String? = nil, category: ID<BookCategory>? = nil,
        categoryName: String? = nil
    ) {
        self.id = id
        self.card = card
        self.cardLabel = cardLabel
        self.holder = holder
        self.state = state
        self.amount = amount
        self.held = held
        self.captured = captured
        self.refunded = refunded
        self.merchantAmount = merchantAmount
        self.channel = channel
        self.merchant = merchant
        self.decline = decline
        self.createdAt = createdAt
        self.receipt = receipt
        self.note = note
        self.category = category
        self.categoryName = categoryName
    }
}

/// The rule that stopped a payment, and who set it.
public struct CardDecline: Codable, Sendable {
    public enum Rule: String, Choice {
        case unknownCard, inactive, currency
        /// The payment was already captured, reversed or expired.
        case ended
        /// Of a virtual card.
        case expired, cap, usedOnce, otherMerchant
        case frozen, atm, online, inStore, contactless, recurring, abroad, category, country, days, hours
        case maximumPayment, amountLimit, countLimit
        case potClosed, insufficientFunds
        case receiptOverdue
    }

    public var rule: Rule
    public var period: CardControls.Period?
    public var role: Card.Role?
    public var setBy: Person?
    /// All of that in words.
    public var explanation: String
    /// Of a limit on a group or an organisation.
    public var scope: CardControls.Limit.Scope?

    public init(
        rule: Rule, period: CardControls.Period? = nil, role: Card.Role? = nil, setBy: Person? = nil,
        explanation: String, scope: CardControls.Limit.Scope? = nil
    ) {
        self.rule = rule
        self.period = period
        self.role = role
        self.setBy = setBy
        self.explanation = explanation
        self.scope = scope
    }
}

/// Chooses payments. With none of the first three, those of all the cards that the caller holds.
public protocol CardAuthorizationFilter: APIOperation {
    var card: ID<Card>? { get }
    var group: ID<OrganisationGroup>? { get }
    var organisation: ID<Organisation>? { get }
    var from: Day? { get }
    var through: Day? { get }
    var state: CardAuthorization.State? { get }
    var channel: CardAuthorization.Channel? { get }
}

public struct ListCardAuthorizations: PagedOperation, CardAuthorizationFilter {
    public typealias Output = Page<CardAuthorization>
    package static let operationName = "ListCardAuthorizations"
    public static let route = Route(
        .get, "/v1/card-authorizations", .member,
        "List the payments of a card, a group, an organisation or oneself, newest first",
        problems: [.notFound])

    public var card: ID<Card>?
    public var group: ID<OrganisationGroup>?
    public var organisation: ID<Organisation>?
    public var from: Day?
    public var through: Day?
    public var state: CardAuthorization.State?
    public var channel: CardAuthorization.Channel?
    public var limit: Int?
    public var cursor: String?

    public init(
        card: ID<Card>? = nil, group: ID<OrganisationGroup>? = nil, organisation: ID<Organisation>? = nil,
        from: Day? = nil, through: Day? = nil, state: CardAuthorization.State? = nil,
        channel: CardAuthorization.Channel? = nil, limit: Int? = nil, cursor: String? = nil
    ) {
        self.card = card
        self.group = group
        self.organisation = organisation
        self.from = from
        self.through = through
        self.state = state
        self.channel = channel
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ExportCardAuthorizations: APIOperation, CardAuthorizationFilter {
    public typealias Output = Download
    package static let operationName = "ExportCardAuthorizations"
    public static let route = Route(
        .get, "/v1/card-authorizations/export", .member, "Download payments by card as CSV",
        problems: [.notFound, .tooLarge], traits: .guarded)

    public var card: ID<Card>?
    public var group: ID<OrganisationGroup>?
    public var organisation: ID<Organisation>?
    public var from: Day?
    public var through: Day?
    public var state: CardAuthorization.State?
    public var channel: CardAuthorization.Channel?

    public init(
        card: ID<Card>? = nil, group: ID<OrganisationGroup>? = nil, organisation: ID<Organisation>? = nil,
        from: Day? = nil, through: Day? = nil, state: CardAuthorization.State? = nil,
        channel: CardAuthorization.Channel? = nil
    ) {
        self.card = card
        self.group = group
        self.organisation = organisation
        self.from = from
        self.through = through
        self.state = state
        self.channel = channel
    }
}

/// What is held and captured, before refunds.
public struct CardStatistics: Codable, Sendable {
    public struct DailyTotal: Codable, Sendable {
        public var day: Day
        public var amount: Money

        public init(day: Day, amount: Money) {
            self.day = day
            self.amount = amount
        }
    }

    public struct CategoryTotal: Codable, Sendable {
        /// Absent for all the rest.
        public var category: MerchantCategory.Name?
        public var amount: Money

        public init(category: MerchantCategory.Name? = nil, amount: Money) {
            self.category = category
            self.amount = amount
        }
    }

    public var from: Day
    public var through: Day
    public var total: Money
    /// Those on which anything was paid.
    public var days: [DailyTotal]
    /// The largest first.
    public var categories: [CategoryTotal]

    public init(from: Day, through: Day, total: Money, days: [DailyTotal], categories: [CategoryTotal]) {
        self.from = from
        self.through = through
        self.total = total
        self.days = days
        self.categories = categories
    }
}

public struct GetCardStatistics: APIOperation, CardAuthorizationFilter {
    public typealias Output = CardStatistics
    package static let operationName = "GetCardStatistics"
    public static let route = Route(
        .get, "/v1/card-authorizations/statistics", .member,
        "Sum payments by day and category, for the last 30 days unless told otherwise",
        problems: [.notFound])

    public var card: ID<Card>?
    public var group: ID<OrganisationGroup>?
    public var organisation: ID<Organisation>?
    public var from: Day?
    public var through: Day?
    public var state: CardAuthorization.State?
    public var channel: CardAuthorization.Channel?

    public init(
        card: ID<Card>? = nil, group: ID<OrganisationGroup>? = nil, organisation: ID<Organisation>? = nil,
        from: Day? = nil, through: Day? = nil, state: CardAuthorization.State? = nil,
        channel: CardAuthorization.Channel? = nil
    ) {
        self.card = card
        self.group = group
        self.organisation = organisation
        self.from = from
        self.through = through
        self.state = state
        self.channel = channel
    }
}
