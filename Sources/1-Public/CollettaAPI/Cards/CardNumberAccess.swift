/// A holder's way to their card's number: a play number, or what Stripe's own frames need to show the real one.
public struct CardNumberAccess: Codable, Sendable {
    /// The id of the card.
    public var card: ID<Card>
    /// For a sandbox's card: its 16 digits, which start with `0000`.
    /// - Example: "0000123456784242"
    public var playNumber: String?
    /// For a sandbox's card: its expiry, as month and year.
    /// - Example: "01/30"
    public var playExpiry: String?
    /// For a sandbox's card: its three-digit security code.
    /// - Example: "123"
    public var playCode: String?
    /// For a card made at Stripe: Stripe's id of it.
    public var issuingCard: String?
    /// For a card made at Stripe: the key to set Stripe.js up with.
    public var publishableKey: String?
    /// For a card made at Stripe: a secret with which `POST /v1/cards/{id}/key` works for five minutes.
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

    /// The id of the card.
    public var id: ID<Card>

    public init(id: ID<Card>) {
        self.id = id
    }
}

/// A short-lived key with which Stripe's frames show a card's number.
public struct CardKey: Codable, Sendable {
    /// The key, for Stripe.js as `ephemeralKeySecret`. The server does not keep it.
    /// - Example: "ek_test_example"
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

    /// The id of the card.
    public var id: ID<Card>
    /// The `pass` from asking to see the number, at most five minutes ago.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var pass: String
    /// The nonce from `createEphemeralKeyNonce` of Stripe.js.
    /// - Example: "ephkn_pub_example"
    public var nonce: String

    public init(id: ID<Card>, pass: String, nonce: String) {
        self.id = id
        self.pass = pass
        self.nonce = nonce
    }
}
