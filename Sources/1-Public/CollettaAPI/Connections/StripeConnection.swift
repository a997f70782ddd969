/// The Stripe account that was set up in the back office.
public struct StripeConnection: Codable, Sendable {
    /// Stripe's id for the account.
    /// - Example: "acct_example"
    public var account: String
    /// What its owner calls it. Absent if the key may not read that.
    public var name: String?
    /// False for a test key.
    /// - Example: true
    public var isLive: Bool
    /// For apps that take Apple Pay, and to show cards' numbers.
    public var publishableKey: String?
    /// What givers may add to cover Stripe's fee.
    public var fee: CardFee?
    /// Whether there is a signing secret for Stripe Issuing, so that cards are made and decided here.
    /// - Example: false
    public var issuesCards: Bool
    /// The terms that holders of its cards accept, if not Stripe's own.
    public var cardTermsLink: String?
    /// The endpoint to add at Stripe. Absent once its signing secret is known.
    public var missingWebhook: Endpoint?

    /// A webhook's endpoint, as Stripe's Dashboard asks for it.
    public struct Endpoint: Codable, Sendable {
        /// Where Stripe is to post.
        /// - Example: "https://give.example.org/v1/webhooks/stripe"
        public var url: String
        /// The types of event to post there.
        /// - Example: ["checkout.session.completed"]
        public var events: [String]

        public init(url: String, events: [String]) {
            self.url = url
            self.events = events
        }
    }

    public init(account: String, name: String? = nil, isLive: Bool, issuesCards: Bool) {
        self.account = account
        self.name = name
        self.isLive = isLive
        self.issuesCards = issuesCards
    }
}

public struct ConnectStripe: APIOperation {
    public typealias Output = ServiceConnection
    package static let operationName = "ConnectStripe"
    public static let route = Route(
        .put, "/v1/office/stripe", .operator, "Connect Stripe. The key's permissions are tried first",
        problems: [.wrongState, .unreachable], traits: .guarded)

    /// A secret or restricted key. Leave it out to keep the stored one.
    public var key: String?
    /// The signing secret of an endpoint made in the Dashboard. Leave it out to keep the account's stored one, or to
    /// have the endpoint made with the key.
    public var webhookSecret: String?
    /// For apps that take Apple Pay, and to show cards' numbers. If absent, there is none.
    public var publishableKey: String?
    /// What givers may add to cover Stripe's fee, up to 20%. If absent, they are not asked.
    public var fee: CardFee?
    /// The signing secret of the endpoint that decides cards' payments. Leave it out to keep the account's stored one.
    public var issuingSecret: String?
    /// An `https` address with the terms that holders of its cards accept. If absent, they are Stripe's own.
    public var cardTermsLink: String?

    public init(
        key: String? = nil, webhookSecret: String? = nil, publishableKey: String? = nil, fee: CardFee? = nil,
        issuingSecret: String? = nil, cardTermsLink: String? = nil
    ) {
        self.key = key
        self.webhookSecret = webhookSecret
        self.publishableKey = publishableKey
        self.fee = fee
        self.issuingSecret = issuingSecret
        self.cardTermsLink = cardTermsLink
    }
}
