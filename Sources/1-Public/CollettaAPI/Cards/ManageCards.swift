public struct CreateCard: APIOperation {
    public typealias Output = Card
    package static let operationName = "CreateCard"
    public static let route = Route(
        .post, "/v1/cards", .member, "Register a card, or ask for a virtual one",
        problems: [.forbidden, .notFound, .wrongState, .alreadyTaken])

    /// A name for it, of at most 60 characters. A campaign's page gives it as the purpose of what the card pays from
    /// there.
    /// - Example: "Club kit"
    public var label: String
    /// Which money it spends. That cannot change later.
    public var funding: Card.Funding
    /// Makes it a virtual card, with a cap and an expiry. A wallet or a campaign must pay for it.
    public var virtual: Card.Virtual?
    /// The id of an organisation that the caller owns, for a card of its own. Its campaign need not name it.
    public var organisation: ID<Organisation>?
    /// For an organisation's card: the username of the member who holds it. The caller, unless given.
    public var holder: String?
    /// For an organisation's card: the id of the group to put it in.
    public var group: ID<OrganisationGroup>?
    /// Who issues it. Unless given: `stripe` where Stripe can make it, `sandbox` in a sandbox for a card without a
    /// token, and otherwise `webhook`.
    public var issuer: Card.Issuer?
    /// The issuer's token for a card that exists, in at most 100 characters. Never its number. In a live installation
    /// an operator confirms it, or fills it in.
    public var token: String?
    /// Its network, such as Visa, in at most 30 characters.
    public var brand: String?
    /// The last four digits of a card that exists. With these or a token, Stripe is not asked to make one.
    public var last4: String?
    /// For a personal card: the time zone of its days, weeks and months. The installation's, unless given.
    public var timeZone: String?
    /// For a personal card: its home country, as two letters. That of the installation's bank account, unless given.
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

    /// The id of the card.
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

    /// The id of an organisation, for those of its cards that the caller may see.
    public var organisation: ID<Organisation>?
    /// The id of a group, for those of its cards that the caller may see.
    public var group: ID<OrganisationGroup>?
    public var limit: Int?
    public var cursor: String?
    /// Only cards of this issuer.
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

    /// The id of the card.
    public var id: ID<Card>
    /// False has its payments declined until it is activated again. Activating may need approval.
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

    /// The id of the card.
    public var id: ID<Card>
    /// The username of a member of the organisation. What an earlier holder set on the card goes.
    /// - Example: "robin"
    public var holder: String
    /// The id of its group. Without one, it is in none. What an earlier group's admin set on the card goes.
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

    /// The id of the card.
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

    /// The id of the card.
    public var id: ID<Card>
    /// Who issued it. `sandbox` is taken only in a sandbox, and `stripe` not for a linked card.
    /// - Example: "webhook"
    public var issuer: Card.Issuer
    /// The issuer's token for it, in at most 100 characters without spaces. Never its number.
    /// - Example: "card-7"
    public var token: String
    /// Its network, in at most 30 characters.
    /// - Example: "Visa"
    public var brand: String
    /// The last four digits of its number.
    /// - Example: "4242"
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

    /// The id of the card.
    public var id: ID<Card>

    public init(id: ID<Card>) {
        self.id = id
    }
}
