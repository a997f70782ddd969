import CollettaAPI
import Formats
import Foundation
import Identity
import Kernel
import Storage

extension CreateWebhook: Command {
    /// Each may hold a thread while its receiver hangs.
    private static let limit = 10

    package var clearance: Clearance { .office(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try ApprovalRequest(webhook: Message("Add a webhook"), url: address(in: context).text, kinds: kinds())
            .withSecretResult
    }

    package func run(in context: WriteContext) throws -> Webhook {
        let address = try address(in: context)
        let kinds = try kinds()
        guard try context.webhooks.all().count < Self.limit else {
            throw Problem(.wrongState, "A site can have at most \(Self.limit) webhooks. Remove one first.")
        }
        // The path is often a secret of the receiver's, and auditors read the log.
        let host = URL(string: address.text)?.host() ?? ""
        context.auditedInput = try JSON.text(encoding: CreateWebhook(url: host, events: kinds))
        try tellOperators(of: host, in: context)
        let webhook = WebhookRecord(
            id: context.newID(), owner: try context.member().id, url: address.text, kinds: kinds, createdAt: context.now
        )
        return try context.webhooks.saveWithNewSecret(webhook)
    }

    private func tellOperators(of host: String, in context: WriteContext) throws {
        let news = Message(
            "\(try context.member().person.name) added a webhook that tells \(host) what happens on the site.")
        for id in try context.db.operators() {
            try context.mail.send(
                Letter(subject: Message("A webhook was added"), paragraphs: [news]), to: context.members.find(id))
        }
    }

    private func address(in context: WriteContext) throws -> WebAddress {
        guard let address = WebAddress(url.trimmingCharacters(in: .whitespacesAndNewlines)) else {
            throw Problem.invalid("url", "Enter an address that starts with https://.")
        }
        try context.environment.webhookSender.requireFitForPosting(address, field: "url")
        return address
    }

    private func kinds() throws -> [EventKind] {
        let chosen = EventKind.subscribable.filter(Set(events).contains)
        guard !chosen.isEmpty else { throw Problem.invalid("events", "Choose at least one event.") }
        return chosen
    }
}

extension ListWebhooks: Query {
    package func run(in context: ReadContext) throws -> Page<Webhook> {
        Page(items: try context.webhooks.all().map(context.webhooks.presented))
    }
}

extension DeleteWebhook: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.db.execute("DELETE FROM webhook_deliveries WHERE webhook_id = \(id)")
        guard try context.db.countChanges("DELETE FROM webhooks WHERE id = \(id)") == 1 else { throw Problem.notFound }
        return Done()
    }
}

extension ResumeWebhook: Command {
    package var clearance: Clearance { .office(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let webhook = try context.webhooks.find(id)
        return ApprovalRequest(webhook: Message("Resume a webhook"), url: webhook.url, kinds: webhook.kinds)
    }

    package func run(in context: WriteContext) throws -> Webhook {
        var webhook = try context.webhooks.find(id)
        webhook.owner = try context.member().id
        webhook.isPaused = false
        try context.db.save(webhook)
        try context.deliveries.restart(for: id, where: "due_at IS NOT NULL")
        return try context.webhooks.presented(webhook)
    }
}

extension ReplaceWebhookSecret: Command {
    package var clearance: Clearance { .office(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let webhook = try context.webhooks.find(id)
        return ApprovalRequest(webhook: Message("Give a webhook a new secret"), url: webhook.url, kinds: webhook.kinds)
            .withSecretResult
    }

    package func run(in context: WriteContext) throws -> Webhook {
        try context.deliveries.restart(for: id, where: "due_at IS NOT NULL")
        return try context.webhooks.saveWithNewSecret(context.webhooks.find(id))
    }
}

extension ApprovalRequest {
    /// Private, since the address may hold a secret of the receiver's.
    fileprivate init(webhook action: Message, url: String, kinds: [EventKind]) {
        let terms = [
            Fact(Message("Address"), url), Fact(Message("Events"), kinds.map(\.rawValue).joined(separator: ", ")),
        ]
        self.init(need: .office, action: action, terms: terms, isPrivate: true)
    }
}
