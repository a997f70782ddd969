import CollettaAPI
import Formats
import Foundation
import Kernel
import Spending

extension Stripe: CardIssuing {
    package func request(signed body: Data, signature: String) throws -> IssuerMessage {
        guard let issuingSecret else { throw Problem.notFound }
        try WebhookSignature.check(signature, of: body, secret: issuingSecret)
        // An increment asks again under the same authorization, so only the event's id tells a repeat.
        guard let event = try? JSON(parsing: body), event["type"] == "issuing_authorization.request",
            let object = event["data"]?["object"],
            let asked = object["pending_request"],
            let message = try? Self.message(event.stripeID(), .request, about: object, amounts: asked)
        else { throw Problem.unreadableRequest }

        return message
    }

    package func authorization(_ id: String) throws -> (state: IssuerMessage, transactions: [IssuedTransaction]) {
        let object = try get("issuing/authorizations/\(id)")
        var state = try Self.message(id, .advice, about: object, amounts: object)
        let isPending = object["status"] == "pending"
        if !isPending || object["approved"] != .bool(true) || state.amount?.minor == 0 {
            state.type = isPending && object["approved"] != .bool(true) ? .request : .expiry
        }
        if state.type == .expiry, state.amount?.minor == 0 { state.amount = nil }
        guard case .array(let transactions)? = object["transactions"] else { return (state, []) }
        return (state, try transactions.compactMap(Self.transaction))
    }

    package func transaction(_ id: String) throws -> IssuedTransaction? {
        try Self.transaction(get("issuing/transactions/\(id)"))
    }

    package func dispute(_ id: String) throws -> (transaction: String, credits: [IssuerMessage]) {
        let dispute = try get(
            "issuing/disputes/\(id)", [("expand[]", "transaction"), ("expand[]", "balance_transactions")])
        guard let disputed = dispute["transaction"] else { throw Self.unreadable("transaction") }
        let transaction = try disputed.stripeID()
        guard case .array(let movements)? = dispute["balance_transactions"] else { return (transaction, []) }
        let credits = try movements.compactMap { movement -> IssuerMessage? in
            let minor = try movement.stripeMoney("amount").minor
            guard minor != 0 else { return nil }
            let kind: IssuerMessage.Kind = minor > 0 ? .refund : .refundReversal
            var message = try Self.message(movement.stripeID(), kind, about: disputed, amounts: movement)
            message.authorization = disputed["authorization"]?.optionalStripeID ?? transaction
            return message
        }
        return (transaction, credits.sorted { $0.type == .refund && $1.type != .refund })
    }

    /// Its amount is below zero when money leaves.
    private static func transaction(_ object: JSON) throws -> IssuedTransaction? {
        let minor = try object.stripeMoney("amount").minor
        guard minor != 0 else { return nil }
        let kind: IssuerMessage.Kind = minor > 0 ? .refund : object["type"] == "capture" ? .capture : .refundReversal
        var message = try message(object.stripeID(), kind, about: object, amounts: object)
        message.authorization = object["authorization"]?.optionalStripeID
        message.isFinal = false
        return try IssuedTransaction(message: message, createdAt: object.stripeTime("created"))
    }

    private static func message(_ id: String, _ kind: IssuerMessage.Kind, about object: JSON, amounts: JSON) throws
        -> IssuerMessage
    {
        guard let card = object["card"]?.optionalStripeID else { throw unreadable("card") }
        func size(_ amount: Money) -> Money { Money(minor: abs(amount.minor), currency: amount.currency) }
        let foreign: JSON = [
            "amount": amounts["merchant_amount"] ?? .null, "currency": amounts["merchant_currency"] ?? .null,
        ]
        let merchant = object["merchant_data"]
        let amount = size(try amounts.stripeMoney("amount"))
        // Stripe has no method for a cash machine, and does not mark a recurring payment.
        let channels: [String: CardAuthorization.Channel] = [
            "online": .online, "contactless": .contactless, "chip": .inStore, "swipe": .inStore,
        ]
        let method = object["authorization_method"]?.text
        let isCash = merchant?["category_code"] == "6011"
        return IssuerMessage(
            id: id, type: kind, card: card, authorization: try object.stripeID(), amount: amount,
            merchantAmount: (try? foreign.stripeMoney("amount")).flatMap {
                $0.currency == amount.currency ? nil : size($0)
            },
            channel: isCash
                ? .atm : method.map { channels[$0] ?? (object["card_presence"] == "present" ? .inStore : .online) },
            merchant: .init(
                name: merchant?["name"]?.text, id: merchant?["network_id"]?.text, mcc: merchant?["category_code"]?.text,
                country: merchant?["country"]?.text))
    }
}
