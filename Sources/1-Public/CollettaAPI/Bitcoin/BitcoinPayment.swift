/// How a gift in bitcoin is paid, and how far that has got.
public struct BitcoinPayment: Codable, Sendable {
    public enum State: String, Choice {
        case pending, completed
        /// Nothing arrived in time, or what arrived has left the chain. A payment that still comes is counted.
        case failed
    }

    /// It is `completed` once the payment is deep enough in the chain to be credited.
    public var state: State
    /// The address to pay to, which is for this gift alone.
    /// - Example: "bc1qexampleaddress"
    public var address: String
    /// How much to send, at `rate`. A bitcoin is 100,000,000 satoshis.
    /// - Example: 50000
    public var satoshis: Int
    /// The address and the amount, for a QR code or a wallet's link.
    /// - Example: "bitcoin:bc1qexampleaddress?amount=0.00050000"
    public var uri: String
    /// The price of one bitcoin that was quoted for this gift.
    /// - Example: {"minor": 5000000, "currency": "EUR"}
    public var rate: Money
    /// When the quote ends. A payment that is first seen later is valued at the price of the moment when it is
    /// credited.
    public var rateExpiresAt: Timestamp
    /// How many blocks confirm a payment that has been seen, but is not credited yet. Otherwise absent.
    public var confirmations: Int?
    /// How many confirmations it takes to be credited.
    /// - Example: 3
    public var requiredConfirmations: Int
    /// Whether a sandbox's play checkout stands in for the node.
    public var isPlay: Bool

    public init(
        state: State, address: String, satoshis: Int, uri: String, rate: Money, rateExpiresAt: Timestamp,
        confirmations: Int? = nil, requiredConfirmations: Int, isPlay: Bool
    ) {
        self.state = state
        self.address = address
        self.satoshis = satoshis
        self.uri = uri
        self.rate = rate
        self.rateExpiresAt = rateExpiresAt
        self.confirmations = confirmations
        self.requiredConfirmations = requiredConfirmations
        self.isPlay = isPlay
    }

    package static let satoshisPerCoin = 100_000_000

    /// Such as `0.00123456`.
    public static func coins(satoshis: Int) -> String {
        "\(satoshis / satoshisPerCoin)." + (satoshis % satoshisPerCoin).padded(to: 8)
    }
}
