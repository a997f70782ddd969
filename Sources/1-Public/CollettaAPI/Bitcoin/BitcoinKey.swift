/// A public key whose addresses gifts in bitcoin are or were paid to.
public struct BitcoinKey: Codable, Sendable {
    /// The name of its watch-only wallet on the node.
    /// - Example: "colletta-0123456789abcdef"
    public var id: String
    /// Whether new gifts get its addresses.
    /// - Example: true
    public var isPresent: Bool
    /// Whether the node is still asked for payments to its addresses.
    /// - Example: true
    public var isWatched: Bool
    /// The first address that a gift got, to tell the key by. Absent until one did.
    public var firstAddress: String?
    /// The least gap limit with which a wallet finds a payment to any address that was handed out.
    /// - Example: 20
    public var gapLimit: Int
    /// The time of the last block that has to be scanned, and that the node has pruned. Absent if none is missing.
    public var blocksMissingUntil: Timestamp?
    /// Whether what the pruned blocks paid, and is still unspent, has been found and credited.
    public var areUnspentCoinsCredited: Bool

    public init(
        id: String, isPresent: Bool, isWatched: Bool, firstAddress: String? = nil, gapLimit: Int,
        blocksMissingUntil: Timestamp? = nil, areUnspentCoinsCredited: Bool
    ) {
        self.id = id
        self.isPresent = isPresent
        self.isWatched = isWatched
        self.firstAddress = firstAddress
        self.gapLimit = gapLimit
        self.blocksMissingUntil = blocksMissingUntil
        self.areUnspentCoinsCredited = areUnspentCoinsCredited
    }

    /// What wallets have unless it is raised.
    package static let usualGapLimit = 20
}

public struct ListBitcoinKeys: APIOperation {
    public typealias Output = Page<BitcoinKey>
    package static let operationName = "ListBitcoinKeys"
    public static let route = Route(
        .get, "/v1/office/bitcoin-keys", .staff, "List the present and earlier bitcoin keys, with their gap limits")

    public init() {}
}

public struct SkipMissingBlocks: APIOperation {
    public typealias Output = Done
    package static let operationName = "SkipMissingBlocks"
    public static let route = Route(
        .post, "/v1/office/bitcoin-keys/{id}/skip-missing-blocks", .operator,
        "Go on without the blocks that the Bitcoin node has pruned", problems: [.wrongState])

    /// The key's `id`, from the list of bitcoin keys.
    /// - Example: "colletta-0123456789abcdef"
    public var id: String

    public init(id: String) {
        self.id = id
    }
}

public struct StopWatchingBitcoinKey: APIOperation {
    public typealias Output = Done
    package static let operationName = "StopWatchingBitcoinKey"
    public static let route = Route(
        .post, "/v1/office/bitcoin-keys/{id}/stop-watching", .operator, "Stop watching an earlier bitcoin key",
        problems: [.wrongState])

    /// The key's `id`, from the list of bitcoin keys.
    /// - Example: "colletta-0123456789abcdef"
    public var id: String

    public init(id: String) {
        self.id = id
    }
}
