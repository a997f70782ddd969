import CollettaAPI
import Formats
import Rails

extension Stripe {
    package func funds(in currency: Currency) throws -> StripeFunds {
        let balance = try get("balance")
        func sum(_ lists: JSON?...) throws -> Int? {
            let amounts = try lists.flatMap { list -> [Money] in
                guard case .array(let parts)? = list else { return [] }
                return try parts.map { try $0.stripeMoney("amount") }
            }
            let ours = amounts.filter { $0.currency == currency }
            return ours.isEmpty ? nil : ours.reduce(0) { $0 + $1.minor }
        }
        guard case .array? = balance["available"] else { throw Self.unreadable("balance") }
        let prefunding = balance["refund_and_dispute_prefunding"]
        return try StripeFunds(
            payments: sum(balance["available"], balance["pending"], prefunding?["available"], prefunding?["pending"]),
            available: sum(balance["available"], prefunding?["available"]) ?? 0,
            issuing: sum(balance["issuing"]?["available"]))
    }

    package func transactions(since time: Timestamp) throws -> [StripeTransaction] {
        try list("balance_transactions", [Self.created(after: time)]) { transaction in
            let type = transaction["type"]?.text ?? ""
            let source = transaction["source"]?.optionalStripeID
            let pockets: [String: StripePocket] = ["issuing": .issuing, "risk_reserved": .reserve]
            return try StripeTransaction(
                id: transaction.stripeID(), createdAt: transaction.stripeTime("created"),
                pocket: pockets[transaction["balance_type"]?.text ?? ""] ?? .payments,
                kind: Self.kind(ofTransaction: type, source: source), type: type.cut(toScalars: 60).oneLine,
                source: source, amount: transaction.stripeMoney("amount"), fee: transaction.stripeMoney("fee").minor,
                description: transaction["description"]?.text?.cut(toScalars: 200).oneLine.nonEmpty)
        }
    }

    package func paymentID(behind source: String) throws -> String? {
        guard let collection = Self.collection(holding: source) else { return nil }
        return try get("\(collection)/\(source)")["payment_intent"]?.optionalStripeID
    }

    package func order(ofInvoicePaidBy payment: String) throws -> ID<Gift>? {
        let query = [("payment[type]", "payment_intent"), ("payment[payment_intent]", payment)]
        let invoices = try list("invoice_payments", query) { $0["invoice"]?.optionalStripeID }
        guard let invoice = invoices.first else { return nil }
        return try get("invoices/\(invoice)")["parent"]?["subscription_details"].flatMap(Self.order)
    }

    package func paymentsWithPendingRefunds(since time: Timestamp) throws -> [String] {
        try list("refunds", [Self.created(after: time)]) { refund -> String? in
            try Self.refund(refund).isPending ? refund["payment_intent"]?.optionalStripeID : nil
        }
    }

    private static func kind(ofTransaction type: String, source: String?) -> StripeTransaction.Kind {
        switch type {
        case "charge", "payment", "payment_failure_refund", "refund", "payment_refund", "refund_failure": .payment
        // Disputes are adjustments, and so are some failed refunds.
        case "adjustment": source.flatMap(collection).map { $0 != "charges" } == true ? .payment : .other
        case "stripe_fee", "stripe_fx_fee", "tax_fee": .fee
        case "payout", "payout_cancel", "payout_failure", "topup", "topup_reversal": .transfer
        case "issuing_authorization_hold", "issuing_authorization_release", "advance", "advance_funding",
            "payment_network_reserve_hold", "payment_network_reserve_release", "payout_minimum_balance_hold",
            "payout_minimum_balance_release", "reserve_hold", "reserve_release", "reserve_transaction",
            "reserved_funds":
            .hold
        case "issuing_transaction": .cardPayment
        case "issuing_dispute", "issuing_dispute_provisional_credit", "issuing_dispute_provisional_credit_reversal":
            .cardDispute
        default: .other
        }
    }

    /// Where a charge, a refund or a dispute is read, by the start of its id.
    private static func collection(holding id: String) -> String? {
        let collections = [
            "ch": "charges", "py": "charges", "re": "refunds", "pyr": "refunds", "dp": "disputes", "du": "disputes",
            "pdp": "disputes",
        ]
        return collections[String(id.prefix { $0 != "_" })]
    }
}
