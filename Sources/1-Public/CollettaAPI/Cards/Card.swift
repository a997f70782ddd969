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

        public init(from decoder: any Decoder) throws { try self.init(from: decoder, orIfLenient: .webhook) }
    }

    /// What a requested card waits for.
    public enum Awaited: String, Choice {
        case `operator`
        /// Its holder has yet to give the details that Stripe needs, or to correct them.
        case cardholder
        /// Stripe is making it.
        case issuer
    }

    /// From the highest role to the lowest: `owner`, `groupAdmin` and `holder`.
    public enum Role: String, Choice {
        case owner, groupAdmin, holder
    }

    /// Which money a card spends.
    public struct Funding: Codable, Sendable, Equatable {
        public enum Kind: String, Choice {
            /// A bank's own card, which gets controls and alerts but draws on nothing here.
            case linked
            /// The holder's wallet, or for an organisation's card the organisation's.
            case wallet
            case pot
        }

        /// Whether a wallet, a campaign or the holder's own bank pays.
        /// - Example: "wallet"
        public var kind: Kind
        /// With the kind `pot`: the id of the campaign, whose money must be free to spend.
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
            /// Only at the merchant at which it first pays.
            case oneMerchant
        }

        /// The most that it may pay over its whole life.
        /// - Example: {"minor": 20000, "currency": "EUR"}
        public var cap: Money
        /// When it stops working, at most five years after it is asked for.
        /// - Example: "2027-12-31T23:00:00Z"
        public var expiresAt: Timestamp
        /// Whether it is for many payments, as it is unless given, for one, or for one merchant.
        public var use: Use?

        public init(cap: Money, expiresAt: Timestamp, use: Use? = nil) {
            self.cap = cap
            self.expiresAt = expiresAt
            self.use = use
        }
    }

    /// How much of one limit is used.
    public struct Meter: Codable, Sendable {
        /// The role that set the limit. Absent for a virtual card's cap.
        /// - Example: "holder"
        public var role: Role?
        /// The calendar period that the limit is for. Absent for a virtual card's cap.
        /// - Example: "month"
        public var period: CardControls.Period?
        /// The most that may be paid. Absent where only the number of payments is limited.
        /// - Example: {"minor": 20000, "currency": "EUR"}
        public var amount: Money?
        /// How much of `amount` is left, never below zero.
        /// - Example: {"minor": 17500, "currency": "EUR"}
        public var amountLeft: Money?
        /// The most payments that may be made. Absent where only the amount is limited.
        public var count: Int?
        /// How many of `count` are left, never below zero.
        public var countLeft: Int?
        /// When the next period begins. Absent for a virtual card's cap.
        /// - Example: "2027-01-31T23:00:00Z"
        public var renewsAt: Timestamp?
        /// Whether the limit was set on the card, its group or its organisation. Absent for a virtual card's cap.
        /// - Example: "card"
        public var layer: CardLayer.Scope?
        /// Whose payments are counted. Absent for a virtual card's cap.
        /// - Example: "each"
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

    /// The id of the card.
    public var id: ID<Card>
    /// The name that it was given. A campaign's page shows it as the purpose of what the card pays from there.
    /// - Example: "Club kit"
    public var label: String
    /// Only an `active` card can pay. A `removed` one is gone for good.
    /// - Example: "active"
    public var state: State
    /// Who asks this server about its payments.
    public var issuer: Issuer
    /// Its network, where that is known.
    /// - Example: "Visa"
    public var brand: String?
    /// The last four digits of its number, where they are known.
    /// - Example: "4242"
    public var last4: String?
    /// Which money it spends.
    public var funding: Funding
    /// The campaign that pays, if one does.
    public var pot: PotLabel?
    /// The cap, expiry and use of a virtual card. Absent for any other.
    public var virtual: Virtual?
    /// The organisation whose card it is. Absent for a personal card.
    public var organisation: OrganisationLabel?
    /// The organisation's group that it is in, if any.
    public var group: OrganisationGroup?
    /// The member who pays with it. Absent once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var holder: Person?
    /// The caller's roles over it, the highest first.
    /// - Example: ["holder"]
    public var roles: [Role]
    /// Whether any layer freezes it.
    public var isFrozen: Bool
    /// The controls that each role has set, the highest role first. A payment must pass all of them.
    public var layers: [CardLayer]
    /// How much is left of a virtual card's cap, and of each limit in its layers.
    public var meters: [Meter]
    /// The time zone in which its days, weeks and months begin.
    /// - Example: "Europe/Berlin"
    public var timeZone: String
    /// Its home country, as two letters. A payment in any other is abroad.
    /// - Example: "DE"
    public var country: String
    /// When it was added.
    public var createdAt: Timestamp
    /// The issuer's token that its asker gave. Only in the staff's list of requested cards.
    public var token: String?
    /// While it is `requested`: whom it waits for.
    public var awaits: Awaited?
    /// Why Stripe has not made or activated it, or declines its holder, in English.
    public var issuerNote: String?
    /// True if it was made at Stripe from here, or is to be.
    public var isMadeHere: Bool?
    /// True if the caller holds it, and can ask to see its number.
    public var mayShowNumber: Bool?
    /// The id of the oldest payment whose missing receipt has the card declined. Absent if there is none.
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
