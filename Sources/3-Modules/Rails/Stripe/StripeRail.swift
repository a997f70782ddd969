import CollettaAPI
import Foundation
import Giving
import Kernel
import Ledger
import Storage

/// Gifts by card. A sandbox that has no key for Stripe plays it.
package struct StripeRail: Rail {
    package let name = "stripe"
    package let method = GiveToPot.Method.card

    /// A SEPA debit takes up to 14 business days.
    private static let longestClearingDays = 30

    package func isOffered(in context: Context<some Reading>) -> Bool {
        context.environment.checkout != nil || context.installation.isSandbox
    }

    package func start(
        _ gift: inout GiftRecord, to pot: inout PotRecord, as request: GiveToPot, in context: WriteContext
    ) throws {
        try context.checkouts.order(gift, as: request, to: pot)
    }

    package func finishStarting(_ gift: Gift, on stage: Stage) async throws {
        try await stage.stripe.startCheckout(of: gift)
    }

    package func cancel(_ gift: GiftRecord, in context: WriteContext) throws {
        guard var order = try context.db.checkoutOrder(gift.id) else { return }
        if order.isProcessing, gift.state == .pending {
            throw Problem(.wrongState, "The payment for this gift is already on its way.")
        }
        try context.checkouts.close(&order)
    }

    package func present(_ gift: GiftRecord, as shown: inout Gift, in context: Context<some Reading>) throws {
        shown.card = try context.checkouts.presented(of: gift)
    }

    package func pending(for pot: PotRecord, dueBy deadline: Timestamp, in context: Context<some Reading>) throws
        -> PendingPayments?
    {
        guard try context.db.hasPendingGift(to: pot.id, on: name) else { return nil }
        // A connection that is paused or lost says nothing about what was paid meanwhile.
        guard try context.environment.checkout != nil || context.db.hasUnpaidOrder(for: pot.id) else { return nil }
        if context.now < deadline.adding(days: Self.longestClearingDays), try context.db.hasProcessingOrder(for: pot.id)
        {
            return .clearing
        }
        let isUpToDate =
            try context.polls.hasPolled(name, since: deadline) && !context.db.hasJob(kind: SyncCheckout.kind)
        return isUpToDate ? nil : .atProvider
    }

    package func refundWay(of gift: GiftRecord, in context: Context<some Reading>) throws -> RefundWay {
        if try context.db.checkoutOrder(gift.order)?.isPlay == true { return .into(.playMoney) }
        // It was paid into a former account, which has since paid everything out to the bank.
        if let movedAt = try context.db.stripeAccount().movedAt, gift.createdAt < movedAt { return .toGiver }
        return .throughRail(step: context.environment.checkout?.limits(in: context.installation.currency).step ?? 1)
    }

    package func send(_ refund: RefundRecord, in context: WriteContext) throws {
        try context.enqueue(SendCheckoutRefund(refund: refund.id))
    }

    package func polling(in environment: Environment) -> Polling? {
        environment.checkout == nil ? nil : Polling(name: name, everySeconds: 60)
    }

    package func isPollDue(after last: LastPoll, in context: Context<some Reading>) throws -> Bool {
        try context.checkouts.isPollDue(after: last)
    }

    package func poll(_ poll: Poll, on stage: Stage) async throws -> String? {
        try await stage.stripe.poll(poll)
    }
}

extension Account {
    package static let stripe = Account.provider("stripe")
}

extension Module {
    package static let stripe = Module(
        sweeps: [Sweep(expiring: "provider_events", key: "id")],
        invariants: Invariant.ofStripe,
        memberData: MemberData(erase: { try $1.checkouts.stopMonthlyGifts(by: $0.id) }),
        parts: [
            .rail(StripeRail()),
            .reaction(to: GiftAdopted.self) {
                try $1.db.execute("UPDATE card_orders SET giver_id = \($0.giver) WHERE gift_id = \($0.gift)")
            },
            .reaction(to: PotEnded.self) { try StopMonthlyGifts(pot: $0.pot).run(in: $1) },
            .reaction(to: PotEnded.self) { try CloseOpenCheckouts(pot: $0.pot).run(in: $1) },
        ])
}
