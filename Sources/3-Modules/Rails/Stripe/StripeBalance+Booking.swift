import CollettaAPI
import Foundation
import Giving
import Kernel
import Ledger
import Storage

/// Every balance transaction is taken once. What nothing else in the books accounts for becomes a waiting line.
extension StripeBalance where DB == Writing {
    func take(_ transaction: StripeTransaction) throws {
        guard try db.stripeTransactions(where: "id = \(transaction.id)").isEmpty else { return }
        try db.noteChangeAtStripe()
        var record = StripeTransactionRecord(
            id: transaction.id, createdAt: transaction.createdAt, pocket: transaction.pocket, standing: .booked,
            type: transaction.type, source: transaction.source, amount: transaction.amount.minor, fee: transaction.fee,
            currency: transaction.amount.currency, description: transaction.description)
        guard record.currency == installation.currency else {
            record.standing = .inOtherCurrency
            return try db.save(record)
        }

        switch (transaction.kind, transaction.source) {
        case (.fee, _): break
        case (.transfer, _): record.standing = .transfer
        case (.hold, _): record.standing = .hold
        case (.payment, let source?):
            if try !isBookedWithItsGift(transaction, source: source) {
                record.standing = .untraced
                try enqueue(TraceStripeTransaction(id: record.id))
            }
        case (.cardPayment, let source?):
            record.standing = .ofCard
            try publish(IssuingChanged(subject: StripeSubject(kind: .transaction, id: source)))
        case (.cardDispute, let source?):
            record.standing = .ofCard
            try publish(IssuingChanged(subject: StripeSubject(kind: .cardDispute, id: source)))
        default: try leaveToOperator(&record)
        }
        try db.save(record)
        try bookFee(transaction.kind == .fee ? -transaction.net : transaction.fee, of: record)
    }

    /// Takes what Stripe held before the first of these transactions, which are all that led to these funds.
    func open(with funds: StripeFunds, after transactions: [StripeTransaction], since start: Timestamp) throws {
        var account = try db.stripeAccount()
        guard !account.isOpened else { return }
        account.isOpened = true
        try db.save(account)
        // Each account that the books follow has an opening of its own.
        let suffix = account.movedAt.map { "_\($0.millisecondsSince1970)" } ?? ""
        for (pocket, held) in [(StripePocket.payments, funds.payments), (.issuing, funds.issuing)] {
            let since = transactions.filter { $0.pocket == pocket && $0.amount.currency == installation.currency }
            let moved = since.reduce(0) { $0 + $1.net }
            guard let held, held != moved else { continue }
            try take(
                StripeTransaction(
                    id: "opening_" + pocket.rawValue + suffix, createdAt: start, pocket: pocket, kind: .other,
                    type: "opening_balance", amount: money(held - moved)))
        }
    }

    /// For an Issuing transaction or dispute of a card that the books do not know.
    package func leaveToOperator(source: String) throws {
        for var record in try db.stripeTransactions(where: "source_id = \(source)") where record.standing == .ofCard {
            try leaveToOperator(&record)
            try db.save(record)
        }
    }

    func leaveToOperator(_ record: inout StripeTransactionRecord) throws {
        record.standing = .leftToOperator
        let isOfIssuing = record.pocket == .issuing
        guard try isOfIssuing || db.noteOnce(record.id, as: .other, minor: record.amount) else { return }
        let details = [record.type, record.description, record.source ?? record.id].compactMap { $0 }
        try publish(
            StrayPaymentFound(
                provider: Account.stripe.name, id: record.id, minor: record.amount, day: day(of: record),
                details: details.joined(separator: ", "), issuer: isOfIssuing ? .stripe : nil))
    }

    /// Spares reading it at Stripe. A charge is known by its fee, and a dispute by the transaction's own id.
    private func isBookedWithItsGift(_ transaction: StripeTransaction, source: String) throws -> Bool {
        let refund = transaction.amount.minor < 0 ? source : "failed " + source
        return try ["fee " + transaction.id, transaction.id, refund].contains { try db.isNoted($0) }
    }

    private func bookFee(_ minor: Int, of record: StripeTransactionRecord) throws {
        guard record.pocket == .issuing else {
            return try checkouts.bookFee(minor, id: record.id, on: day(of: record))
        }
        guard minor != 0 else { return }
        // The books of an earlier version have charged it to the balance of the payments.
        let wasBooked = try db.countChanges("DELETE FROM provider_movements WHERE id = \("fee " + record.id)") == 1
        try ledger.post(
            Posting(
                into: .issuer(.stripe), from: wasBooked ? .stripe : .fees, signed: money(minor),
                reason: wasBooked ? .assetMove : .fee, subject: record.id, day: day(of: record)))
    }

    private func day(of record: StripeTransactionRecord) -> Day {
        context.ownTime(of: record.createdAt).day(in: zone)
    }
}

/// Finds out whether a charge, refund or dispute in Stripe's balance is a gift's, and books it either way.
struct TraceStripeTransaction: BackgroundJob {
    static let kind = "trace-stripe-transaction"
    static let isDiscardable = false

    var id: String

    func run(on stage: Stage) async throws {
        let provider = try stage.stripe.provider()
        guard let source = try await stage.read({ try untraced(in: $0.db)?.source }) else { return }
        guard let intent = try await stage.callOut({ try provider.paymentID(behind: source) }) else {
            return try await stage.write { try book(nil, in: $0) }
        }
        var payment = try await stage.callOut { try provider.payment(intent) }
        let isKnown = try await stage.read { try $0.db.providerPayment(intent) != nil }
        if payment.order == nil, !isKnown {
            payment.order = try await stage.callOut { try provider.order(ofInvoicePaidBy: intent) }
        }
        try await stage.write { [payment] in try book(payment, in: $0) }
    }

    private func book(_ payment: CheckoutPayment?, in context: WriteContext) throws {
        guard var record = try untraced(in: context.db) else { return }
        record.payment = payment?.id
        if let payment, try context.checkouts.isGift(payment) {
            try context.checkouts.book(payment)
            record.standing = try context.db.isNoted(payment.id) ? .booked : .uncleared
        } else if let payment, try mayBeMonthlyGift(payment, madeAt: record.createdAt, in: context) {
            return try context.enqueue(self, afterSeconds: 300)
        } else {
            try context.stripeBalance.leaveToOperator(&record)
        }
        try context.db.save(record)
    }

    /// Stripe makes a subscription's first invoice, which alone names the gift, a little after the payment.
    private func mayBeMonthlyGift(_ payment: CheckoutPayment, madeAt time: Timestamp, in context: WriteContext) throws
        -> Bool
    {
        guard payment.order == nil, context.environment.clock() < time.adding(seconds: 3600) else { return false }
        return try context.db.exists(
            """
            SELECT 1 FROM card_orders JOIN gifts ON id = gift_id
            WHERE gift_id > \(IDSource.prefix(at: context.now.adding(days: -2))) AND monthly IS NOT NULL
                AND paid_at IS NULL AND amount + fee = \(payment.amount.minor)
            """)
    }

    private func untraced(in db: Reading) throws -> StripeTransactionRecord? {
        try db.stripeTransactions(where: "id = \(id)").first { $0.standing == .untraced }
    }
}
