import CollettaAPI
import Formats
import Foundation
import Kernel
import Rails

extension Stripe {
    package var hasWebhook: Bool { webhookSecret != nil }

    package func event(signed body: Data, signature: String) throws -> StripeEvent {
        guard let webhookSecret else { throw Problem.notFound }
        try WebhookSignature.check(signature, of: body, secret: webhookSecret)
        guard let event = try? Self.event(JSON(parsing: body)) else { throw Problem.unreadableRequest }
        return event
    }

    package func events(since time: Timestamp) throws -> [StripeEvent] {
        try list("events", [Self.created(after: time)], Self.event)
    }

    private static func event(_ event: JSON) throws -> StripeEvent {
        let type = event["type"]?.text ?? ""
        let object = event["data"]?["object"]
        let places: [(prefix: String, kind: StripeSubject.Kind, field: String)] = [
            ("checkout.session.", .checkout, "id"), ("payment_intent.succeeded", .payment, "id"),
            ("payment_intent.canceled", .payment, "id"), ("payment_intent.processing", .payment, "id"),
            ("payment_intent.payment_failed", .payment, "id"),
            ("charge.", .payment, "payment_intent"), ("refund.", .payment, "payment_intent"),
            ("invoice.paid", .invoice, "id"),
            ("invoice.payment_succeeded", .invoice, "id"), ("customer.subscription.", .subscription, "id"),
            ("payout.", .payout, "id"), ("issuing_authorization.created", .authorization, "id"),
            ("issuing_authorization.updated", .authorization, "id"),
            ("issuing_transaction.", .transaction, "id"), ("issuing_dispute.", .cardDispute, "id"),
            ("issuing_card.updated", .card, "id"), ("issuing_cardholder.updated", .cardholder, "id"),
        ]
        let subject = places.first { type.hasPrefix($0.prefix) }.flatMap { place in
            object?[place.field]?.optionalStripeID.map { StripeSubject(kind: place.kind, id: $0) }
        }
        return try StripeEvent(id: event.stripeID(), createdAt: event.stripeTime("created"), subject: subject)
    }
}
