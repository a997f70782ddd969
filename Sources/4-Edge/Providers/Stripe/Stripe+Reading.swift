import CollettaAPI
import Formats
import Rails

extension Stripe {
    package func payment(_ id: String) throws -> CheckoutPayment {
        let intent = try get("payment_intents/\(id)", [("expand[]", "latest_charge.balance_transaction")])
        var payment = CheckoutPayment(
            id: id, order: Self.order(in: intent), amount: try intent.stripeMoney("amount"),
            isCancelled: intent["status"] == "canceled")
        payment.isProcessing = intent["status"] == "processing"
        payment.isDeclined =
            intent["status"] == "requires_payment_method" && intent["last_payment_error"]?["type"] != nil
        guard intent["status"] == "succeeded" else { return payment }

        if intent["amount_received"]?.text != nil { payment.amount = try intent.stripeMoney("amount_received") }
        let charge = intent["latest_charge"]
        payment.paidAt = try (try? charge?.stripeTime("created")) ?? intent.stripeTime("created")
        if let transaction = charge?["balance_transaction"], transaction["id"] != nil {
            payment.charge = try Self.movement(transaction, of: payment.amount)
        }
        payment.refunds = try list("refunds", [("payment_intent", id)], Self.refund).reversed()
        do {
            payment.disputes = try list("disputes", [("payment_intent", id)]) { $0 }.flatMap {
                dispute -> [CheckoutPayment.Movement] in
                guard case .array(let transactions)? = dispute["balance_transactions"] else { return [] }
                return try transactions.map { try Self.movement($0, of: dispute.stripeMoney("amount")) }
            }
        } catch let refusal as Refusal where refusal.status == 404 {
            // Stripe itself always has this list. Servers that imitate it for development may not.
        }
        return payment
    }

    package func news(of subject: StripeSubject) throws -> CheckoutNews {
        func next(_ kind: StripeSubject.Kind, _ field: JSON?) -> [StripeSubject] {
            field?.optionalStripeID.map { [StripeSubject(kind: kind, id: $0)] } ?? []
        }
        switch subject.kind {
        case .checkout:
            let session = try get("checkout/sessions/\(subject.id)")
            var news = CheckoutNews(
                order: Self.order(in: session), isOver: session["status"] == "expired",
                subscription: session["subscription"]?.optionalStripeID,
                next: next(.payment, session["payment_intent"]) + next(.subscription, session["subscription"]))
            news.isProcessing = session["status"] == "complete" && session["payment_status"] == "unpaid"
            return news
        case .subscription:
            let subscription = try get("subscriptions/\(subject.id)")
            return CheckoutNews(
                order: Self.order(in: subscription),
                isOver: ["canceled", "incomplete_expired"].contains(subscription["status"]),
                subscription: subject.id, next: next(.invoice, subscription["latest_invoice"]))
        case .invoice:
            let details = try get("invoices/\(subject.id)")["parent"]?["subscription_details"]
            guard let order = details.flatMap(Self.order) else { return CheckoutNews() }
            let payments = try list("invoice_payments", [("invoice", subject.id)]) {
                next(.payment, $0["payment"]?["payment_intent"]).first
            }
            return CheckoutNews(order: order, subscription: details?["subscription"]?.optionalStripeID, next: payments)
        case .payment, .payout, .authorization, .transaction, .cardDispute, .card, .cardholder: return CheckoutNews()
        }
    }

    package func payout(_ id: String) throws -> Money? {
        let payout = try get("payouts/\(id)")
        return ["failed", "canceled"].contains(payout["status"]) ? nil : try payout.stripeMoney("amount")
    }

    static func refund(_ refund: JSON) throws -> CheckoutPayment.Refund {
        let state: CheckoutPayment.Refund.State =
            switch refund["status"]?.text ?? "" {
            case "succeeded": .succeeded
            case "failed", "canceled": .failed
            default: refund["pending_reason"] == "insufficient_funds" ? .lacksFunds : .pending
            }
        return try CheckoutPayment.Refund(
            id: refund.stripeID(), ours: refund["metadata"]?[refundKey]?.text.map(ID.init),
            minor: refund.stripeMoney("amount").minor, state: state)
    }

    static func order(in object: JSON) -> ID<Gift>? {
        object["metadata"]?[giftKey]?.text.map(ID.init)
    }

    /// Where Stripe settles in another currency, the transaction counts as the amount that it is about, and its fee
    /// in proportion.
    private static func movement(_ transaction: JSON, of subject: Money) throws -> CheckoutPayment.Movement {
        let id = try transaction.stripeID()
        let amount = try transaction.stripeMoney("amount")
        let fee = try transaction.stripeMoney("fee")
        guard amount.currency != subject.currency else {
            return CheckoutPayment.Movement(id: id, minor: amount.minor, fee: fee.minor)
        }
        let share = amount.minor == 0 ? 0 : Int128(fee.minor) * Int128(subject.minor) / Int128(abs(amount.minor))
        return CheckoutPayment.Movement(id: id, minor: subject.minor * amount.minor.signum(), fee: Int(clamping: share))
    }
}
