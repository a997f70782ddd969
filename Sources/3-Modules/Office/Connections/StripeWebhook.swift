import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Runtime
import Storage

private let stripeEvents = [
    "checkout.session.completed", "checkout.session.expired", "checkout.session.async_payment_succeeded",
    "checkout.session.async_payment_failed",
    "payment_intent.succeeded", "payment_intent.processing", "payment_intent.payment_failed", "payment_intent.canceled",
    "charge.updated",
    "refund.created", "refund.updated", "refund.failed",
    "charge.dispute.funds_withdrawn", "charge.dispute.funds_reinstated",
    "invoice.paid", "customer.subscription.updated", "customer.subscription.deleted",
    "payout.created", "payout.paid", "payout.failed", "payout.canceled",
    "issuing_authorization.created", "issuing_authorization.updated", "issuing_transaction.created",
    "issuing_transaction.updated", "issuing_dispute.funds_reinstated", "issuing_dispute.funds_rescinded",
    "issuing_card.updated", "issuing_cardholder.updated",
]

extension ServiceConnections {
    /// Nil once a signing secret is known.
    func missingWebhook() throws -> StripeConnection.Endpoint? {
        guard let stored = try stored(StripeSettings.self, of: .stripe), stored.webhookSecret == nil,
            environment.connector?.onServer.stripeWebhookSecret == nil
        else { return nil }
        return StripeConnection.Endpoint(
            url: environment.publicURL + ReceiveStripeEvent.route.path, events: stripeEvents)
    }
}

extension Stage {
    /// If the key may not do that, the back office shows what to enter at Stripe, and the poll finds gifts meanwhile.
    func addStripeWebhookIfMissing() async throws {
        let missing = try await read { context -> (StripeConnection.Endpoint, Data)? in
            guard let endpoint = try context.connections.missingWebhook(),
                let sealed = try context.connections.find(.stripe)?.sealed
            else { return nil }
            return (endpoint, sealed)
        }
        guard let (endpoint, sealed) = missing, let connector = environment.connector,
            var settings = try environment.unseal(StripeSettings.self, from: sealed)
        else { return }
        let key = settings.key
        let attempt = environment.secretKey.fingerprint(sealed).base64URL
        do {
            settings.webhookSecret = try await callOut {
                try connector.addStripeWebhook(endpoint, key: key, attempt: attempt)
            }
        } catch let error where !(error is CancellationError) {
            return environment.log(.warning, "stripe made no webhook", ["error": "\(error)"])
        }
        let resealed = try environment.seal(settings)
        try await write { context in
            try context.db.execute("UPDATE connections SET sealed = \(resealed) WHERE sealed = \(sealed)")
        }
    }
}
