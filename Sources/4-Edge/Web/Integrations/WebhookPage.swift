import Addresses
import CollettaAPI
import Markup
import Networking

/// One webhook, and its log.
final class WebhookPage: Screen, Routed {
    static func routes(_ routes: inout Routes<WebhookPage>) {
        routes.page(.officeWebhook(.parameter))
        routes.action(.step("test", of: .parameter)) { try await $0.sendAndReturn(TestWebhook(id: $0.id())) }
        routes.action(.step("resume", of: .parameter)) { try await $0.sendAndReturn(ResumeWebhook(id: $0.id())) }
        routes.action(.step("resend", of: .parameter)) {
            try await $0.sendAndReturn(ResendWebhookEvents(id: $0.id(), event: $0.optional("event").map { ID($0) }))
        }
        routes.action(.step("secret", of: .parameter)) {
            $0.page(ofSecretOf: try await $0.send(ReplaceWebhookSecret(id: $0.id())))
        }
        routes.action(.step("remove", of: .parameter)) {
            _ = try await $0.send(DeleteWebhook(id: $0.id()))
            return $0.redirect(to: .officeWebhooks, .deleted)
        }
    }

    func show() async throws -> HTTPResponse {
        guard let webhook = try await send(ListWebhooks()).items.first(where: { $0.id == id() }) else {
            throw Problem.notFound
        }
        let log = try await send(ListWebhookDeliveries(id: webhook.id, cursor: cursor))
        let about = facts([
            (t("Address"), webhook.url),
            (t("Events"), webhook.events.map(name).joined(separator: "; ")),
            (t("Owner"), webhook.owner?.name),
        ])
        let isRunning = webhook.state == .active || webhook.state == .failing
        let isUnderWay = isRunning && log.items.contains { $0.state == .waiting && $0.attempts == 0 }
        let refreshes: HTML? = isUnderWay ? #" data-refresh="1""# : nil
        let entries: HTML = log.items.isEmpty ? "<p>\(t("Nothing has been sent yet."))</p>" : rows(log.items.map(row))
        let secret = form(.step("secret", of: webhook.id)).confirmation(
            t("Make a new secret"), effect: t("The present secret stops working at once."),
            answer: t("Make a new secret"), isDangerous: false)
        let removal = form(.step("remove", of: webhook.id)).confirmation(
            t("Remove"), effect: t("Its log and the events that wait for it go too."), answer: t("Remove the webhook"))
        return office(
            .webhooks, title: t("Webhook"),
            """
            <div id="webhook" class="stack"\(refreshes)>\
            \(warning(about: webhook))\
            <section class="card">\(about)\(actions(buttons(for: webhook)))\(secret)\(removal)</section>\
            \(section(t("Last 30 days"), entries))\
            </div>\
            \(more(log.next, at: .officeWebhook(webhook.id)))
            """)
    }

    private func warning(about webhook: Webhook) -> HTML? {
        switch webhook.state {
        case .active: nil
        case .failing: notice(.warning, t("The last try failed. Each event is tried again for a week."))
        case .paused:
            notice(
                .warning,
                t(
                    "Its owner is no longer an operator or had their access reset, or a backup was restored. Events wait until you resume it."
                ))
        case .needsSecret:
            notice(.warning, t("The server's key was replaced. Events wait until you make a new secret."))
        }
    }

    private func buttons(for webhook: Webhook) -> [HTML?] {
        func button(_ step: String, _ label: String) -> HTML {
            form(.step(step, of: webhook.id)).button(label, .secondary)
        }
        switch webhook.state {
        case .active: return [button("test", t("Send a test")), button("resend", t("Resend what has not arrived"))]
        case .failing: return [button("resend", t("Resend what has not arrived")), button("test", t("Send a test"))]
        case .paused: return [button("resume", t("Resume"))]
        case .needsSecret: return []
        }
    }

    private func row(_ delivery: WebhookDelivery) -> HTML {
        let state =
            switch delivery.state {
            case .waiting: badge(delivery.attempts == 0 ? t("Being sent") : t("Waiting"), .warning)
            case .delivered: badge(t("Delivered"), .success)
            case .failed: badge(t("Failed"), .error)
            }
        let answer = delivery.attempts == 0 ? nil : delivery.status.map { "HTTP \($0)" } ?? delivery.error
        let next = delivery.attempts > 0 ? delivery.nextAttemptAt.map { t("Next try: \(moment($0))") } : nil
        let tries = delivery.attempts > 1 ? t("Tries: \(delivery.attempts)") : nil
        let resend = form(.step("resend", of: id())).button(
            t("Resend"), .quiet, sending: ["event": delivery.event.description])
        return """
            <div>\
            <strong>\(name(of: delivery.type)) \(state)</strong>\
            \(small: dotted(moment(delivery.timestamp), delivery.amount.map { t.spell($0) }, answer, tries, next))\
            \(small: delivery.event.description)\
            </div>\
            \(resend)
            """
    }
}

extension Link {
    static func officeWebhook(_ id: ID<Webhook>) -> Link { Link(path: "/office/webhooks/\(id)") }
    fileprivate static func step(_ name: String, of id: ID<Webhook>) -> Link {
        Link(path: "/office/webhooks/\(id)/\(name)")
    }
}
