import Addresses
import CollettaAPI
import Markup
import Networking

/// A giver's own gift: how to pay it, and then the thank-you.
final class GiftPage: Screen, Routed {
    static func routes(_ routes: inout Routes<GiftPage>) {
        routes.page(.gift(.parameter))
        routes.action(.giftPlay(.parameter)) {
            try await $0.sendAndReturn(FinishPlayCheckout(id: $0.id(), key: $0.key, fails: $0.isChecked("fails")))
        }
        routes.action(.giftStop(.parameter)) { try await $0.sendAndReturn(StopMonthlyGift(id: $0.id(), key: $0.key)) }
        routes.action(.giftCancel(.parameter)) { try await $0.sendAndReturn(CancelPledge(id: $0.id(), key: $0.key)) }
    }

    private var key: String? { visit.query["key"] }

    func show() async throws -> HTTPResponse {
        if key == nil { try member() }
        let gift = try await send(GetGift(id: id(), key: key))
        let keep = key.map { key -> HTML in
            """
            <section class="card"><h2>\(t("Keep this private link"))</h2><p>\
            \(t("It is the only way back to your gift and its receipt."))</p>\
            \(secretLink("\(visit.publicURL)/gifts/\(gift.id)?key=\(key)"))</section>
            """
        }
        let updates =
            gift.state == .paid && gift.pot.title != nil
            ? try await send(ListUpdates(id: gift.pot.id, limit: 3)).items : []
        let pot: Pot? = try? await send(GetPot(id: gift.pot.id))
        let isWish = pot?.kind == .wish
        let payment = gift.bank.map { pledge(gift, $0) } ?? checkout(of: gift, key: key)
        // A form may not lead to another site, so the way to the provider's page goes through this one.
        let onward = visit.query["done"] == "checkout" ? gift.card?.checkoutLink.flatMap(Link.init(external:)) : nil
        let head: HTML =
            #"<meta name="robots" content="noindex">\#(onward.map { #"<meta http-equiv="refresh" content="0;url=\#($0)">"# })"#
        let claim = gift.claimLink.flatMap(Link.init(external:)).map {
            actions([button(t("Name a bank account for it"), to: $0)])
        }
        return document(
            t("Your gift"), width: .narrow, head: head,
            """
            \(payment ?? outcome(of: gift, isWish: isWish))\(payment == nil ? monthly(gift) : nil)\
            \(gift.repeated.map { notice(.info, t("A further \($0) has arrived for this gift.")) })\
            \(gift.refundOwed.map { notice(.warning, t("\($0) is still to be sent back to you by the people who run this site.")) })\
            \(claim)\(gift.state == .cancelled ? nil : keep)\(if: !updates.isEmpty, section(t("Updates"), list(updates)))\
            \(if: payment != nil && gift.state == .pending, cancellation(of: gift))
            """)
    }

    private func pledge(_ gift: Gift, _ transfer: BankTransfer) -> HTML {
        let lead =
            transfer.qrText == nil
            ? t("Enter these details in your bank. Your gift is found by its reference, so copy that exactly.")
            : t(
                "Scan the code with your banking app, or copy the details into it. Keep the reference exactly: your gift is found by it."
            )
        return """
            \(heading(t("Thank you. Now send \(gift.amount)"), back: (title(of: gift.pot), Link.pot(gift.pot.id)), lead: lead))\
            <section class="card">\(instructions(for: transfer))<div class="notice info" id="waiting" \
            data-refresh="15">\(Icon.clock)\
            <p><strong>\(t("Waiting for your transfer."))</strong> \
            \(t("It shows here once the bank statement is in, which can take a few days.")) \
            \(lastCheck(at: transfer.lastCheckedAt))\
            </p></div></section>
            """
    }

    private func outcome(of gift: Gift, isWish: Bool) -> HTML {
        let campaign = title(of: gift.pot)
        let back = isWish ? t("Back to the wish") : t("Back to the campaign")
        let ended = isWish ? t("This wish has ended") : t("This campaign has ended")
        let (icon, headline, words): (Icon, String, String) =
            switch gift.state {
            case .paid:
                (
                    .check, t("Thank you"),
                    gift.pot.recipient.map { t("\(gift.kept) went to \($0) for “\(campaign)”.") }
                        ?? t("You gave \(gift.kept).")
                )
            case .refunded:
                (
                    .info, t("Your gift was refunded"),
                    gift.giver == nil || gift.method == .card
                        ? t("\(gift.amount) goes back to you.") : t("\(gift.amount) went back to your wallet.")
                )
            case .cancelled: (.info, t("This gift was cancelled"), t("There is nothing to pay."))
            case .failed,
                .pending where gift.method != .bank:
                (.warning, t("The payment did not arrive"), t("If you did pay, it still counts once it gets here."))
            case .pending:
                (
                    .clock, ended,
                    t(
                        "Do not send anything now. A transfer that was made in time still counts, and a late one is returned."
                    )
                )
            }
        let buttons = [
            gift.pot.title == nil
                ? browseButton
                : button(
                    back, to: .pot(gift.pot.id),
                    gift.claimLink == nil ? .primary : .secondary),
            gift.state == .paid
                ? button(t("Receipt"), to: .giftReceipt(gift.id).with(["key": key]), .secondary) : nil,
        ]
        return outcome(icon, headline, words, actions(buttons))
    }

    private func monthly(_ gift: Gift) -> HTML? {
        guard let state = gift.card?.monthly else { return nil }
        guard state == .active else { return notice(.info, t("This monthly gift has stopped.")) }
        let stop = form(.giftStop(gift.id), ["key": key]).button(t("Stop giving monthly"), .secondary)
        return #"<section class="card"><h2>\#(t("You give \(gift.amount) every month"))</h2>\#(stop)</section>"#
    }

    private func cancellation(of gift: Gift) -> HTML {
        let form = form(.giftCancel(gift.id), ["key": key])
        return form.disclosure(
            t("Changed your mind?"),
            "<p>\(t("If you have already sent the money, it will still count."))</p>\(form.submit(t("Cancel the pledge"), .secondary))"
        )
    }
}

extension Link {
    static func giftPlay(_ id: ID<Gift>) -> Link { Link(path: "/gifts/\(id)/play") }
    fileprivate static func giftStop(_ id: ID<Gift>) -> Link { Link(path: "/gifts/\(id)/stop") }
    fileprivate static func giftCancel(_ id: ID<Gift>) -> Link { Link(path: "/gifts/\(id)/cancel") }
}
