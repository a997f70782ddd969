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

    /// Where a card paid, as far as its issuer says.
    public struct Merchant: Codable, Sendable {
        /// The merchant's name.
        /// - Example: "Example Grocers"
        public var name: String?
        /// The card network's id for the merchant.
        public var id: String?
        /// Its merchant category code: four digits.
        /// - Example: "5411"
        public var mcc: String?
        /// Its country, as two letters.
        /// - Example: "DE"
        public var country: String?

        public init(name: String? = nil, id: String? = nil, mcc: String? = nil, country: String? = nil) {
            self.name = name
            self.id = id
            self.mcc = mcc
            self.country = country
        }
    }

    /// The id of the card payment.
    public var id: ID<CardAuthorization>
    /// The id of the card that paid.
    public var card: ID<Card>
    /// That card's present label.
    /// - Example: "Club kit"
    public var cardLabel: String
    /// Who held the card when it paid. Absent once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var holder: Person?
    /// How far it has got. It is `settled` once it is captured and nothing is held.
    public var state: State
    /// What is held and captured. If that is nothing: what was asked for, or refunded.
    public var amount: Money
    /// What is set aside for it, and not captured yet.
    public var held: Money
    /// What the merchant has taken.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var captured: Money
    /// What the merchant has given back.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var refunded: Money
    /// The amount in the merchant's own currency, where the issuer gives it.
    public var merchantAmount: Money?
    /// How the card was used, where the issuer says.
    /// - Example: "inStore"
    public var channel: Channel?
    /// Where it paid.
    public var merchant: Merchant
    /// Why its last request was declined, which may have been an increment. Absent if that was approved.
    public var decline: CardDecline?
    /// When the issuer first told of it.
    public var createdAt: Timestamp
    /// Whether it has a receipt. Absent where it has none and needs none.
    public var receipt: ReceiptState?
    /// What its holder or an owner has noted on it.
    public var note: String?
    /// For the club's money: the id of the category that it is filed under, if any.
    public var category: ID<BookCategory>?
    /// The name of that category.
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

    /// What stopped it: a control, the card's state, or a lack of money.
    /// - Example: "amountLimit"
    public var rule: Rule
    /// For a limit on the amount or number of payments: its period.
    /// - Example: "month"
    public var period: CardControls.Period?
    /// The highest role that forbids it. Absent where no control stopped it.
    /// - Example: "holder"
    public var role: Card.Role?
    /// The member who set that control.
    public var setBy: Person?
    /// The reason and who set it, in the caller's language.
    /// - Example: "It would exceed the amount per month. Set by Alex Example as holder."
    public var explanation: String
    /// Whose payments were counted, if a limit on a group or an organisation stopped it.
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

    /// The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds.
    public var card: ID<Card>?
    /// The id of a group, for those of its cards that the caller may see.
    public var group: ID<OrganisationGroup>?
    /// The id of an organisation, for those of its cards that the caller may see.
    public var organisation: ID<Organisation>?
    /// Only payments of this day or later, in the card's time zone.
    public var from: Day?
    /// Only payments of this day or earlier, in the card's time zone.
    public var through: Day?
    /// Only payments in this state.
    public var state: CardAuthorization.State?
    /// Only payments that were made in this way.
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

    /// The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds.
    public var card: ID<Card>?
    /// The id of a group, for those of its cards that the caller may see.
    public var group: ID<OrganisationGroup>?
    /// The id of an organisation, for those of its cards that the caller may see.
    public var organisation: ID<Organisation>?
    /// Only payments of this day or later, in the card's time zone.
    public var from: Day?
    /// Only payments of this day or earlier, in the card's time zone.
    public var through: Day?
    /// Only payments in this state.
    public var state: CardAuthorization.State?
    /// Only payments that were made in this way.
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

/// What cards paid in a period: what is held and captured, before refunds.
public struct CardStatistics: Codable, Sendable {
    /// What cards paid on one day.
    public struct DailyTotal: Codable, Sendable {
        /// The day, in the card's time zone.
        public var day: Day
        /// What is held and captured for that day's payments.
        public var amount: Money

        public init(day: Day, amount: Money) {
            self.day = day
            self.amount = amount
        }
    }

    /// What cards paid at one kind of merchant.
    public struct CategoryTotal: Codable, Sendable {
        /// The kind of merchant. Absent for all the rest.
        /// - Example: "groceries"
        public var category: MerchantCategory.Name?
        /// What is held and captured for payments there.
        public var amount: Money

        public init(category: MerchantCategory.Name? = nil, amount: Money) {
            self.category = category
            self.amount = amount
        }
    }

    /// The first day that is counted.
    /// - Example: "2027-01-02"
    public var from: Day
    /// The last day that is counted.
    public var through: Day
    /// The sum over all those days.
    public var total: Money
    /// The days on which anything was paid, oldest first.
    public var days: [DailyTotal]
    /// The sums by kind of merchant, the largest first.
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

    /// The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds.
    public var card: ID<Card>?
    /// The id of a group, for those of its cards that the caller may see.
    public var group: ID<OrganisationGroup>?
    /// The id of an organisation, for those of its cards that the caller may see.
    public var organisation: ID<Organisation>?
    /// The first day, in the card's time zone. Unless given, 30 days before `through`, or 29 before today.
    public var from: Day?
    /// The last day, in the card's time zone. Today, unless given.
    public var through: Day?
    /// Only payments in this state.
    public var state: CardAuthorization.State?
    /// Only payments that were made in this way.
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
