import CollettaAPI
import Foundation
import Kernel

/// Stripe, as the books need it. All amounts are minor units of the payment's currency. Its calls block.
package protocol CheckoutProvider: Sendable {
    var publishableKey: String? { get }
    var fee: CardFee? { get }
    var hasWebhook: Bool { get }
    /// The amounts that it charges, and what they must be a multiple of.
    func limits(in currency: Currency) -> (range: ClosedRange<Int>, step: Int)

    /// A repeat for the same gift gives the same answer. The secret is the page's address, or an app's client secret.
    func start(_ request: CheckoutRequest) throws -> (id: String, secret: String)
    /// Does nothing to one that is paid or over.
    func close(checkout: String) throws
    func stop(subscription: String) throws
    /// Nil if the provider will not make it. Throws where that is not known.
    func refund(_ amount: Money, of payment: String, as id: ID<Refund>) throws -> CheckoutPayment.Refund?

    /// Throws a `Problem` unless the signature is right and recent. This does no I/O.
    func event(signed body: Data, signature: String) throws -> StripeEvent
    /// Those made after that time. `StripeEvent.subject` says what to read.
    func events(since time: Timestamp) throws -> [StripeEvent]

    func funds(in currency: Currency) throws -> StripeFunds
    /// Those made after that time, newest first.
    func transactions(since time: Timestamp) throws -> [StripeTransaction]
    /// The payment that a charge, a refund or a dispute belongs to.
    func paymentID(behind source: String) throws -> String?
    /// For a monthly payment, which does not name its gift itself.
    func order(ofInvoicePaidBy payment: String) throws -> ID<Gift>?
    func paymentsWithPendingRefunds(since time: Timestamp) throws -> [String]

    func payment(_ id: String) throws -> CheckoutPayment
    /// For a checkout, a subscription or an invoice.
    func news(of subject: StripeSubject) throws -> CheckoutNews
    /// Nil for one that failed.
    func payout(_ id: String) throws -> Money?
}

/// The provider has nothing by that id, as with the objects of its test events.
package struct MissingStripeObject: Error {
    package init() {}
}

package struct CheckoutRequest: Sendable {
    package var gift: ID<Gift>
    package var amount: Money
    package var title: String
    package var isMonthly: Bool
    package var isInApp: Bool
    /// Whether to leave out the methods whose outcome takes days.
    package var needsImmediateMethod: Bool
    package var returnLink: String
}

package struct StripeSubject: Codable, Sendable, Hashable {
    package enum Kind: String, Codable, Sendable {
        case checkout, payment, subscription, invoice, payout
        /// Of Stripe Issuing.
        case authorization, transaction, cardDispute, card, cardholder
    }

    package var kind: Kind
    package var id: String

    package init(kind: Kind, id: String) {
        self.kind = kind
        self.id = id
    }

    var mayMoveMoney: Bool { [.payment, .payout, .authorization, .transaction, .cardDispute].contains(kind) }
    var isOfIssuing: Bool { [.authorization, .transaction, .cardDispute, .card, .cardholder].contains(kind) }
}

/// An event says only where to look: it may be late, repeated, or in the shape of another version of the API.
package struct StripeEvent: Sendable {
    package var id: String
    package var createdAt: Timestamp
    package var subject: StripeSubject?

    package init(id: String, createdAt: Timestamp, subject: StripeSubject? = nil) {
        self.id = id
        self.createdAt = createdAt
        self.subject = subject
    }
}

package struct CheckoutNews: Sendable {
    /// The gift that started it. Nil for what this server did not start.
    package var order: ID<Gift>?
    /// Whether a checkout has expired, or a subscription has ended.
    package var isOver: Bool
    /// Whether a checkout is complete, and its money has not come.
    package var isProcessing = false
    package var subscription: String?
    /// What it leads to.
    package var next: [StripeSubject]

    package init(order: ID<Gift>? = nil, isOver: Bool = false, subscription: String? = nil, next: [StripeSubject] = [])
    {
        self.order = order
        self.isOver = isOver
        self.subscription = subscription
        self.next = next
    }
}

/// All that has happened to one payment so far.
package struct CheckoutPayment: Sendable {
    package struct Refund: Sendable {
        package enum State: String, Sendable {
            case pending
            /// Pending until the balance covers it.
            case lacksFunds
            case succeeded, failed
        }

        package var id: String
        /// Nil for one that was made at the provider.
        package var ours: ID<CollettaAPI.Refund>?
        package var minor: Int
        package var state: State

        package init(id: String, ours: ID<CollettaAPI.Refund>? = nil, minor: Int, state: State) {
            self.id = id
            self.ours = ours
            self.minor = minor
            self.state = state
        }

        package var isPending: Bool { state == .pending || state == .lacksFunds }
        var hasFailed: Bool { state == .failed }
    }

    /// A change of the balance at the provider.
    package struct Movement: Sendable {
        package var id: String
        /// Below zero for money taken back.
        package var minor: Int
        package var fee: Int

        package init(id: String, minor: Int, fee: Int) {
            self.id = id
            self.minor = minor
            self.fee = fee
        }
    }

    package var id: String
    package var order: ID<Gift>?
    package var amount: Money
    /// Nil until it has succeeded.
    package var paidAt: Timestamp?
    package var isCancelled: Bool
    /// Whether it is made, and its outcome takes days.
    package var isProcessing = false
    /// Whether its last attempt failed.
    package var isDeclined = false
    /// With the fee, which may be known later than the payment.
    package var charge: Movement?
    package var refunds: [Refund]
    package var disputes: [Movement]

    package init(
        id: String, order: ID<Gift>? = nil, amount: Money, paidAt: Timestamp? = nil, isCancelled: Bool = false,
        charge: Movement? = nil, refunds: [Refund] = [], disputes: [Movement] = []
    ) {
        self.id = id
        self.order = order
        self.amount = amount
        self.paidAt = paidAt
        self.isCancelled = isCancelled
        self.charge = charge
        self.refunds = refunds
        self.disputes = disputes
    }
}

extension Environment {
    package var checkout: (any CheckoutProvider)? {
        get { self[service: "checkout"] }
        set { self[service: "checkout"] = newValue }
    }
}
