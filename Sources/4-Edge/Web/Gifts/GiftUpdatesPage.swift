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

    private var key: String? { visit.query["key"] }

    func show() async throws -> HTTPResponse {
        let gift = try await send(GetGift(id: id(), key: key))
        let form = form(.giftUpdates(gift.id), ["key": key])
        let back = button(t("Your gift"), to: .gift(gift.id).with(["key": key]), .secondary)
        let content =
            gift.getsUpdates == true
            ? outcome(
                .mail, t("Updates by e-mail"), t("You get the news of “\(title(of: gift.pot))”."),
                actions([form.button(t("Stop the updates"), .primary), back]))
            : outcome(
                .check, t("You get no more updates"), t("We still tell you when a payment of yours arrives."),
                actions([back, form.button(t("Send them again"), .quiet, sending: ["isOn": "on"])]))
        return document(t("Updates by e-mail"), width: .narrow, content)
    }
}
