/// Which payments one member is told of. Each is told of a payment once, whatever else it matches.
///
/// Until they choose otherwise, a card's holder is told of every payment and decline.
public struct CardAlerts: Codable, Sendable, Equatable {
    public var everyPayment: Bool?
    public var kinds: [CardControls.Kind]?
    public var above: Money?
    /// When a payment takes a limit to four fifths or more.
    public var nearLimit: Bool?
    public var declines: Bool?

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

    public var card: ID<Card>?
    public var group: ID<OrganisationGroup>?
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

    public var card: ID<Card>?
    public var group: ID<OrganisationGroup>?
    public var organisation: ID<Organisation>?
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
