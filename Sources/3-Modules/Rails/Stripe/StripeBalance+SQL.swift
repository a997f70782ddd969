import CollettaAPI
import Foundation
import Storage

/// How far Stripe's balance has been read, and what it was then. There is one row.
struct StripeAccountRecord: Sendable {
    var id = 1
    /// Rises whenever something has happened at Stripe.
    var changes = 0
    /// What `changes` was when the balance was last asked for.
    var checkedChanges = 0
    /// Transactions up to this time, by Stripe's clock, are not read again.
    var readFrom: Timestamp?
    /// Whether what Stripe held before the first transaction is in the books.
    var isOpened = false
    var checkedAt: Timestamp?
    var payments: Int?
    var available: Int?
    var issuing: Int?
    /// Its id and mode. Nil until one is connected in the back office.
    var account: String?
    /// When the books last moved on to another account, which knows no earlier gift.
    var movedAt: Timestamp?

    var hasNews: Bool { changes != checkedChanges }
}

struct StripeTransactionRecord: Sendable {
    enum Standing: String, SQLConvertible {
        /// It is in the books, as a fee or with its gift.
        case booked
        /// It is not known yet whose payment this is.
        case untraced
        /// Of a gift whose payment has not succeeded.
        case uncleared
        /// The card's payment books it.
        case ofCard
        /// A payout or a top-up, which the bank's line books.
        case transfer
        /// It changes what Stripe reports, and not what the club has.
        case hold
        /// It became a waiting line.
        case leftToOperator
        case inOtherCurrency
    }

    var id: String
    var createdAt: Timestamp
    var pocket: StripePocket
    var standing: Standing
    var type: String
    var source: String?
    var payment: String?
    var amount: Int
    var fee: Int
    var currency: Currency
    var description: String?
}

extension StripePocket: SQLConvertible {}
extension CheckoutPayment.Refund.State: SQLConvertible {}

extension StripeAccountRecord: Record {
    static let table = Table<Self>(
        "stripe_account",
        blank: StripeAccountRecord(),
        [
            .key("id", \.id),
            .changing("changes", \.changes),
            .changing("checked_changes", \.checkedChanges),
            .changing("read_from", \.readFrom),
            .changing("is_opened", \.isOpened),
            .changing("checked_at", \.checkedAt),
            .changing("payments", \.payments),
            .changing("available", \.available),
            .changing("issuing", \.issuing),
            .changing("account", \.account),
            .changing("moved_at", \.movedAt),
        ])
}

extension StripeTransactionRecord: Record {
    static let table = Table<Self>(
        "stripe_transactions",
        blank: StripeTransactionRecord(
            id: "", createdAt: .blank, pocket: .payments, standing: .booked, type: "", amount: 0, fee: 0,
            currency: .euro),
        [
            .key("id", \.id),
            .fixed("created_at", \.createdAt),
            .fixed("pocket", \.pocket),
            .changing("standing", \.standing),
            .fixed("type", \.type),
            .fixed("source_id", \.source),
            .changing("payment_id", \.payment),
            .fixed("amount", \.amount),
            .fixed("fee", \.fee),
            .fixed("currency", \.currency),
            .fixed("description", \.description),
        ])
}

extension Reading {
    func stripeAccount() throws -> StripeAccountRecord {
        try record(where: "id = 1") ?? StripeAccountRecord()
    }

    func stripeTransactions(where condition: SQL) throws -> [StripeTransactionRecord] {
        try records(where: condition)
    }

    /// Whether the money of this Issuing transaction or dispute became a waiting line.
    package func isLeftToOperator(source: String) throws -> Bool {
        try stripeTransactions(where: "source_id = \(source)").contains { $0.standing == .leftToOperator }
    }

    func isLeftToOperator(payment: String) throws -> Bool {
        try stripeTransactions(where: "payment_id = \(payment)").contains { $0.standing == .leftToOperator }
    }

    func isNoted(_ id: String) throws -> Bool {
        try exists("SELECT 1 FROM provider_movements WHERE id = \(id)")
    }

    /// Whether Stripe has this refund of ours, and has not sent it yet.
    func isPendingAtStripe(_ refund: ID<Refund>) throws -> Bool {
        try exists("SELECT 1 FROM stripe_refunds WHERE state IN ('pending', 'lacksFunds') AND refund_id = \(refund)")
    }
}

extension Writing {
    /// Has the next poll come within a minute, and keeps the two balances from being compared until then.
    func noteChangeAtStripe() throws {
        var account = try stripeAccount()
        account.changes += 1
        try save(account)
    }

    /// For a payment that has just been booked.
    func clearTransactions(of payment: String) throws {
        try execute("UPDATE stripe_transactions SET standing = 'booked' WHERE payment_id = \(payment)")
        try noteChangeAtStripe()
    }

    /// A report may be older than the last one, so a refund that has ended never becomes pending again.
    func noteState(of refund: CheckoutPayment.Refund, ours: ID<Refund>?) throws {
        let changed = try countChanges(
            """
            INSERT INTO stripe_refunds (id, refund_id, amount, state)
            VALUES (\(refund.id), \(ours), \(refund.minor), \(refund.state))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state
            WHERE stripe_refunds.state IN ('pending', 'lacksFunds') AND stripe_refunds.state <> excluded.state
            """)
        if changed > 0 { try noteChangeAtStripe() }
    }
}
