import CollettaAPI
import Kernel
import Storage

struct BitcoinOrder: Sendable {
    /// What the giver is asked to pay.
    struct Quote {
        var address: String
        var rate: Int
        var satoshis: Int
        var expiresAt: Timestamp

        static let lifeSeconds = 15 * 60
    }

    var gift: ID<Gift>
    /// What was promised.
    var amount: Int
    var isPlay: Bool
    var addressIndex: Int?
    var quote: Quote?
}

struct BitcoinOutput: Sendable, Equatable {
    var txid: String
    var vout: Int
    /// Absent for a stray payment.
    var order: ID<Gift>?
    var satoshis: Int
    var seenAt: Timestamp
    var confirmations: Int
    var isWatched = true
    var isCredited = false
    /// What it was worth when it was first credited, and the price of one bitcoin then.
    var amount: Int?
    var rate: Int?

    var id: String { "\(txid):\(vout)" }
}

extension BitcoinOutput: Record {
    static let table = Table<Self>(
        "bitcoin_outputs",
        blank: BitcoinOutput(txid: "", vout: 0, satoshis: 0, seenAt: .blank, confirmations: 0),
        [
            .key("txid", \.txid),
            .key("vout", \.vout),
            .fixed("order_id", \.storedOrder),
            .fixed("satoshis", \.satoshis),
            .fixed("seen_at", \.seenAt),
            .changing("confirmations", \.confirmations),
            .changing("is_watched", \.isWatched),
            .changing("is_credited", \.isCredited),
            .changing("amount", \.amount),
            .changing("rate", \.rate),
        ])

    /// Empty for a stray payment.
    private var storedOrder: String {
        get { order?.description ?? "" }
        set { order = newValue.nonEmpty.map(ID.init) }
    }
}

extension Reading {
    func bitcoinOrder(where condition: SQL) throws -> BitcoinOrder? {
        try first(
            "SELECT gift_id, amount, is_play, address_index, address, rate, satoshis, expires_at FROM bitcoin_orders WHERE \(condition)"
        ) { row in
            var order = try BitcoinOrder(
                gift: row["gift_id"], amount: row["amount"], isPlay: row["is_play"], addressIndex: row["address_index"])
            order.quote = try (row["address"] as String?).map {
                try .init(address: $0, rate: row["rate"], satoshis: row["satoshis"], expiresAt: row["expires_at"])
            }
            return order
        }
    }

    func bitcoinOrder(_ gift: ID<Gift>) throws -> BitcoinOrder {
        try bitcoinOrder(where: "gift_id = \(gift)").orNotFound()
    }

    func bitcoinOutputs(where condition: SQL) throws -> [BitcoinOutput] {
        try records(where: condition)
    }

    func nextAddressIndex(of wallet: String) throws -> Int {
        let next = try number("SELECT MAX(address_index) + 1 FROM bitcoin_orders WHERE wallet = \(wallet)")
        return try max(next, latestRestore()?.firstAddressIndex ?? 0)
    }

    package func heldSatoshis() throws -> Int {
        try number("SELECT CAST(SUM(satoshis) AS BIGINT) FROM bitcoin_outputs WHERE is_credited = 1")
            - number("SELECT CAST(SUM(satoshis) AS BIGINT) FROM bitcoin_sales")
    }
}

extension BitcoinOrders {
    /// When the wallet's first address was or may have been handed out, by the real clock.
    func firstUse(of wallet: String) throws -> Timestamp? {
        let time: Timestamp? = try db.value(
            """
            SELECT created_at FROM bitcoin_orders JOIN gifts ON gifts.id = gift_id
            WHERE wallet = \(wallet) AND address_index IS NOT NULL ORDER BY address_index LIMIT 1
            """)
        return try [time, db.firstLostMoment()].compactMap { $0 }.min()?.adding(
            seconds: -installation.clockOffsetSeconds)
    }
}
