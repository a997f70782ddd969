/// Which payments one member is told of. Each is told of a payment once, whatever else it matches.
///
/// Until they choose otherwise, a card's holder is told of every payment and decline.
public struct CardAlerts: Codable, Sendable, Equatable {
    /// True tells of every payment.
    public var everyPayment: Bool?
    /// Tells of payments of these kinds.
    public var kinds: [CardControls.Kind]?
    /// Tells of payments above this amount.
    /// - Example: {"minor": 5000, "currency": "EUR"}
    public var above: Money?
    /// True tells of the payment that takes a limit to four fifths or more.
    public var nearLimit: Bool?
    /// True tells of declined payments.
    /// - Example: true
    public var declines: Bool?

    package var unread = Unread()

    public init(
        everyPayment: Bool? = nil, kinds: [CardControls.Kind]? = nil, above: Money? = nil, nearLimit: Bool? = nil,
        declines: Bool? = nil
    ) {
        self.everyPayment = everyPayment
        self.kinds = kinds
        self.above = above
        self.nearLimit = nearLimit
        self.declines = declines
    }
}

public struct GetCardAlerts: APIOperation {
    public typealias Output = CardAlerts
    package static let operationName = "GetCardAlerts"
    public static let route = Route(
        .get, "/v1/card-alerts", .member, "Read one's alerts for a card, a group or an organisation",
        problems: [.notFound, .forbidden])

    /// The id of a card. One of `card`, `group` and `organisation` is needed, and the narrowest counts.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var card: ID<Card>?
    /// The id of a group, for its admin or an owner.
    public var group: ID<OrganisationGroup>?
    /// The id of an organisation that the caller owns, for all its cards.
    public var organisation: ID<Organisation>?

    public init(card: ID<Card>? = nil, group: ID<OrganisationGroup>? = nil, organisation: ID<Organisation>? = nil) {
        self.card = card
        self.group = group
        self.organisation = organisation
    }
}

public struct SetCardAlerts: APIOperation {
    public typealias Output = CardAlerts
    package static let operationName = "SetCardAlerts"
    public static let route = Route(
        .put, "/v1/card-alerts", .member, "Replace one's alerts for a card, a group or an organisation",
        problems: [.notFound, .forbidden])

    /// The id of a card. One of `card`, `group` and `organisation` is needed, and the narrowest counts.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var card: ID<Card>?
    /// The id of a group, for its admin or an owner.
    public var group: ID<OrganisationGroup>?
    /// The id of an organisation that the caller owns, for all its cards.
    public var organisation: ID<Organisation>?
    /// All the alerts that the caller wants there. What is left out is turned off.
    public var alerts: CardAlerts

    public init(
        card: ID<Card>? = nil, group: ID<OrganisationGroup>? = nil, organisation: ID<Organisation>? = nil,
        alerts: CardAlerts
    ) {
        self.card = card
        self.group = group
        self.organisation = organisation
        self.alerts = alerts
    }
}
