/// What one role allows. What is left out is not restricted. A payment exactly at a limit passes.
public struct CardControls: Codable, Sendable, Equatable {
    /// A contactless payment is also in store, and a recurring one also online.
    public enum Kind: String, Choice {
        case atm, online, inStore, contactless, recurring, abroad
    }

    public enum Weekday: String, Choice {
        case monday, tuesday, wednesday, thursday, friday, saturday, sunday
    }

    /// By the calendar in the card's time zone. A week begins on Monday.
    public enum Period: String, Choice {
        case day, week, month
    }

    /// From the first up to, and without, the second. They may span midnight.
    public struct Hours: Codable, Sendable, Equatable {
        public var from: TimeOfDay
        public var until: TimeOfDay

        public init(from: TimeOfDay, until: TimeOfDay) {
            self.from = from
            self.until = until
        }
    }

    public struct Limit: Codable, Sendable, Equatable {
        /// Whether it holds for each card of a group or an organisation on its own, or for their sum.
        public enum Scope: String, Choice {
            case each, together
        }

        public var period: Period
        public var amount: Money?
        public var count: Int?
        /// For each card, unless given.
        public var scope: Scope?

        public init(
            period: Period, amount: Money? = nil, count: Int? = nil, scope: Scope? = nil
        ) {
            self.period = period
            self.amount = amount
            self.count = count
            self.scope = scope

        }
    }

    public var isFrozen: Bool?
    public var blocked: [Kind]?
    public var allowedCategories: [MerchantCategory]?
    public var blockedCategories: [MerchantCategory]?
    /// Two letters each.
    public var allowedCountries: [String]?
    public var blockedCountries: [String]?
    public var days: [Weekday]?
    public var hours: Hours?
    public var maximumPayment: Money?
    public var limits: [Limit]?
    /// An organisation's card is declined while a receipt is missing this many days after its payment.
    public var receiptDueDays: Int?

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

    public var scope: Scope
    public var role: Card.Role
    public var setBy: Person?
    public var controls: CardControls
    /// How much is used of its shared limits.
    public var meters: [Card.Meter]?
    /// What in it has no effect, and why, in words.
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

    public var id: ID<Organisation>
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

    public var id: ID<Organisation>
    public var group: ID<OrganisationGroup>?
    /// The caller's highest, unless given.
    public var role: Card.Role?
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
    public var payments: Int
    public var declined: Int
    public var declinedAmount: Money
    /// The latest twenty, each with the decline that it would have got.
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

    public var card: ID<Card>?
    public var group: ID<OrganisationGroup>?
    public var organisation: ID<Organisation>?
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
