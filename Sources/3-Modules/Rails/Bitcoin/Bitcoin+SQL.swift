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

private let outputColumns: SQL =
    "txid, vout, order_id, satoshis, seen_at, confirmations, is_watched, is_credited, amount, rate"

extension Reading {
    func bitcoinOrder(where condition: SQL) throws -> BitcoinOrder? {
        try first(
            "SELECT gift_id, amount, is_play, address_index, address, rate, satoshis, expires_at FROM bitcoin_orders WHERE \(condition)"
        ) { row in
            var order = try BitcoinOrder(
                gift: row.next(), amount: row.next(), isPlay: row.next(), addressIndex: row.next())
            order.quote = try (row.next() as String?).map {
                try .init(address: $0, rate: row.next(), satoshis: row.next(), expiresAt: row.next())
            }
            return order
        }
    }

    func bitcoinOrder(_ gift: ID<Gift>) throws -> BitcoinOrder {
        try bitcoinOrder(where: "gift_id = \(gift)").orNotFound()
    }

    func bitcoinOutputs(where condition: SQL) throws -> [BitcoinOutput] {
        try all("SELECT \(outputColumns) FROM bitcoin_outputs WHERE \(condition)") {
            try BitcoinOutput(
                txid: $0.next(), vout: $0.next(), order: ($0.next() as String).nonEmpty.map(ID.init),
                satoshis: $0.next(), seenAt: $0.next(),
                confirmations: $0.next(),
                isWatched: $0.next(), isCredited: $0.next(), amount: $0.next(), rate: $0.next())
        }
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

extension Context {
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

extension Writing {
    func save(_ output: BitcoinOutput) throws {
        try execute(
            """
            INSERT INTO bitcoin_outputs (\(outputColumns))
            VALUES (\(output.txid), \(output.vout), \(output.order?.description ?? ""), \(output.satoshis), \(output.seenAt),
                \(output.confirmations), \(output.isWatched), \(output.isCredited), \(output.amount), \(output.rate))
            ON CONFLICT (txid, vout) DO UPDATE SET confirmations = excluded.confirmations, is_watched = excluded.is_watched,
                is_credited = excluded.is_credited, amount = excluded.amount, rate = excluded.rate
            """)
    }
}
