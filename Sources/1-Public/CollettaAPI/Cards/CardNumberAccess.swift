/// A holder's way to their card's number: a play number, or what Stripe's own frames need to show the real one.
public struct CardNumberAccess: Codable, Sendable {
    public var card: ID<Card>
    /// These three are for a sandbox's card.
    public var playNumber: String?
    public var playExpiry: String?
    public var playCode: String?
    /// Stripe's id of the card.
    public var issuingCard: String?
    public var publishableKey: String?
    /// It gets keys for five minutes.
    public var pass: String?

    public init(
        card: ID<Card>, playNumber: String? = nil, playExpiry: String? = nil, playCode: String? = nil,
        issuingCard: String? = nil, publishableKey: String? = nil, pass: String? = nil
    ) {
        self.card = card
        self.playNumber = playNumber
        self.playExpiry = playExpiry
        self.playCode = playCode
        self.issuingCard = issuingCard
        self.publishableKey = publishableKey
        self.pass = pass
    }
}

public struct ShowCardNumber: APIOperation {
    public typealias Output = CardNumberAccess
    package static let operationName = "ShowCardNumber"
    public static let route = Route(
        .post, "/v1/cards/{id}/number", .member, "Ask to see the number of a card that one holds",
        problems: [.forbidden, .wrongState])

    public var id: ID<Card>

    public init(id: ID<Card>) {
        self.id = id
    }
}

public struct CardKey: Codable, Sendable {
    /// For Stripe.js, as `ephemeralKeySecret`.
    public var secret: String

    public init(secret: String) {
        self.secret = secret
    }
}

public struct CreateCardKey: APIOperation {
    public typealias Output = CardKey
    package static let operationName = "CreateCardKey"
    public static let route = Route(
        .post, "/v1/cards/{id}/key", .member, "Get the key with which Stripe's frames show a card's number",
        problems: [.forbidden, .wrongState, .unreachable], traits: .guarded)

    public var id: ID<Card>
    public var pass: String
    /// From `createEphemeralKeyNonce` of Stripe.js.
    public var nonce: String

    public init(id: ID<Card>, pass: String, nonce: String) {
        self.id = id
        self.pass = pass
        self.nonce = nonce
    }
}
