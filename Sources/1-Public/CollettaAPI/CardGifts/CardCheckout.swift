import Foundation

/// How a gift by card is paid.
public struct CardCheckout: Codable, Sendable {
    public enum Monthly: String, Choice {
        case active
        /// Stopped by its giver, by the end of its campaign, or by the provider.
        case stopped
    }

    /// While it is pending: the page on which to pay.
    /// - Example: "https://checkout.example.org/pay/cs_example"
    public var checkoutLink: String?
    /// While it is pending, for an app: what Stripe's SDK needs to take the payment.
    public var clientSecret: String?
    /// While it is pending, for an app: the key to set Stripe's SDK up with.
    public var publishableKey: String?
    /// What the giver pays on top of the gift, to cover the provider's fee. Absent if they do not.
    public var fee: Money?
    /// For a monthly gift: whether it still goes on.
    public var monthly: Monthly?
    /// Whether a sandbox's play checkout stands in for the provider.
    public var isPlay: Bool
    /// True while it is paid by a method that takes days to clear, such as a direct debit.
    public var isProcessing: Bool?

    public init(
        checkoutLink: String? = nil, clientSecret: String? = nil, publishableKey: String? = nil, fee: Money? = nil,
        monthly: Monthly? = nil, isPlay: Bool
    ) {
        self.checkoutLink = checkoutLink
        self.clientSecret = clientSecret
        self.publishableKey = publishableKey
        self.fee = fee
        self.monthly = monthly
        self.isPlay = isPlay
    }
}

/// What the provider is expected to keep of a card payment.
public struct CardFee: Codable, Sendable, Equatable {
    /// Its share of the payment, in hundredths of a percent.
    /// - Example: 150
    public var basisPoints: Int
    /// What it keeps of each payment besides, in minor units.
    /// - Example: 25
    public var fixedMinor: Int

    public init(basisPoints: Int, fixedMinor: Int) {
        self.basisPoints = basisPoints
        self.fixedMinor = fixedMinor
    }
}

public struct GetCardFee: APIOperation {
    public typealias Output = Money
    package static let operationName = "GetCardFee"
    public static let route = Route(
        .get, "/v1/card-fee", .anyone, "Work out what covering the fee adds to a gift by card")

    /// The gift's amount, in minor units.
    /// - Example: 2500
    public var minor: Int

    public init(minor: Int) {
        self.minor = minor
    }
}

public struct StopMonthlyGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "StopMonthlyGift"
    public static let route = Route(
        .delete, "/v1/gifts/{id}/monthly", .anyone, "Stop one's monthly gift, named by any of its payments",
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

public struct ReceiveStripeEvent: UploadOperation {
    public typealias Output = Done
    package static let operationName = "ReceiveStripeEvent"
    public static let route = Route(
        .post, "/v1/webhooks/stripe", .anyone, "Take a signed event from Stripe", problems: [.forbidden, .notFound],
        headers: ["signature": "Stripe-Signature"])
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
