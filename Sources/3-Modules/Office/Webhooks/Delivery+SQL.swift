import CollettaAPI
import Kernel
import Storage

struct DeliveryRecord: Sendable, Equatable {
    var webhook: ID<Webhook>
    var eventNumber: Int
    /// From when its week of tries counts.
    var queuedAt: Timestamp
    /// Absent once it is delivered or given up.
    var dueAt: Timestamp?
    var attempts = 0
    var attemptedAt: Timestamp?
    var status: Int?
    var error: String?
    var isDelivered = false
}

extension DeliveryRecord: Record {
    static let table = Table<Self>(
        "webhook_deliveries",
        blank: DeliveryRecord(webhook: .blank, eventNumber: 0, queuedAt: .blank),
        [
            .key("webhook_id", \.webhook),
            .key("event_number", \.eventNumber),
            .changing("queued_at", \.queuedAt),
            .changing("due_at", \.dueAt),
            .changing("attempts", \.attempts),
            .changing("attempted_at", \.attemptedAt),
            .changing("status", \.status),
            .changing("error", \.error),
            .changing("is_delivered", \.isDelivered),
        ])
}

struct Deliveries<DB: Reading>: Owner {
    let context: Context<DB>

    func nextDue(for webhook: ID<Webhook>) throws -> DeliveryRecord? {
        let due: [DeliveryRecord] = try db.records(
            where: "webhook_id = \(webhook) AND due_at <= \(now) ORDER BY due_at, event_number LIMIT 1")
        return due.first
    }

    func event(of delivery: DeliveryRecord) throws -> OutsideEventRecord {
        let events: [OutsideEventRecord] = try db.records(where: "number = \(delivery.eventNumber)")
        return try events.first.orNotFound()
    }

    func presented(_ delivery: DeliveryRecord) throws -> WebhookDelivery {
        let event = try event(of: delivery)
        let state: WebhookDelivery.State =
            delivery.isDelivered ? .delivered : delivery.dueAt == nil ? .failed : .waiting
        return WebhookDelivery(
            event: event.id, type: event.kind, timestamp: event.at, amount: event.minor.map(money), state: state,
            attempts: delivery.attempts,
            lastAttemptAt: delivery.attemptedAt, nextAttemptAt: delivery.dueAt, status: delivery.status,
            error: delivery.error)
    }
}

extension Deliveries where DB == Writing {
    /// Makes them due now, each with its whole week of tries. Returns how many there are.
    @discardableResult
    func restart(for webhook: ID<Webhook>, where condition: SQL) throws -> Int {
        try webhooks.endRest(of: webhook)
        return try db.countChanges(
            """
            UPDATE webhook_deliveries SET due_at = \(now), attempts = 0, is_delivered = 0
            WHERE webhook_id = \(webhook) AND \(condition)
            """)
    }

    func queue(_ event: OutsideEventRecord, for webhook: ID<Webhook>) throws {
        try db.save(DeliveryRecord(webhook: webhook, eventNumber: event.number, queuedAt: now, dueAt: now))
    }
}
