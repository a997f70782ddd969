import CollettaAPI
import Formats
import Kernel
import Rails

extension Stripe: CheckoutProvider {
    /// The names under which Stripe keeps our ids.
    static let giftKey = "colletta_gift"
    static let refundKey = "colletta_refund"
    /// Those whose outcome is known while the giver is still there. Apple Pay and Google Pay count as cards.
    private static let immediateMethods = [
        "card", "link", "paypal", "revolut_pay", "amazon_pay", "cashapp", "alipay", "wechat_pay", "bancontact", "bizum",
        "blik", "eps", "ideal", "mb_way", "mobilepay", "p24", "satispay", "swish", "twint",
    ]

    package func limits(in currency: Currency) -> (range: ClosedRange<Int>, step: Int) {
        let minimums = [
            "CZK": 1500, "PLN": 200, "DKK": 250, "SEK": 300, "NOK": 300, "HUF": 17_500, "GBP": 30, "KWD": 200,
        ]
        let step = currency.decimals == 3 ? 10 : currency.stripeDecimals < currency.decimals ? 100 : 1
        let maximum =
            Int(decimal: "99999999e-\(currency.stripeDecimals)", places: currency.decimals, cutting: true) ?? 0
        return (max(minimums[currency.description] ?? 50, step)...maximum, step)
    }

    package func start(_ request: CheckoutRequest) throws -> (id: String, secret: String) {
        let gift = request.gift.description
        let currency = request.amount.currency.description.lowercased()
        guard let units = request.amount.stripeUnits else {
            throw ServiceFailure(description: "Stripe cannot charge \(request.amount).")
        }
        var fields = [("metadata[\(Self.giftKey)]", gift)]
        if request.needsImmediateMethod {
            fields += Self.immediateMethods.map { ("allowed_payment_method_types[]", $0) }
        }
        if request.isInApp {
            fields += [("amount", units), ("currency", currency)]
        } else {
            let price = "line_items[0][price_data]"
            fields += [
                ("mode", request.isMonthly ? "subscription" : "payment"), ("submit_type", "donate"),
                ("client_reference_id", gift),
                ("success_url", request.returnLink), ("cancel_url", request.returnLink),
                ("adaptive_pricing[enabled]", "false"),
                // An account may have this on by default, and Stripe then refuses whatever is not a taxed product.
                ("managed_payments[enabled]", "false"),
                ("line_items[0][quantity]", "1"), (price + "[currency]", currency), (price + "[unit_amount]", units),
                (price + "[product_data][name]", request.title),
                (
                    (request.isMonthly ? "subscription_data" : "payment_intent_data") + "[metadata][\(Self.giftKey)]",
                    gift
                ),
            ]
            if request.isMonthly { fields.append((price + "[recurring][interval]", "month")) }
        }
        let made = try post(
            request.isInApp ? "payment_intents" : "checkout/sessions", fields, idempotencyKey: "gift-" + gift)
        let secretField = request.isInApp ? "client_secret" : "url"
        guard let secret = made[secretField]?.text else { throw Self.unreadable(secretField) }
        return (try made.stripeID(), secret)
    }

    package func close(checkout: String) throws {
        guard try get("checkout/sessions/\(checkout)")["status"] == "open" else { return }
        try post("checkout/sessions/\(checkout)/expire", [])
    }

    package func stop(subscription: String) throws {
        guard try !news(of: StripeSubject(kind: .subscription, id: subscription)).isOver else { return }
        try delete("subscriptions/\(subscription)")
    }

    package func refund(_ amount: Money, of payment: String, as id: ID<Refund>) throws -> CheckoutPayment.Refund? {
        guard let units = amount.stripeUnits else { return nil }
        let fields = [("payment_intent", payment), ("amount", units), ("metadata[\(Self.refundKey)]", id.description)]
        do {
            return try Self.refund(post("refunds", fields, idempotencyKey: "refund-\(id)"))
        } catch is Refusal {
            return nil
        }
    }
}
