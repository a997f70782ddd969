import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

/// A card's number, for its holder. A real one passes from Stripe to the browser, in Stripe's own frames.
final class CardNumberPage: Screen, Routed {
    static func routes(_ routes: inout Routes<CardNumberPage>) {
        routes.form(.cardNumber(.parameter)) { try await $0.page(of: $0.send(ShowCardNumber(id: $0.id()))) }
        routes.action(.cardKey(.parameter)) { page in
            let key = try await page.send(
                CreateCardKey(id: page.id(), pass: page.text("pass"), nonce: page.text("nonce")))
            return page.fragment("\(key.secret)")
        }
    }

    /// Only a refusal, or an address that was kept, comes here.
    func show() async throws -> HTTPResponse {
        let card = try await send(GetCard(id: id()))
        let protecting =
            visit.problem?.code == .forbidden ? button(t("Devices and approvals"), to: .protection, .secondary) : nil
        return document(
            t("Card number"), tab: .wallet, width: .narrow,
            "\(heading(t("Card number"), back: (card.label, .card(card.id))))\(actions([numberButton(of: card), protecting]))"
        )
    }
}

extension Screen {
    func numberButton(of card: Card) -> HTML? {
        card.mayShowNumber == true
            ? form(.cardNumber(card.id)).button(t("Show the number"), .primary, icon: .card) : nil
    }

    func page(of access: CardNumberAccess) async throws -> HTTPResponse {
        let card = try await send(GetCard(id: access.card))
        return document(
            t("Card number"), tab: .wallet, width: .narrow,
            """
            \(heading(t("Card number"), back: (card.label, .card(card.id)), lead: t("Whoever has these can pay with the card.")))\
            \(access.playNumber.map { play(number: $0, access) } ?? frames(for: access))
            """)
    }

    private func play(number: String, _ access: CardNumberAccess) -> HTML {
        """
        <section class="card">\
        \(facts([(t("Number"), number.inGroupsOfFour), (t("Valid until"), access.playExpiry), (t("Security code"), access.playCode)]))\
        \(actions([copyButton(number, of: t("Number"), .secondary), button(t("Payment terminal"), to: .sandboxTerminal, .secondary)]))\
        <p class="fine">\(t("This is a play number. Only the sandbox's terminal takes it."))</p>\
        </section>
        """
    }

    private func frames(for access: CardNumberAccess) -> HTML {
        visit.loadsStripe = true
        let parts = [
            ("issuingCardNumberDisplay", t("Number")), ("issuingCardExpiryDisplay", t("Valid until")),
            ("issuingCardCvcDisplay", t("Security code")),
        ]
        let frames = parts.map { #"<div><dt>\#($1)</dt><dd data-stripe-element="\#($0)"></dd></div>"# as HTML }
        let form = form(.cardKey(access.card))
        return form.wrap(
            class: "card stripe-frames",
            """
            \(form.hidden("pass", access.pass ?? ""))\
            <dl class="facts" data-stripe-key="\(access.publishableKey ?? "")" data-stripe-card="\(access.issuingCard ?? "")">\(frames)</dl>\
            <p class="field-error" role="alert" hidden>\(t("Stripe did not show the number. Go back, and try again."))</p>\
            <noscript>\(notice(.warning, t("Stripe needs JavaScript to show the number.")))</noscript>\
            <p class="fine">\(t("Stripe shows it straight to you. This site never sees it."))</p>
            """)
    }
}

extension Link {
    fileprivate static func cardNumber(_ id: ID<Card>) -> Link { Link(path: "/cards/\(id)/number") }
    fileprivate static func cardKey(_ id: ID<Card>) -> Link { Link(path: "/cards/\(id)/key") }
}
