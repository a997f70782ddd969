import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Storage

/// Posts what is due: one delivery at a time to each webhook, and the webhooks side by side.
struct WebhookDelivering {
    let stage: Stage

    private static let timeoutSeconds = 15
    /// Longer than one try. It runs out by itself if this process dies.
    private static let leaseSeconds = 30

    private struct Errand: Sendable {
        var delivery: DeliveryRecord
        var url: String
        var secret: Data
        var event: WebhookEvent
        var hadFailed: Bool
    }

    func deliverWhatIsDue() async throws {
        let due: [ID<Webhook>] = try await stage.read { context in
            try context.db.values(
                """
                SELECT id FROM webhooks WHERE leased_until <= \(context.now) AND resting_until <= \(context.now)
                AND \(WebhookRecord.isRunning)
                AND EXISTS (SELECT 1 FROM webhook_deliveries WHERE webhook_id = webhooks.id AND due_at <= \(context.now))
                """)
        }
        await withDiscardingTaskGroup { group in
            for webhook in due {
                group.addTask {
                    do {
                        try await serve(webhook)
                    } catch is CancellationError {
                        // The server is stopping. The lease runs out, and the event is sent again.
                    } catch {
                        stage.environment.log(
                            .error, "webhook cannot be served", ["webhook": "\(webhook)", "error": "\(error)"])
                    }
                }
            }
        }
    }

    private func serve(_ webhook: ID<Webhook>) async throws {
        var lease = try await stage.write { try extend(leaseOf: webhook, heldUntil: nil, in: $0) }
        while let end = lease, let errand = try await nextErrand(for: webhook) {
            try Task.checkCancellation()
            let answer = try await post(errand)
            lease = try await stage.write { context in
                try record(answer, to: errand, in: context)
                return try extend(leaseOf: webhook, heldUntil: end, in: context)
            }
            if answer.restSeconds(hadFailed: errand.hadFailed) > 0 { break }
        }
        guard let end = lease else { return }
        try await stage.write {
            try $0.db.execute("UPDATE webhooks SET leased_until = 0 WHERE id = \(webhook) AND leased_until = \(end)")
        }
    }

    /// Takes a lease that is free, or renews one's own. Returns its end, or nil if another run or server has it.
    private func extend(leaseOf webhook: ID<Webhook>, heldUntil old: Timestamp?, in context: WriteContext) throws
        -> Timestamp?
    {
        let end = context.now.adding(seconds: Self.leaseSeconds)
        let isOurs: SQL = old.map { "leased_until = \($0)" } ?? "leased_until <= \(context.now)"
        let count = try context.db.countChanges(
            "UPDATE webhooks SET leased_until = \(end) WHERE id = \(webhook) AND \(isOurs)")
        return count == 1 ? end : nil
    }

    private func nextErrand(for id: ID<Webhook>) async throws -> Errand? {
        try await stage.read { context in
            guard let webhook = try context.webhooks.running(id), let delivery = try context.deliveries.nextDue(for: id)
            else { return nil }
            let secret = try webhook.sealedSecret.flatMap(context.environment.secretKey.open).orNotFound()
            let event = try context.outsideEvents.presented(context.deliveries.event(of: delivery))
            return Errand(
                delivery: delivery, url: webhook.url, secret: secret, event: event, hadFailed: webhook.isFailing)
        }
    }

    /// The signature bears the real time, which the receiver checks and a sandbox's clock does not move.
    private func post(_ errand: Errand) async throws -> PostAnswer {
        let body = try JSON.data(encoding: errand.event)
        let seconds = Int(Date().timeIntervalSince1970)
        let signed = Data("\(errand.event.id).\(seconds).".utf8) + body
        let headers = [
            "Content-Type": "application/json",
            "webhook-id": errand.event.id.description,
            "webhook-timestamp": String(seconds),
            "webhook-signature": "v1," + hmacSHA256(signed, key: errand.secret).base64EncodedString(),
        ]
        let sender = stage.environment.webhookSender
        return try await stage.callOutAlone {
            sender.post(body, to: errand.url, headers: headers, timeoutSeconds: Self.timeoutSeconds)
        }
    }

    private func record(_ answer: PostAnswer, to errand: Errand, in context: WriteContext) throws {
        let tried = errand.delivery
        // Meanwhile it may have been removed, or resent, which then still stands.
        let stored: [DeliveryRecord] = try context.db.records(
            where: "webhook_id = \(tried.webhook) AND event_number = \(tried.eventNumber)")
        var delivery = tried
        delivery.take(answer, at: context.now)
        if stored == [tried] { try context.db.save(delivery) }

        let restEnd = context.now.adding(seconds: answer.restSeconds(hadFailed: errand.hadFailed))
        try context.db.execute(
            "UPDATE webhooks SET is_failing = \(!delivery.isDelivered), resting_until = \(restEnd) WHERE id = \(tried.webhook)"
        )
    }
}
