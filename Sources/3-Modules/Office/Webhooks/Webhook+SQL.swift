import CollettaAPI
import Foundation
import Identity
import Kernel
import Storage

struct WebhookRecord: Sendable {
    var id: ID<Webhook>
    var owner: ID<Member>
    var url: String
    var kinds: [EventKind]
    /// Absent once the server's key has been replaced.
    var sealedSecret: Data?
    var isPaused = false
    var isFailing = false
    var createdAt: Timestamp

    private var kindsColumn: JSONColumn<[EventKind]> {
        get { JSONColumn(kinds) }
        set { kinds = newValue.value }
    }
}

extension WebhookRecord: Record {
    static let table = Table<Self>(
        "webhooks",
        blank: WebhookRecord(id: .blank, owner: .blank, url: "", kinds: [], createdAt: .blank),
        [
            .key("id", \.id),
            .changing("owner_id", \.owner),
            .fixed("url", \.url),
            .fixed("kinds", \.kindsColumn),
            .changing("sealed_secret", \.sealedSecret),
            .changing("is_paused", \.isPaused),
            .changing("is_failing", \.isFailing),
            .fixed("created_at", \.createdAt),
            .initially("leased_until") { $0.createdAt },
        ])

    /// The condition under which one is sent anything. It tells no more than its owner may see, and so stops with them.
    static var isRunning: SQL {
        """
        is_paused = 0 AND sealed_secret IS NOT NULL AND EXISTS (SELECT 1 FROM members
            WHERE members.id = owner_id AND role = 'operator' AND is_suspended = 0 AND is_deleted = 0)
        """
    }
}

struct Webhooks<DB: Reading>: Owner {
    let context: Context<DB>

    func all() throws -> [WebhookRecord] {
        try all(where: .remembered("1 = 1"))
    }

    func find(_ id: ID<Webhook>) throws -> WebhookRecord {
        try all(where: "id = \(id)").first.orNotFound()
    }

    func running(_ id: ID<Webhook>) throws -> WebhookRecord? {
        try all(where: "id = \(id) AND \(WebhookRecord.isRunning)").first
    }

    func presented(_ webhook: WebhookRecord) throws -> Webhook {
        try Webhook(
            id: webhook.id, url: webhook.url, events: webhook.kinds, state: state(of: webhook),
            owner: db.person(webhook.owner), createdAt: webhook.createdAt)
    }

    private func all(where condition: SQL) throws -> [WebhookRecord] {
        try db.records(where: "\(condition) ORDER BY id")
    }

    private func state(of webhook: WebhookRecord) throws -> Webhook.State {
        guard webhook.sealedSecret != nil else { return .needsSecret }
        guard try running(webhook.id) != nil else { return .paused }
        return webhook.isFailing ? .failing : .active
    }
}

extension Webhooks where DB == Writing {
    /// For an operator who has mended the receiver.
    func endRest(of id: ID<Webhook>) throws {
        try db.execute("UPDATE webhooks SET resting_until = 0 WHERE id = \(id)")
    }

    /// Saves it under a new secret. This is the one reply that holds that.
    func saveWithNewSecret(_ webhook: WebhookRecord) throws -> Webhook {
        let secret = Data(environment.randomness.bytes(32))
        var webhook = webhook
        webhook.sealedSecret = environment.secretKey.seal(secret)
        try db.save(webhook)
        var shown = try presented(webhook)
        shown.secret = "whsec_" + secret.base64EncodedString()
        return shown
    }
}

extension [Part] {
    static let webhooks: [Part] = [
        Part(Worker("webhooks") { try await WebhookDelivering(stage: $0).deliverWhatIsDue() }),
        // One may have been removed since the backup, and a copy that is only being tried must call nobody.
        .reaction(to: Restored.self) { _, context in try context.db.execute("UPDATE webhooks SET is_paused = 1") },
        .reaction(to: ClockWentBack.self) { _, context in
            try context.endAtNow("leased_until", in: "webhooks")
            try context.endAtNow("resting_until", in: "webhooks")
            try context.endAtNow("due_at", in: "webhook_deliveries")
        },
        // Whoever had the account may have added it.
        .reaction(to: AccessReset.self) { event, context in
            try context.db.execute("UPDATE webhooks SET is_paused = 1 WHERE owner_id = \(event.member)")
        },
        .reaction(to: KeyReplaced.self) { _, context in
            try context.db.execute("UPDATE webhooks SET sealed_secret = NULL")
        },
    ]
}
