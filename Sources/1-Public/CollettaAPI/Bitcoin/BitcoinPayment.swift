/// How a gift in bitcoin is paid, and how far that has got.
public struct BitcoinPayment: Codable, Sendable {
    public enum State: String, Choice {
        case pending, completed
        /// Nothing arrived in time, or what arrived has left the chain. A payment that still comes is counted.
        case failed
    }

    public var state: State
    /// For this gift alone.
    public var address: String
    public var satoshis: Int
    /// For a QR code, such as `bitcoin:ADDRESS?amount=0.00123456`.
    public var uri: String
    /// The price of one bitcoin.
    public var rate: Money
    /// A payment that is first seen later is valued at the price of the moment when it is credited.
    public var rateExpiresAt: Timestamp
    /// Of a payment that has been seen, but is not deep enough in the chain yet.
    public var confirmations: Int?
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
