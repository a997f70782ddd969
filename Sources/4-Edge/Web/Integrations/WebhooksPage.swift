import Addresses
import CollettaAPI
import Markup
import Networking

final class WebhooksPage: Screen, Routed {
    static func routes(_ routes: inout Routes<WebhooksPage>) {
        routes.form(.officeWebhooks) { page in
            let events = page.ticked("event-").compactMap(EventKind.init(rawValue:))
            return page.page(ofSecretOf: try await page.send(CreateWebhook(url: page.text("url"), events: events)))
        }
    }

    func show() async throws -> HTTPResponse {
        let webhooks = try await send(ListWebhooks()).items
        let links = [
            button(t("API keys"), to: .apiKeys, .quiet), button(t("API reference"), to: .apiReference, .quiet),
        ]
        return office(
            .webhooks,
            lead: t(
                "A webhook tells your website or other software when something happens here. Private wishes and campaigns are never told."
            ),
            """
            \(if: !webhooks.isEmpty, rows(webhooks.map(row)))\
            \(newWebhookForm(isFolded: !webhooks.isEmpty))\
            \(actions(links))
            """)
    }

    private func row(_ webhook: Webhook) -> HTML {
        """
        \(Icon.link)<div>\
        <strong>\(link(webhook.url, to: .officeWebhook(webhook.id))) \(badge(of: webhook.state))</strong>\
        \(small: webhook.events.map(name).joined(separator: "; "))\
        </div>
        """
    }

    private func newWebhookForm(isFolded: Bool) -> HTML {
        let form = form(.officeWebhooks)
        // A website that shows a total needs all three.
        let ofGifts: [EventKind] = [.giftPaid, .giftRefunded, .giftAmended]
        func box(_ kind: EventKind) -> HTML {
            form.checkbox("event-" + kind.rawValue, name(of: kind), isOn: ofGifts.contains(kind), code: kind.rawValue)
        }
        let others = EventKind.subscribable.filter { !ofGifts.contains($0) }
        let isAnyTicked = others.contains { isChecked("event-" + $0.rawValue) }
        let boxes: HTML = "\(ofGifts.map(box))\(folded(t("More"), isOpen: isAnyTicked, "\(others.map(box))"))"
        let fields: HTML = """
            \(form.input("url", t("The address to call"), type: "url"))\
            <fieldset><legend>\(t("Events"))</legend>\(form.error("events"))\(boxes)</fieldset>\
            \(form.submit(t("Add the webhook")))
            """
        return isFolded ? form.disclosure(t("Add a webhook"), icon: .plus, fields) : form.wrap(fields)
    }
}

extension Link {
    static let officeWebhooks = Link(path: "/office/webhooks")
}
