import CollettaAPI
import Giving
import Kernel
import Storage

/// Reads something at the provider, and brings the books up to what it says.
struct SyncCheckout: BackgroundJob {
    static let kind = "sync-card"
    static let isDiscardable = false
    static let queue = JobQueue.payments

    var subject: StripeSubject

    func run(on stage: Stage) async throws {
        do {
            try await sync(subject, order: nil, on: stage)
        } catch is MissingStripeObject {
            // What the books know of and the provider does not means a wrong key, which the operator must see.
            let isKnown = try await stage.read { try $0.db.providerPayment(subject.id) != nil }
            if isKnown {
                throw ServiceFailure(description: "Stripe does not know \(subject.id). Is the key of another account?")
            }
        }
    }

    private func sync(_ subject: StripeSubject, order: ID<Gift>?, on stage: Stage) async throws {
        let provider = try stage.stripe.provider()
        switch subject.kind {
        case .payment:
            let payment = try await stage.callOut { try provider.payment(subject.id) }
            try await stage.write { try $0.checkouts.book(payment, order: order) }
        case .payout:
            let amount = try await stage.callOut { try provider.payout(subject.id) }
            try await stage.write { try Self.note(payout: subject.id, of: amount, in: $0) }
        case .authorization, .transaction, .cardDispute, .card, .cardholder: break
        case .checkout, .subscription, .invoice:
            let news = try await stage.callOut { try provider.news(of: subject) }
            guard try await stage.write({ try Self.take(news, of: subject, in: $0) }) else { return }
            for next in news.next { try await sync(next, order: news.order, on: stage) }
        }
    }

    /// Returns whether it is about one of our gifts.
    private static func take(_ news: CheckoutNews, of subject: StripeSubject, in context: WriteContext) throws -> Bool {
        guard var order = try news.order.flatMap(context.db.checkoutOrder) else {
            return try context.checkouts.lostOrder(news.order) != nil
        }
        if news.isOver, subject.kind == .checkout { try context.gifts.failUnpaid(order.gift) }
        if news.isProcessing { order.isProcessing = true }
        if order.subscription == nil, let subscription = news.subscription {
            order.subscription = subscription
            // It was stopped before its id was known.
            if order.monthly == .stopped { try context.enqueue(CloseCheckout(gift: order.gift)) }
        }
        if news.isOver, subject.kind == .subscription { order.monthly = .stopped }
        try context.db.save(order)
        return true
    }

    /// It moves no money: the bank's line does, and is recognised by this.
    private static func note(payout id: String, of amount: Money?, in context: WriteContext) throws {
        let isExpected = amount?.currency == context.installation.currency
        _ = try context.db.noteOnce(id, as: .payout, minor: amount?.minor ?? 0)
        if !isExpected {
            try context.db.execute(
                "UPDATE provider_movements SET kind = \(ProviderMovement.failedPayout) WHERE id = \(id)")
        }
    }
}

/// Sends a refund to its card. It looks first whether an earlier attempt got through.
struct SendCheckoutRefund: BackgroundJob {
    static let kind = "send-card-refund"
    static let isDiscardable = false

    var refund: ID<Refund>

    func run(on stage: Stage) async throws {
        let provider = try stage.stripe.provider()
        let id = try await stage.read {
            try $0.db.providerPayment(ofGift: $0.db.refund(refund).gift.orNotFound()).orNotFound().id
        }
        let before = try await stage.callOut { try provider.payment(id) }
        let due: Money? = try await stage.write { context in
            try context.checkouts.book(before)
            return try unsent(in: context).map { context.money($0.amount) }
        }
        guard let due else { return }

        let made = try await stage.callOut { try provider.refund(due, of: id, as: refund) }
        // A refusal may be due to a dispute, which must be in the books before the giver is asked for an account.
        var after = made == nil ? try await stage.callOut { try provider.payment(id) } : before
        if let made { after.refunds.append(made) }
        try await stage.write { [after] context in
            try context.checkouts.book(after)
            if try unsent(in: context) != nil { try context.refunds.fail(refund, from: .sending) }
        }
    }

    /// One that has an IBAN has failed here before, and is going by bank.
    private func unsent(in context: WriteContext) throws -> RefundRecord? {
        guard try !context.db.isPendingAtStripe(refund) else { return nil }
        return try context.db.refunds(where: "id = \(refund) AND state = 'sending' AND iban IS NULL").first
    }
}

struct CloseCheckout: BackgroundJob {
    static let kind = "close-card-order"
    static let isDiscardable = false

    var gift: ID<Gift>

    func run(on stage: Stage) async throws {
        let provider = try stage.stripe.provider()
        let order = try await stage.read { try $0.db.checkoutOrder(gift).orNotFound() }
        if let subscription = order.subscription {
            try await stage.callOut { try provider.stop(subscription: subscription) }
        } else if let checkout = order.checkout, !order.isInApp {
            try await stage.callOut { try provider.close(checkout: checkout) }
        }
    }
}

/// Fails a gift that was never paid. One whose payment is clearing stays pending, and is read again each day.
struct ExpireCheckout: DatabaseJob {
    static let kind = "expire-card-order"
    /// A checkout page lasts a day.
    static let afterSeconds = 25 * 3600

    var gift: ID<Gift>

    func run(in context: WriteContext) throws {
        guard try context.db.gift(gift).state == .pending, let order = try context.db.checkoutOrder(gift) else {
            return
        }
        if order.isProcessing {
            try context.enqueue(self, afterSeconds: 86_400)
        } else {
            try context.gifts.failUnpaid(gift)
        }
        guard let id = order.checkout else { return }
        try context.enqueue(SyncCheckout(subject: StripeSubject(kind: order.isInApp ? .payment : .checkout, id: id)))
    }
}

/// Ends the checkout pages of a pot that has ended, some at a time.
struct CloseOpenCheckouts: DatabaseJob {
    static let kind = "close-open-checkouts"

    var pot: ID<Pot>
    var after: ID<Gift>?

    private static let batch = 50

    func run(in context: WriteContext) throws {
        let gifts: [ID<Gift>] = try context.db.values(
            """
            SELECT gift_id FROM gifts JOIN card_orders ON gift_id = id
            WHERE gifts.pot_id = \(pot) AND position IS NULL AND state = 'pending' AND id > \(after?.description ?? "")
                AND monthly IS NULL AND checkout_id IS NOT NULL AND is_in_app = 0 AND is_processing = 0
            ORDER BY gift_id LIMIT \(Self.batch)
            """)
        for gift in gifts { try context.enqueue(CloseCheckout(gift: gift)) }
        if gifts.count == Self.batch { try context.enqueue(CloseOpenCheckouts(pot: pot, after: gifts.last)) }
    }
}

/// Stops the monthly gifts to a campaign that has ended, some at a time.
package struct StopMonthlyGifts: DatabaseJob {
    package static let kind = "stop-monthly-gifts"

    var pot: ID<Pot>

    private static let batch = 50

    package func run(in context: WriteContext) throws {
        let orders = try context.db.checkoutOrders(where: "pot_id = \(pot) AND monthly = 'active' LIMIT \(Self.batch)")
        for var order in orders { try context.checkouts.close(&order) }
        if orders.count == Self.batch { try context.enqueue(self) }
    }
}

extension StripeCalls {
    func provider() throws -> any CheckoutProvider {
        guard let provider = stage.environment.checkout else {
            throw ServiceFailure(description: "Stripe is not set up.")
        }
        return provider
    }
}
