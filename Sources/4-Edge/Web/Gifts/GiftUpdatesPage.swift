import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Where a guest stops the updates. It waits for a click, because mail scanners open links.
final class GiftUpdatesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<GiftUpdatesPage>) {
        routes.form(.giftUpdates(.parameter)) {
            try await $0.sendAndReturn(SetGiftUpdates(id: $0.id(), key: $0.key, isOn: $0.isChecked("isOn")))
        }
    }

    private var key: String { visit.query["key"] ?? "" }

    func show() async throws -> HTTPResponse {
        let updates = try await send(GetGiftUpdates(id: id(), key: key))
        let form = form(.giftUpdates(id()), ["key": key])
        let content =
            updates.isOn
            ? outcome(
                .mail, t("Updates by e-mail"), t("You get the news of what you gave to."),
                actions([form.button(t("Stop the updates"), .primary)]))
            : outcome(
                .check, t("You get no more updates"), t("We still tell you when a payment of yours arrives."),
                actions([browseButton, form.button(t("Send them again"), .quiet, sending: ["isOn": "on"])]))
        return document(t("Updates by e-mail"), width: .narrow, content)
    }
}
