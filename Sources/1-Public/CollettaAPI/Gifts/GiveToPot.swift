public struct GiveToPot: APIOperation {
    public typealias Output = Gift
    package static let operationName = "GiveToPot"
    public static let route = Route(
        .post, "/v1/pots/{id}/gifts", .anyone, "Give from the wallet, or start a gift by bank, card or bitcoin",
        problems: [.potEnded, .insufficientFunds, .unreachable], traits: .guarded)

    public enum Method: String, Choice {
        case wallet, bank, card, bitcoin
    }

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// What the pot is to get, without any fee that the giver covers.
    public var amount: Money
    /// How to pay: one of the installation's `giftMethods`. Only a member has a wallet.
    public var method: Method
    /// True hides the giver from everyone else, the pot's owner included. The staff still see a transfer's payer on its
    /// bank line.
    public var anonymous: Bool?
    /// A message of at most 500 characters. Whoever sees the pot reads it, also if the gift is anonymous.
    /// - Example: "Good luck!"
    public var message: String?
    /// A guest's name, in at most 100 characters. It is ignored for a member.
    public var name: String?
    /// Where to mail a guest their private link. It is ignored for a member.
    public var email: String?
    /// The language of a guest's mail, as a tag such as `de` or `pt-BR`. It is `en` unless given.
    public var language: String?
    /// True repeats it. By card: every month, until the giver stops it or the campaign ends. By bank: as a standing
    /// order. An all-or-nothing pot takes neither.
    public var monthly: Bool?
    /// By card: true adds the provider's fee on top.
    public var coversFee: Bool?
    /// By card: true is for an app that takes the payment itself, as for Apple Pay. The reply then has a `clientSecret`
    /// in place of a `checkoutLink`.
    public var inApp: Bool?
    /// Whether a guest who leaves an address gets the pot's updates there: yes unless given.
    public var updates: Bool?

    public init(
        id: ID<Pot>, amount: Money, method: Method, anonymous: Bool? = nil, message: String? = nil, name: String? = nil,
        email: String? = nil, language: String? = nil, monthly: Bool? = nil, coversFee: Bool? = nil, inApp: Bool? = nil,
        updates: Bool? = nil
    ) {
        self.id = id
        self.amount = amount
        self.method = method
        self.anonymous = anonymous
        self.message = message
        self.name = name
        self.email = email
        self.language = language
        self.monthly = monthly
        self.coversFee = coversFee
        self.inApp = inApp
        self.updates = updates
    }
}

public struct CancelPledge: APIOperation {
    public typealias Output = Gift
    package static let operationName = "CancelPledge"
    public static let route = Route(
        .post, "/v1/gifts/{id}/cancellation", .anyone,
        "Withdraw one's pending pledge. Money that still arrives with its reference counts as a gift",
        problems: [.wrongState])

    /// The id of the gift.
    public var id: ID<Gift>
    /// A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none.
    public var key: String?

    public init(id: ID<Gift>, key: String? = nil) {
        self.id = id
        self.key = key
    }
}

public struct VoidRecordedGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "VoidRecordedGift"
    public static let route = Route(
        .post, "/v1/office/gifts/{id}/reversal", .operator,
        "Undo a cash gift or allotment that was recorded by mistake",
        problems: [.wrongState, .insufficientFunds])

    /// The id of the gift.
    public var id: ID<Gift>

    public init(id: ID<Gift>) {
        self.id = id
    }
}

public struct RecordGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "RecordGift"
    public static let route = Route(
        .post, "/v1/office/pots/{id}/gifts", .operator, "Record a gift in cash, or give from the club's money",
        problems: [.potEnded, .insufficientFunds])

    public enum Method: String, Choice {
        case cash, allotment
    }

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// What the pot gets.
    public var amount: Money
    /// `cash` goes into the cash box, and `allotment` comes out of the club's money.
    public var method: Method
    /// The username of a member who gave the cash.
    public var giver: String?
    /// The name of someone without an account who gave the cash, in at most 100 characters.
    /// - Example: "Robin Example"
    public var name: String?
    /// True hides who gave.
    public var anonymous: Bool?
    /// A message of at most 500 characters. Whoever sees the pot reads it.
    public var message: String?

    public init(
        id: ID<Pot>, amount: Money, method: Method, giver: String? = nil, name: String? = nil, anonymous: Bool? = nil,
        message: String? = nil
    ) {
        self.id = id
        self.amount = amount
        self.method = method
        self.giver = giver
        self.name = name
        self.anonymous = anonymous
        self.message = message
    }
}

extension GiveToPot.Method {
    package var ofGift: Gift.Method {
        switch self {
        case .wallet: .wallet
        case .bank: .bank
        case .card: .card
        case .bitcoin: .bitcoin
        }
    }
}
