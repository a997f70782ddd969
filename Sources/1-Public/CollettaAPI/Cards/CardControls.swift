/// What one role allows. What is left out is not restricted. A payment exactly at a limit passes.
public struct CardControls: Codable, Sendable, Equatable {
    /// A contactless payment is also in store, and a recurring one also online.
    public enum Kind: String, Choice {
        case atm, online, inStore, contactless, recurring, abroad
    }

    public enum Weekday: String, Choice {
        case monday, tuesday, wednesday, thursday, friday, saturday, sunday
    }

    /// Periods follow the calendar in the card's time zone, and a week begins on Monday.
    public enum Period: String, Choice {
        case day, week, month
    }

    /// A span of each day, in the card's time zone. It may cross midnight.
    public struct Hours: Codable, Sendable, Equatable {
        /// The first minute in which the card may pay.
        /// - Example: "08:00"
        public var from: TimeOfDay
        /// The first minute in which it no longer may. It must differ from `from`.
        public var until: TimeOfDay

        package var unread = Unread()

        public init(from: TimeOfDay, until: TimeOfDay) {
            self.from = from
            self.until = until
        }
    }

    /// The most that may be paid in a period: an amount, a number of payments, or both.
    public struct Limit: Codable, Sendable, Equatable {
        /// A limit on a group or an organisation holds for `each` card on its own, or for all of them `together`.
        public enum Scope: String, Choice {
            case each, together
        }

        /// The period in which payments are counted.
        /// - Example: "month"
        public var period: Period
        /// The most that may be held and captured in it. It may be zero. Refunds give nothing back.
        /// - Example: {"minor": 20000, "currency": "EUR"}
        public var amount: Money?
        /// The most payments in it, from 0 to 1,000,000.
        public var count: Int?
        /// Whose payments are counted: `each` unless given.
        public var scope: Scope?

        package var unread = Unread()

        public init(
            period: Period, amount: Money? = nil, count: Int? = nil, scope: Scope? = nil
        ) {
            self.period = period
            self.amount = amount
            self.count = count
            self.scope = scope

        }
    }

    /// True declines every payment.
    public var isFrozen: Bool?
    /// The kinds of payment to decline.
    /// - Example: ["atm"]
    public var blocked: [Kind]?
    /// The only kinds of merchant that it may pay: up to 250 codes, ranges or names.
    public var allowedCategories: [MerchantCategory]?
    /// The kinds of merchant that it may not pay: up to 250 codes, ranges or names.
    public var blockedCategories: [MerchantCategory]?
    /// The only countries in which it may pay, as two letters each.
    public var allowedCountries: [String]?
    /// The countries in which it may not pay, as two letters each.
    public var blockedCountries: [String]?
    /// The only weekdays on which it may pay, in the card's time zone.
    public var days: [Weekday]?
    /// The only time of day at which it may pay.
    public var hours: Hours?
    /// The most that one payment may be, with its increments.
    /// - Example: {"minor": 10000, "currency": "EUR"}
    public var maximumPayment: Money?
    /// Limits for a day, a week or a month, with at most one amount and one count for each period and scope.
    public var limits: [Limit]?
    /// An organisation's card is declined while a receipt is missing this many days after its payment: 1 to 365.
    public var receiptDueDays: Int?

    package var unread = Unread()

    public init(
        isFrozen: Bool? = nil, blocked: [Kind]? = nil, allowedCategories: [MerchantCategory]? = nil,
        blockedCategories: [MerchantCategory]? = nil, allowedCountries: [String]? = nil,
        blockedCountries: [String]? = nil, days: [Weekday]? = nil, hours: Hours? = nil, maximumPayment: Money? = nil,
        limits: [Limit]? = nil, receiptDueDays: Int? = nil
    ) {
        self.isFrozen = isFrozen
        self.blocked = blocked
        self.allowedCategories = allowedCategories
        self.blockedCategories = blockedCategories
        self.allowedCountries = allowedCountries
        self.blockedCountries = blockedCountries
        self.days = days
        self.hours = hours
        self.maximumPayment = maximumPayment
        self.limits = limits
        self.receiptDueDays = receiptDueDays
    }
}

/// The controls that one role has set on one card, a group's cards, or all of an organisation's.
public struct CardLayer: Codable, Sendable {
    public enum Scope: String, Choice {
        case organisation, group, card
    }

    /// Whether it is set on one card, a group, or all of an organisation's cards.
    /// - Example: "card"
    public var scope: Scope
    /// The role whose layer it is, and who can lift it.
    /// - Example: "holder"
    public var role: Card.Role
    /// The member who last changed it. Absent once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var setBy: Person?
    /// What it allows.
    public var controls: CardControls
    /// How much is used of its shared limits. Absent if it has none.
    public var meters: [Card.Meter]?
    /// What in it has no effect, and why, in the caller's language. Absent if all of it has.
    public var notes: [String]?

    public init(
        scope: Scope, role: Card.Role, setBy: Person? = nil, controls: CardControls, meters: [Card.Meter]? = nil,
        notes: [String]? = nil
    ) {
        self.scope = scope
        self.role = role
        self.setBy = setBy
        self.controls = controls
        self.meters = meters
        self.notes = notes
    }
}

public struct GetOrganisationControls: APIOperation {
    public typealias Output = Page<CardLayer>
    package static let operationName = "GetOrganisationControls"
    public static let route = Route(
        .get, "/v1/organisations/{id}/controls", .member,
        "Read the layers on all of an organisation's cards, or on a group's",
        problems: [.forbidden])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The id of one of its groups, to get that group's layers too.
    public var group: ID<OrganisationGroup>?

    public init(id: ID<Organisation>, group: ID<OrganisationGroup>? = nil) {
        self.id = id
        self.group = group
    }
}

public struct SetOrganisationControls: APIOperation {
    public typealias Output = Page<CardLayer>
    package static let operationName = "SetOrganisationControls"
    public static let route = Route(
        .put, "/v1/organisations/{id}/controls", .member,
        "Replace the caller's own layer on all of an organisation's cards, or on a group's",
        problems: [.forbidden])

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The id of one of its groups, to set the layer on that group's cards only.
    public var group: ID<OrganisationGroup>?
    /// Whose layer to set: the caller's highest role, unless given. With a group, an owner may also name `groupAdmin`.
    public var role: Card.Role?
    /// The whole layer. An empty object removes it, and an unknown field is refused.
    public var controls: CardControls

    public init(
        id: ID<Organisation>, group: ID<OrganisationGroup>? = nil, role: Card.Role? = nil, controls: CardControls
    ) {
        self.id = id
        self.group = group
        self.role = role
        self.controls = controls
    }
}

/// What controls would have done to the payments of the last 90 days, had they been the only ones.
public struct ControlsTrial: Codable, Sendable {
    /// How many payments were tried.
    /// - Example: 14
    public var payments: Int
    /// How many of them would have been declined.
    /// - Example: 1
    public var declined: Int
    /// What the declined ones add up to.
    public var declinedAmount: Money
    /// The latest twenty that would have been declined, each with the decline that it would have got.
    public var examples: [CardAuthorization]

    public init(payments: Int, declined: Int, declinedAmount: Money, examples: [CardAuthorization]) {
        self.payments = payments
        self.declined = declined
        self.declinedAmount = declinedAmount
        self.examples = examples
    }
}

public struct TryCardControls: APIOperation {
    public typealias Output = ControlsTrial
    package static let operationName = "TryCardControls"
    public static let route = Route(
        .post, "/v1/card-controls/trial", .member, "Try controls on past payments. Nothing is changed",
        problems: [.notFound, .tooLarge],
        traits: .guarded)

    /// The id of a card. Without `card`, `group` and `organisation`, all the cards that the caller holds.
    public var card: ID<Card>?
    /// The id of a group, for those of its cards that the caller may see.
    public var group: ID<OrganisationGroup>?
    /// The id of an organisation, for those of its cards that the caller may see.
    public var organisation: ID<Organisation>?
    /// The controls to try. An unknown field is refused.
    public var controls: CardControls

    public init(
        card: ID<Card>? = nil, group: ID<OrganisationGroup>? = nil, organisation: ID<Organisation>? = nil,
        controls: CardControls
    ) {
        self.card = card
        self.group = group
        self.organisation = organisation
        self.controls = controls
    }
}

extension CardControls.Limit {
    public var isShared: Bool { scope == .together }

    /// Nil on one card's own layer, where there is nothing to tell apart.
    package func scope(on layer: CardLayer.Scope) -> Scope? { layer == .card ? nil : scope ?? .each }
}

extension CardControls: StrictInput {}
extension CardControls.Limit: StrictInput {}
extension SetOrganisationControls: StrictInput {}
