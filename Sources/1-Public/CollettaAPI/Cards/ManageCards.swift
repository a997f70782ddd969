public struct CreateCard: APIOperation {
    public typealias Output = Card
    package static let operationName = "CreateCard"
    public static let route = Route(
        .post, "/v1/cards", .member, "Register a card, or ask for a virtual one",
        problems: [.forbidden, .notFound, .wrongState, .alreadyTaken])

    /// A campaign's page gives it as the purpose of what the card pays from there.
    public var label: String
    public var funding: Card.Funding
    public var virtual: Card.Virtual?
    public var organisation: ID<Organisation>?
    /// In an organisation, a username. The caller, unless given.
    public var holder: String?
    public var group: ID<OrganisationGroup>?
    /// With these three, as far as they are known. The operator fills in the rest.
    /// Where Stripe Issuing is set up, a card with no token and no other issuer is made there.
    public var issuer: Card.Issuer?
    public var token: String?
    public var brand: String?
    public var last4: String?
    /// For a personal card. The installation's, unless given.
    public var timeZone: String?
    public var country: String?

    public init(
        label: String, funding: Card.Funding, virtual: Card.Virtual? = nil, organisation: ID<Organisation>? = nil,
        holder: String? = nil, group: ID<OrganisationGroup>? = nil, issuer: Card.Issuer? = nil, token: String? = nil,
        brand: String? = nil, last4: String? = nil, timeZone: String? = nil, country: String? = nil
    ) {
        self.label = label
        self.funding = funding
        self.virtual = virtual
        self.organisation = organisation
        self.holder = holder
        self.group = group
        self.issuer = issuer
        self.token = token
        self.brand = brand
        self.last4 = last4
        self.timeZone = timeZone
        self.country = country
    }
}

public struct GetCard: APIOperation {
    public typealias Output = Card
    package static let operationName = "GetCard"
    public static let route = Route(
        .get, "/v1/cards/{id}", .member, "Read a card, its controls and what is left of its limits")

    public var id: ID<Card>

    public init(id: ID<Card>) {
        self.id = id
    }
}

public struct ListCards: PagedOperation {
    public typealias Output = Page<Card>
    package static let operationName = "ListCards"
    public static let route = Route(
        .get, "/v1/cards", .member, "List the cards that one holds, or those that one may see in an organisation")

    public var organisation: ID<Organisation>?
    public var group: ID<OrganisationGroup>?
    public var limit: Int?
    public var cursor: String?
    public var issuer: Card.Issuer?

    public init(
        organisation: ID<Organisation>? = nil, group: ID<OrganisationGroup>? = nil, limit: Int? = nil,
        cursor: String? = nil, issuer: Card.Issuer? = nil
    ) {
        self.organisation = organisation
        self.group = group
        self.limit = limit
        self.cursor = cursor
        self.issuer = issuer
    }
}

public struct SetCardState: APIOperation {
    public typealias Output = Card
    package static let operationName = "SetCardState"
    public static let route = Route(
        .put, "/v1/cards/{id}/state", .member,
        "Activate or deactivate one's personal card, or an organisation's as its owner",
        problems: [.forbidden, .wrongState])

    public var id: ID<Card>
    public var isActive: Bool

    public init(id: ID<Card>, isActive: Bool) {
        self.id = id
        self.isActive = isActive
    }
}

public struct AssignCard: APIOperation {
    public typealias Output = Card
    package static let operationName = "AssignCard"
    public static let route = Route(
        .put, "/v1/cards/{id}/assignment", .member, "Give an organisation's card to a holder and a group",
        problems: [.forbidden, .wrongState])

    public var id: ID<Card>
    /// A username. What an earlier holder set on the card goes.
    public var holder: String
    /// What an earlier group's admin set on the card goes.
    public var group: ID<OrganisationGroup>?

    public init(id: ID<Card>, holder: String, group: ID<OrganisationGroup>? = nil) {
        self.id = id
        self.holder = holder
        self.group = group
    }
}

public struct RemoveCard: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveCard"
    public static let route = Route(
        .delete, "/v1/cards/{id}", .member, "Remove a card for good. Its payments stay", problems: [.forbidden])

    public var id: ID<Card>

    public init(id: ID<Card>) {
        self.id = id
    }
}

public struct ListRequestedCards: PagedOperation {
    public typealias Output = Page<Card>
    package static let operationName = "ListRequestedCards"
    public static let route = Route(
        .get, "/v1/office/cards", .staff, "List the cards that wait to be checked with their issuer")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ConfirmCard: APIOperation {
    public typealias Output = Done
    package static let operationName = "ConfirmCard"
    public static let route = Route(
        .post, "/v1/office/cards/{id}/confirmation", .operator,
        "Tie a requested card to its issuer's token, and so activate it",
        problems: [.wrongState, .alreadyTaken])

    public var id: ID<Card>
    public var issuer: Card.Issuer
    public var token: String
    public var brand: String
    public var last4: String

    public init(id: ID<Card>, issuer: Card.Issuer, token: String, brand: String, last4: String) {
        self.id = id
        self.issuer = issuer
        self.token = token
        self.brand = brand
        self.last4 = last4
    }
}

public struct RefuseCard: APIOperation {
    public typealias Output = Done
    package static let operationName = "RefuseCard"
    public static let route = Route(
        .delete, "/v1/office/cards/{id}", .operator, "Remove a card that is only requested", problems: [.wrongState])

    public var id: ID<Card>

    public init(id: ID<Card>) {
        self.id = id
    }
}
