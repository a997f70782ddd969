import Foundation

/// What an issuer says about one payment. Messages may come more than once, and in any order.
public struct IssuerMessage: Codable, Sendable {
    public enum Kind: String, Choice {
        /// Asks to hold the amount. A further one for the same authorization is an increment.
        case request
        /// The amount was approved without asking.
        case advice
        /// Frees the amount or, without one, all that is held.
        case reversal
        case expiry
        /// The amount is paid, whatever was held or allowed.
        case capture
        case refund, refundReversal
    }

    /// The issuer's name for this message, in at most 200 bytes. A repeat counts once, and gets the same answer.
    /// - Example: "m-1"
    public var id: String
    /// What the message does. Only a `request` can be declined.
    public var type: Kind
    /// The issuer's token for the card. Never its number.
    /// - Example: "card-7"
    public var card: String
    /// The issuer's name for the payment. The message's own id, unless given.
    public var authorization: String?
    /// As billed, in the installation's currency. Only a `reversal` or an `expiry` may lack it, and only a `request`
    /// may be for zero.
    /// - Example: {"minor": 1250, "currency": "EUR"}
    public var amount: Money?
    /// The amount in the merchant's own currency, only to be shown.
    public var merchantAmount: Money?
    /// Whether a capture frees what else is held. It does unless this is false.
    public var isFinal: Bool?
    /// How the card was used. Without it, the payment fails any control on channels.
    /// - Example: "inStore"
    public var channel: CardAuthorization.Channel?
    /// Where it paid. A category or country that is left out fails any control on it.
    /// - Example: {"name": "Example Grocers", "mcc": "5411", "country": "DE"}
    public var merchant: CardAuthorization.Merchant?

    public init(
        id: String, type: Kind, card: String, authorization: String? = nil, amount: Money? = nil,
        merchantAmount: Money? = nil, isFinal: Bool? = nil, channel: CardAuthorization.Channel? = nil,
        merchant: CardAuthorization.Merchant? = nil
    ) {
        self.id = id
        self.type = type
        self.card = card
        self.authorization = authorization
        self.amount = amount
        self.merchantAmount = merchantAmount
        self.isFinal = isFinal
        self.channel = channel
        self.merchant = merchant
    }
}

/// The answer to a card issuer's message.
public struct CardDecision: Codable, Sendable {
    /// Whether the payment may go ahead. True for every message that is no request.
    /// - Example: true
    public var approved: Bool
    /// For a declined request: the rule that stopped it.
    public var reason: CardDecline.Rule?
    /// For a request that a control declined: the highest role that forbids it.
    public var role: Card.Role?
    /// For a declined play request in a sandbox: the reason in the caller's language.
    public var explanation: String?

    public init(approved: Bool, reason: CardDecline.Rule? = nil, role: Card.Role? = nil, explanation: String? = nil) {
        self.approved = approved
        self.reason = reason
        self.role = role
        self.explanation = explanation
    }
}

public struct ReceiveIssuerMessage: UploadOperation {
    public typealias Output = CardDecision
    package static let operationName = "ReceiveIssuerMessage"
    public static let route = Route(
        .post, "/v1/webhooks/issuer", .anyone, "Take a signed message from a card issuer, and decide a request",
        problems: [.forbidden, .notFound],
        traits: .urgent, headers: ["signature": "Colletta-Signature"])
    public static let maximumFileBytes = 16 << 10

    /// An `IssuerMessage` as JSON.
    public var file: Data
    /// `t=SECONDS,v1=HEX`: the HMAC-SHA256 of the Unix time, a full stop and the body, keyed with the issuer's secret.
    /// The time must be within five minutes of the server's.
    /// - Example: "t=1801418400,v1=0123456789abcdef"
    public var signature: String?

    public init(file: Data, signature: String? = nil) {
        self.file = file
        self.signature = signature
    }
}

/// The answer to Stripe's authorization request.
public struct StripeIssuingReply: Codable, Sendable {
    /// Whether the payment may go ahead.
    /// - Example: true
    public var approved: Bool

    public init(approved: Bool) {
        self.approved = approved
    }
}

public struct ReceiveStripeAuthorization: UploadOperation {
    public typealias Output = StripeIssuingReply
    package static let operationName = "ReceiveStripeAuthorization"
    public static let route = Route(
        .post, "/v1/webhooks/stripe-issuing", .anyone, "Decide a signed authorization request from Stripe Issuing",
        problems: [.forbidden, .notFound], traits: .urgent, headers: ["signature": "Stripe-Signature"])
    public static let maximumFileBytes = 512 << 10

    public var file: Data
    /// Stripe's signature of the body, as Stripe sends it. Without a valid one, the call is refused.
    /// - Example: "t=1801418400,v1=0123456789abcdef"
    public var signature: String?

    public init(file: Data, signature: String? = nil) {
        self.file = file
        self.signature = signature
    }
}

public struct PlayCardMessage: APIOperation {
    public typealias Output = CardDecision
    package static let operationName = "PlayCardMessage"
    public static let route = Route(
        .post, "/v1/sandbox/card-authorizations", .member, "Play the issuer of a card that one may see",
        problems: [.notFound], traits: .sandboxOnly)

    /// A name for this message, of the caller's choosing. A repeat counts once, and gets the same answer.
    /// - Example: "m-1"
    public var id: String
    /// The id of a sandbox's card that the caller may see, or the play number of anyone's.
    public var card: ID<Card>
    /// The amount as billed. Only a `reversal` or an `expiry` may lack it.
    /// - Example: {"minor": 1250, "currency": "EUR"}
    public var amount: Money?
    /// How the card was used. For a new payment, `inStore` unless given.
    public var channel: CardAuthorization.Channel?
    /// The merchant's category code: four digits.
    /// - Example: "5411"
    public var mcc: String?
    /// The merchant's country, as two letters. For a new payment, the card's own unless given.
    public var country: String?
    /// The merchant's name, in at most 100 characters.
    /// - Example: "Example Grocers"
    public var merchant: String?
    /// What the message does: `request`, unless given.
    public var type: IssuerMessage.Kind?
    /// The `id` of a payment's first message, to go on with that payment. Without it, this starts a new one.
    public var authorization: String?
    /// Whether a capture frees what else is held. It does unless this is false.
    public var isFinal: Bool?

    public init(
        id: String, card: ID<Card>, amount: Money? = nil, channel: CardAuthorization.Channel? = nil, mcc: String? = nil,
        country: String? = nil, merchant: String? = nil, type: IssuerMessage.Kind? = nil, authorization: String? = nil,
        isFinal: Bool? = nil
    ) {
        self.id = id
        self.card = card
        self.amount = amount
        self.channel = channel
        self.mcc = mcc
        self.country = country
        self.merchant = merchant
        self.type = type
        self.authorization = authorization
        self.isFinal = isFinal
    }
}
