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

    private var key: String? { visit.query["key"] ?? visit.guestGifts[id()] }

    func show() async throws -> HTTPResponse {
        if key == nil { try member() }
        let gift = try await send(GetGift(id: id(), key: key))
        visit.shareKey = gift.shareKey
        let pot: Pot? = try? await send(GetPot(id: gift.pot.id))
        let updates =
            gift.state == .paid && pot != nil ? try await send(ListUpdates(id: gift.pot.id, limit: 3)).items : []
        let payment = gift.bank.map { pledge(gift, $0, to: pot) } ?? checkout(of: gift, key: key)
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
            \(payment ?? outcome(of: gift, to: pot))\
            \(payment == nil ? monthly(gift) ?? standingOrder(gift) : nil)\
            \(gift.refundOwed.map { notice(.warning, t("\($0) is still to be sent back to you by the people who run this site.")) })\
            \(claim)\
            \(if: !updates.isEmpty, section(t("Updates"), list(updates)))\
            \(try await furtherPayments(of: gift))\
            \(gift.state == .cancelled ? nil : guestParts(of: gift))\
            \(if: payment != nil && gift.state == .pending && gift.card?.isProcessing != true, cancellation(of: gift))
            """)
    }

    private func pledge(_ gift: Gift, _ transfer: BankTransfer, to pot: Pot?) -> HTML {
        let isMonthly = gift.isStandingOrder == true
        let headline =
            isMonthly ? t("Thank you. Now set up \(gift.amount) a month") : t("Thank you. Now send \(gift.amount)")
        let lead =
            isMonthly
            ? t(
                "In your bank, make a monthly standing order with these details. Keep the reference: each payment is found by it. You stop it in your bank too."
            )
            : t("Enter these details in your bank. Your gift is found by its reference, so copy that exactly.")
        let tell = pot.map { section(t("Tell others"), actions([shareButton(shareAddress(of: $0), .secondary)])) }
        return """
            \(heading(headline, back: pot.map { ($0.title, Link.pot($0.id)) }, lead: lead))\
            <section class="card">\
            \(instructions(for: transfer))\
            \(small: pot.flatMap { $0.kind == .wish ? t("\(transfer.holder) keeps the money until the wish comes true.") : nil })\
            <div class="notice info" id="waiting" data-refresh="15">\
            \(Icon.clock)\
            <p><strong>\(t("Waiting for your transfer."))</strong> \
            \(t("It shows here once the bank statement is in, which can take a few days.")) \
            \(lastCheck(at: transfer.lastCheckedAt))</p>\
            </div>\
            </section>\
            \(tell)
            """
    }

    private func outcome(of gift: Gift, to pot: Pot?) -> HTML {
        let isWish = pot?.kind == .wish
        let ended = isWish ? t("This wish has ended") : t("This campaign has ended")
        let (icon, headline, words): (Icon, String, String) =
            switch gift.state {
            case .paid: (.check, t("Thank you"), fate(of: gift, in: pot))
            case .refunded:
                (
                    .info, t("Your gift was refunded"),
                    gift.giver == nil || gift.isAdopted == true || gift.method == .card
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
        let share = pot.flatMap {
            gift.state == .paid && $0.takesGifts ? shareButton(shareAddress(of: $0), .primary) : nil
        }
        let back = button(
            isWish ? t("Back to the wish") : t("Back to the campaign"), to: .pot(gift.pot.id),
            gift.claimLink == nil && share == nil ? .primary : .secondary)
        let receipt = button(t("Receipt"), to: .giftReceipt(gift.id).with(["key": key]), .secondary)
        let buttons = [share, pot == nil ? browseButton : back, gift.state == .paid ? receipt : nil]
        return outcome(icon, headline, words, actions(buttons))
    }

    /// Where a paid gift is now, which is with its recipient only once nothing can send it back.
    private func fate(of gift: Gift, in pot: Pot?) -> String {
        guard let pot, let recipient = gift.pot.recipient else { return t("You gave \(gift.kept).") }
        switch pot.state {
        case .open where pot.isSecret:
            return t(
                "Your \(gift.kept) is kept for the surprise “\(pot.title)”. It stays a secret from \(recipients(of: pot)), and it comes back to you if the goal is not reached."
            )
        case .open where pot.allOrNothing:
            return t(
                "Your \(gift.kept) is kept for “\(pot.title)”. It goes to \(recipient) if the goal is reached, and back to you if not."
            )
        case .fulfilled where pot.isSecret:
            return t(
                "“\(pot.title)” reached its goal with your \(gift.kept). It goes to \(recipient) when the surprise is revealed."
            )
        case .fulfilled:
            return t("“\(pot.title)” reached its goal, and your \(gift.kept) went to \(recipient).")
        case .unfulfilled where pot.allOrNothing, .closed where pot.allOrNothing:
            return t("\(gift.amount) goes back to you.")
        case .open, .closed, .unfulfilled:
            return t("\(gift.kept) went to \(recipient) for “\(pot.title)”.")
        }
    }

    private func standingOrder(_ gift: Gift) -> HTML? {
        guard gift.isStandingOrder == true, gift.state == .paid else { return nil }
        guard let transfer = gift.standingOrder else {
            return notice(.warning, t("It takes no more gifts. Please end the standing order in your bank."))
        }
        return """
            \(notice(.info, t("Each month's transfer is listed here. To stop, end the standing order in your bank.")))\
            \(folded(t("Payment details"), icon: .bank, instructions(for: transfer)))
            """
    }

    private func furtherPayments(of gift: Gift) async throws -> HTML? {
        guard let sum = gift.repeated else { return nil }
        let payments = try await send(ListFurtherPayments(id: gift.id, key: key, cursor: cursor))
        let lines = payments.items.map { payment -> HTML in
            let page = payment.state == .paid ? Link.giftReceipt(payment.id) : .gift(payment.id)
            let day = date(payment.paidAt ?? payment.createdAt)
            return
                "\(Icon.print)<div>\(link(t("Receipt of \(day)"), to: page.with(["key": key])))</div>\(self.sum(of: payment))"
        }
        return section(t("A further \(sum) has arrived for this gift."), "\(rows(lines))\(more(payments.next))")
    }

    private func guestParts(of gift: Gift) -> HTML? {
        guard let key, gift.giver == nil else { return nil }
        let address = Link.gift(gift.id).with(["key": key])
        let mayJoin = visit.me == nil && visit.installation.signUp == .open
        let buttons = [
            mayJoin ? button(t("Create an account"), to: .signUp, .small) : nil,
            gift.getsUpdates.map { _ in
                button(t("Updates by e-mail"), to: .giftUpdates(gift.id).with(["key": key]), .small)
            },
        ]
        return """
            <section class="card">\
            <h2>\(t("Keep this private link"))</h2>\
            <p>\(t("It is the only way back to your gift and its receipt."))</p>\
            \(secretLink(visit.publicURL + address.description))\
            \(actions(buttons))\
            </section>
            """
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
