import CollettaAPI
import Kernel
import Storage

extension ListWebhookDeliveries: StagedQuery {
    package func run(on stage: Stage) async throws -> Page<WebhookDelivery> {
        try await stage.events.read { context in
            let webhook = try context.webhooks.find(id)
            let window = try window()
            let before = try window.numberCursor().sql { "AND event_number < \($0)" }
            let log: [DeliveryRecord] = try context.db.records(
                where: "webhook_id = \(webhook.id) \(before) ORDER BY event_number DESC \(window.limit)")
            return try window.page(log, key: \.eventNumber, item: context.deliveries.presented)
        }
    }
}

extension ResendWebhookEvents: Command {
    package var clearance: Clearance { .none(because: "It only sends again what was approved for this address.") }

    package func run(in context: WriteContext) throws -> Done {
        let webhook = try context.webhooks.find(id)
        let chosen: SQL? = event.map { "event_number = (SELECT number FROM outside_events WHERE id = \($0))" }
        let count = try context.deliveries.restart(for: webhook.id, where: chosen ?? "is_delivered = 0")
        guard count > 0 || event == nil else { throw Problem.notFound }
        return Done()
    }
}

extension TestWebhook: Command {
    package var clearance: Clearance { .none(because: "It tells nothing.") }

    package func run(in context: WriteContext) throws -> Done {
        let webhook = try context.webhooks.find(id)
        let event = try context.outsideEvents.store(.test, about: webhook.id)
        try context.deliveries.queue(event, for: webhook.id)
        try context.webhooks.endRest(of: id)
        return Done()
    }
}
