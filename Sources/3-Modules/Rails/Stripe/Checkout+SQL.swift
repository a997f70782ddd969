import CollettaAPI
import Foundation
import Storage

/// How a gift by card was asked for. Each later payment of a monthly gift is a gift of its own, with the same order.
struct CheckoutOrder: Sendable {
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
    /// Whether it was paid by a method whose outcome takes days.
    var isProcessing = false
}

/// Why something that the provider reported is in the books.
enum ProviderMovement: String, SQLConvertible {
    case payment, fee, dispute, ownRefund, otherRefund, failedRefund, payout, failedPayout
    /// It became a waiting line.
    case other
}

extension CardCheckout.Monthly: SQLConvertible {}

extension CheckoutOrder: Record {
    static let table = Table<Self>(
        "card_orders",
        blank: CheckoutOrder(gift: .blank, pot: .blank, isPlay: false, isInApp: false, fee: 0),
        [
            .key("gift_id", \.gift),
            .fixed("pot_id", \.pot),
            .fixed("giver_id", \.giver),
            .fixed("is_play", \.isPlay),
            .fixed("is_in_app", \.isInApp),
            .fixed("fee", \.fee),
            .changing("monthly", \.monthly),
            .changing("checkout_id", \.checkout),
            .changing("secret", \.secret),
            .changing("subscription_id", \.subscription),
            .changing("is_processing", \.isProcessing),
        ])
}

extension Reading {
    func checkoutOrders(where condition: SQL) throws -> [CheckoutOrder] {
        try records(where: condition)
    }

    func checkoutOrder(_ gift: ID<Gift>) throws -> CheckoutOrder? {
        try checkoutOrders(where: "gift_id = \(gift)").first
    }

    /// A sandbox's play checkout does not count.
    func hasUnpaidOrder(for pot: ID<Pot>) throws -> Bool {
        try exists(
            """
            SELECT 1 FROM card_orders JOIN gifts ON id = gift_id
            WHERE card_orders.pot_id = \(pot) AND is_play = 0 AND state = 'pending'
            """)
    }

    func hasProcessingOrder(for pot: ID<Pot>) throws -> Bool {
        try exists(
            """
            SELECT 1 FROM card_orders JOIN gifts ON id = gift_id
            WHERE card_orders.pot_id = \(pot) AND is_processing = 1 AND state = 'pending'
            """)
    }

    /// Whether Stripe has reported more payouts of this amount than the bank's lines account for.
    package func awaitsStripePayout(of minor: Int) throws -> Bool {
        try number("SELECT COUNT(*) FROM provider_movements WHERE kind = 'payout' AND amount = \(minor)")
            > number(
                "SELECT COUNT(*) FROM assignments WHERE kind = 'stripe' AND amount = \(minor) AND reversed_at IS NULL")
    }
}

extension Writing {
    /// Returns true the first time alone. `minor` is its effect on the balance at Stripe, or for a payout its size.
    func noteOnce(_ id: String, as kind: ProviderMovement, minor: Int) throws -> Bool {
        try countChanges(
            "INSERT INTO provider_movements (id, kind, amount) VALUES (\(id), \(kind), \(minor)) ON CONFLICT (id) DO NOTHING"
        ) == 1
    }

}
