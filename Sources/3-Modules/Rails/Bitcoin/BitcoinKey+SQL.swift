import CollettaAPI
import Kernel
import Storage

/// A key that the server has been started with.
struct BitcoinKeyRecord: Sendable {
    var wallet: String
    /// Absent until it is read from the node, for a key that was replaced before descriptors were stored.
    var descriptor: String?
    var isWatched = true
    /// Every payment up to this block is in the books.
    var lastBlock: String?
    /// The last block that has to be scanned and is pruned, and its time.
    var missingBlock: String?
    var missingUntil: Timestamp?
    /// Whether the unspent coins of the missing blocks are credited.
    var isSearched = false
}

extension BitcoinKeyRecord: Record {
    static let table = Table<Self>(
        "bitcoin_keys",
        blank: BitcoinKeyRecord(wallet: ""),
        [
            .key("wallet", \.wallet),
            .changing("descriptor", \.descriptor),
            .changing("is_watched", \.isWatched),
            .changing("last_block", \.lastBlock),
            .changing("missing_block", \.missingBlock),
            .changing("missing_until", \.missingUntil),
            .changing("is_searched", \.isSearched),
        ])

    mutating func advance(to block: String) {
        lastBlock = block
        missingBlock = nil
        missingUntil = nil
        isSearched = false
    }
}

extension Reading {
    func bitcoinKey(_ wallet: String) throws -> BitcoinKeyRecord {
        let key: BitcoinKeyRecord? = try record(where: "wallet = \(wallet)")
        return try key.orNotFound()
    }

    func firstAddress(of wallet: String) throws -> String? {
        try value(
            """
            SELECT address FROM bitcoin_orders
            WHERE wallet = \(wallet) AND address IS NOT NULL ORDER BY address_index LIMIT 1
            """)
    }

    /// The longest step from one paid address to the next. The last one handed out counts, since it may yet be paid.
    func gapLimit(of wallet: String) throws -> Int {
        let paid: [Int] = try values(
            """
            SELECT address_index FROM bitcoin_orders JOIN bitcoin_outputs ON order_id = gift_id
            WHERE wallet = \(wallet) AND address_index IS NOT NULL AND is_credited = 1 ORDER BY address_index
            """)
        let last = try nextAddressIndex(of: wallet) - 1
        let stops: [Int] = [-1] + paid + [last]
        let steps: [Int] = zip(stops, stops.dropFirst()).map { $1 - $0 }
        return max(steps.max() ?? 1, 1)
    }
}

extension Writing {
    /// Starting with a key again has it watched again.
    func rememberPresentKey(of node: any BitcoinNode) throws {
        let stored: BitcoinKeyRecord? = try record(where: "wallet = \(node.walletName)")
        var key = stored ?? BitcoinKeyRecord(wallet: node.walletName)
        guard key.descriptor != node.descriptor || !key.isWatched else { return }
        key.descriptor = node.descriptor
        key.isWatched = true
        try save(key)
    }
}

extension BitcoinOrders {
    /// The present key, and then the earlier ones whose addresses may have been handed out.
    func keys() throws -> [BitcoinKeyRecord] {
        guard let present = environment.bitcoin?.walletName else { return [] }
        let all: [BitcoinKeyRecord] = try db.records(where: "1 = 1 ORDER BY wallet")
        let earlier = try all.filter { try $0.wallet != present && firstUse(of: $0.wallet) != nil }
        return all.filter { $0.wallet == present } + earlier
    }
}
