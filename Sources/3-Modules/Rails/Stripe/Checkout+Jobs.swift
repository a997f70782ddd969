import CollettaAPI
import Giving
import Kernel
import Runtime
import Storage

/// Reads something at the provider, and brings the books up to what it says.
struct SyncCheckout: BackgroundJob {
    static let kind = "sync-card"
    static let isDiscardable = false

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
        case .authorization, .transaction: break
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
        try context.db.refunds(where: "id = \(refund) AND state = 'sending' AND iban IS NULL").first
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

struct ExpireCheckout: DatabaseJob {
    static let kind = "expire-card-order"
    /// A checkout page lasts a day.
    static let afterSeconds = 25 * 3600

    var gift: ID<Gift>

    func run(in context: WriteContext) throws {
        guard try context.db.gift(gift).state == .pending, let order = try context.db.checkoutOrder(gift) else {
            return
        }
        try context.gifts.failUnpaid(gift)
        guard let id = order.checkout else { return }
        try context.enqueue(SyncCheckout(subject: StripeSubject(kind: order.isInApp ? .payment : .checkout, id: id)))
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
    /// Catches up on events whose webhooks never came. The position is the time of the newest, by the provider's clock.
    func poll(_ poll: Poll) async throws -> String? {
        let provider = try provider()
        let start = try await stage.read { context in
            let first: Timestamp? = try context.db.value(
                "SELECT created_at FROM gifts WHERE id = (SELECT MIN(gift_id) FROM card_orders WHERE is_play = 0)")
            let earliest = try [first, context.db.firstLostMoment()].compactMap { $0 }.min()
            return poll.position.flatMap(Timestamp.init)
                ?? (earliest ?? context.now).adding(seconds: -context.installation.clockOffsetSeconds)
        }
        // An event may show in the list a little after its time.
        let since = start.adding(seconds: -600)
        let events = try await stage.callOut { try provider.events(since: since) }
        for offset in stride(from: 0, to: events.count, by: 200) {
            try await stage.write {
                for event in events.reversed().dropFirst(offset).prefix(200) { try $0.checkouts.follow(event) }
            }
        }
        for fee in try await stage.callOut({ try provider.ownFees(since: since) }) {
            try await stage.write { context in
                guard fee.amount.currency == context.installation.currency else {
                    return context.environment.log(.warning, "a fee in another currency was not booked", ["id": fee.id])
                }
                try context.checkouts.bookFee(fee.amount.minor, id: fee.id)
            }
        }
        return events.map(\.createdAt).reduce(start, max).description
    }

    fileprivate func provider() throws -> any CheckoutProvider {
        guard let provider = stage.environment.checkout else {
            throw ServiceFailure(description: "Stripe is not set up.")
        }
        return provider
    }
}
