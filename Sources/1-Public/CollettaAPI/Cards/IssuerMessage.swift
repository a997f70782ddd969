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

    /// The issuer's name for this message. A repeat counts once, and gets the same answer.
    public var id: String
    public var type: Kind
    /// The card's token.
    public var card: String
    /// The issuer's name for the payment. The message's own id, unless given.
    public var authorization: String?
    public var amount: Money?
    public var merchantAmount: Money?
    /// Whether a capture frees what else is held. It does unless this is false.
    public var isFinal: Bool?
    public var channel: CardAuthorization.Channel?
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

public struct CardDecision: Codable, Sendable {
    /// True for every message that is no request.
    public var approved: Bool
    public var reason: CardDecline.Rule?
    /// Who set that rule.
    public var role: Card.Role?
    /// In a sandbox.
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
    /// `t=SECONDS,v1=HEX`: the HMAC-SHA256 of the seconds, a full stop and the body.
    public var signature: String?

    public init(file: Data, signature: String? = nil) {
        self.file = file
        self.signature = signature
    }
}

public struct StripeIssuingReply: Codable, Sendable {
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

    /// Of this message.
    public var id: String
    /// Its id, or its play number.
    public var card: ID<Card>
    public var amount: Money?
    public var channel: CardAuthorization.Channel?
    public var mcc: String?
    /// The card's own, unless given.
    public var country: String?
    /// Its name.
    public var merchant: String?
    /// A request, unless given.
    public var type: IssuerMessage.Kind?
    public var authorization: String?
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
