import CollettaAPI
import Foundation
import Storage

/// How a gift by card was asked for. Each later payment of a monthly gift is a gift of its own, with the same order.
struct CardOrder: Sendable {
    var gift: ID<Gift>
    var pot: ID<Pot>
    var giver: ID<Member>?
    var isPlay: Bool
    var isInApp: Bool
    /// What the giver adds to each payment.
    var fee: Int
    var monthly: CardCheckout.Monthly?
    var checkout: String?
    /// Encrypted.
    var secret: Data?
    var subscription: String?
}

/// Why something that the provider reported is in the books.
enum ProviderMovement: String, SQLConvertible {
    case payment, fee, dispute, ownRefund, otherRefund, failedRefund, payout, failedPayout
}

extension CardCheckout.Monthly: SQLConvertible {}

private let columns: SQL =
    "gift_id, pot_id, giver_id, is_play, is_in_app, fee, monthly, checkout_id, secret, subscription_id"

extension Reading {
    func cardOrders(where condition: SQL) throws -> [CardOrder] {
        try all("SELECT \(columns) FROM card_orders WHERE \(condition)") {
            try CardOrder(
                gift: $0.next(), pot: $0.next(), giver: $0.next(), isPlay: $0.next(), isInApp: $0.next(),
                fee: $0.next(),
                monthly: $0.next(), checkout: $0.next(), secret: $0.next(), subscription: $0.next())
        }
    }

    func cardOrder(_ gift: ID<Gift>) throws -> CardOrder? {
        try cardOrders(where: "gift_id = \(gift)").first
    }

    /// Whether Stripe has reported more payouts of this amount than the bank's lines account for.
    package func awaitsStripePayout(of minor: Int) throws -> Bool {
        try number("SELECT COUNT(*) FROM provider_movements WHERE kind = 'payout' AND amount = \(minor)")
            > number(
                "SELECT COUNT(*) FROM assignments WHERE kind = 'stripe' AND amount = \(minor) AND reversed_at IS NULL")
    }
}

extension Writing {
    func save(_ order: CardOrder) throws {
        try execute(
            """
            INSERT INTO card_orders (\(columns))
            VALUES (\(order.gift), \(order.pot), \(order.giver), \(order.isPlay), \(order.isInApp), \(order.fee),
                \(order.monthly), \(order.checkout), \(order.secret), \(order.subscription))
            ON CONFLICT (gift_id) DO UPDATE SET monthly = excluded.monthly, checkout_id = excluded.checkout_id,
                secret = excluded.secret, subscription_id = excluded.subscription_id
            """)
    }

    /// Returns true the first time alone. `minor` is its effect on the balance at Stripe, or for a payout its size.
    func noteOnce(_ id: String, as kind: ProviderMovement, minor: Int) throws -> Bool {
        try countChanges(
            "INSERT INTO provider_movements (id, kind, amount) VALUES (\(id), \(kind), \(minor)) ON CONFLICT (id) DO NOTHING"
        ) == 1
    }

}
