import CollettaAPI
import Foundation

/// One of the balances that an account at Stripe has.
package enum StripePocket: String, Sendable {
    case payments, issuing
    /// What Stripe keeps back against risks. The books count it with the payments.
    case reserve
}

/// What Stripe says that it holds, in minor units of the installation's currency.
package struct StripeFunds: Sendable, Equatable {
    /// With what is not available yet. Nil if Stripe settles in other currencies alone.
    package var payments: Int?
    /// What a refund can be paid from.
    package var available: Int
    /// Nil for an account without Issuing.
    package var issuing: Int?

    package init(payments: Int?, available: Int, issuing: Int?) {
        self.payments = payments
        self.available = available
        self.issuing = issuing
    }
}

/// A balance transaction: one change of what Stripe holds.
package struct StripeTransaction: Sendable {
    package enum Kind: Sendable {
        /// A charge, a refund or a dispute, which may be a gift's.
        case payment
        /// What Stripe charges apart from any one payment.
        case fee
        /// A payout or a top-up, which the bank's line books.
        case transfer
        /// Stripe sets money aside, or frees it again.
        case hold
        /// Of a card that Stripe issued.
        case cardPayment, cardDispute
        case other
    }

    package var id: String
    package var createdAt: Timestamp
    package var pocket: StripePocket
    package var kind: Kind
    /// Stripe's own word for it.
    package var type: String
    /// The id of what caused it.
    package var source: String?
    /// Before the fee, and below zero when money leaves.
    package var amount: Money
    package var fee: Int
    package var description: String?

    package init(
        id: String, createdAt: Timestamp, pocket: StripePocket, kind: Kind, type: String, source: String? = nil,
        amount: Money, fee: Int = 0, description: String? = nil
    ) {
        self.id = id
        self.createdAt = createdAt
        self.pocket = pocket
        self.kind = kind
        self.type = type
        self.source = source
        self.amount = amount
        self.fee = fee
        self.description = description
    }

    var net: Int { amount.minor - fee }
}
