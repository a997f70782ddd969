/// A payment card, known by its issuer's token. Its number never reaches this server.
public struct Card: Codable, Sendable {
    public enum State: String, Choice {
        /// In a live installation, until an operator has checked it with its issuer.
        case requested
        case active, inactive, removed
    }

    public enum Issuer: String, Choice {
        case sandbox
        /// Any processor that speaks the signed webhook.
        case webhook
        case stripe
    }

    /// What a requested card waits for.
    public enum Awaited: String, Choice {
        case `operator`
        /// Its holder has yet to give the details that Stripe needs, or to correct them.
        case cardholder
        /// Stripe is making it.
        case issuer
    }

    /// The highest first.
    public enum Role: String, Choice {
        case owner, groupAdmin, holder
    }

    public struct Funding: Codable, Sendable, Equatable {
        public enum Kind: String, Choice {
            /// A bank's own card, which gets controls and alerts but draws on nothing here.
            case linked
            /// The holder's, or for an organisation's card the organisation's.
            case wallet
            case pot
        }

        public var kind: Kind
        public var pot: ID<Pot>?

        public init(kind: Kind, pot: ID<Pot>? = nil) {
            self.kind = kind
            self.pot = pot
        }
    }

    /// What a virtual card is made for. It cannot change.
    public struct Virtual: Codable, Sendable, Equatable {
        public enum Use: String, Choice {
            case many, once
            /// The one at which it first pays.
            case oneMerchant
        }

        /// Over its whole life.
        public var cap: Money
        public var expiresAt: Timestamp
        public var use: Use?

        public init(cap: Money, expiresAt: Timestamp, use: Use? = nil) {
            self.cap = cap
            self.expiresAt = expiresAt
            self.use = use
        }
    }

    /// How much of one limit is used.
    public struct Meter: Codable, Sendable {
        /// Both are absent for a virtual card's cap.
        public var role: Role?
        public var period: CardControls.Period?
        public var amount: Money?
        public var amountLeft: Money?
        public var count: Int?
        public var countLeft: Int?
        public var renewsAt: Timestamp?
        /// Both are absent for a virtual card's cap too.
        public var layer: CardLayer.Scope?
        public var scope: CardControls.Limit.Scope?

        public init(
            role: Role? = nil, period: CardControls.Period? = nil, amount: Money? = nil, amountLeft: Money? = nil,
            count: Int? = nil, countLeft: Int? = nil, renewsAt: Timestamp? = nil, layer: CardLayer.Scope? = nil,
            scope: CardControls.Limit.Scope? = nil
        ) {
            self.role = role
            self.period = period
            self.amount = amount
            self.amountLeft = amountLeft
            self.count = count
            self.countLeft = countLeft
            self.renewsAt = renewsAt
            self.layer = layer
            self.scope = scope

        }
    }

    public var id: ID<Card>
    public var label: String
    public var state: State
    public var issuer: Issuer
    public var brand: String?
    public var last4: String?
    public var funding: Funding
    public var pot: PotLabel?
    public var virtual: Virtual?
    public var organisation: OrganisationLabel?
    public var group: OrganisationGroup?
    public var holder: Person?
    /// The caller's, the highest first.
    public var roles: [Role]
    /// Whether any layer freezes it.
    public var isFrozen: Bool
    /// The highest first. A payment must pass all of them.
    public var layers: [CardLayer]
    public var meters: [Meter]
    public var timeZone: String
    public var country: String
    public var createdAt: Timestamp
    /// For the staff, while it is requested.
    public var token: String?
    public var awaits: Awaited?
    /// Why Stripe has not made or activated it, or declines its holder.
    public var issuerNote: String?
    /// Whether it was made at Stripe from here, or is to be.
    public var isMadeHere: Bool?
    /// Whether the caller holds it, and can ask to see its number.
    public var mayShowNumber: Bool?
    /// The oldest payment whose missing receipt has it declined.
    public var overdueReceipt: ID<CardAuthorization>?

    public init(
        id: ID<Card>, label: String, state: State, issuer: Issuer, brand: String? = nil, last4: String? = nil,
        funding: Funding, pot: PotLabel? = nil, virtual: Virtual? = nil, organisation: OrganisationLabel? = nil,
        group: OrganisationGroup? = nil, holder: Person? = nil, roles: [Role], isFrozen: Bool, layers: [CardLayer],
        meters: [Meter], timeZone: String, country: String, createdAt: Timestamp, token: String? = nil,
        awaits: Awaited? = nil, issuerNote: String? = nil, isMadeHere: Bool? = nil, mayShowNumber: Bool? = nil,
        overdueReceipt: ID<CardAuthorization>? = nil
    ) {
        self.id = id
        self.label = label
        self.state = state
        self.issuer = issuer
        self.brand = brand
        self.last4 = last4
        self.funding = funding
        self.pot = pot
        self.virtual = virtual
        self.organisation = organisation
        self.group = group
        self.holder = holder
        self.roles = roles
        self.isFrozen = isFrozen
        self.layers = layers
        self.meters = meters
        self.timeZone = timeZone
        self.country = country
        self.createdAt = createdAt
        self.token = token
        self.awaits = awaits
        self.issuerNote = issuerNote
        self.isMadeHere = isMadeHere
        self.mayShowNumber = mayShowNumber
        self.overdueReceipt = overdueReceipt
    }
}

extension Card {
    /// What the caller has set on it in their highest role.
    public var ownControls: CardControls {
        layers.first { $0.scope == .card && $0.role == roles.first }?.controls ?? CardControls()
    }

    /// Whether the caller may remove it or, in an organisation, assign it.
    package var mayManage: Bool { state != .removed && (organisation == nil || roles.contains(.owner)) }
}
