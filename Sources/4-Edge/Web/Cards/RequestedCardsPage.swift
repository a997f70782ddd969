import Addresses
import CollettaAPI
import Markup
import Networking

final class RequestedCardsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<RequestedCardsPage>) {
        routes.page(.officeCards)
        routes.action(.officeCard(.parameter)) {
            try await $0.sendAndReturn(
                ConfirmCard(
                    id: $0.id(), issuer: $0.choice("issuer"), token: $0.text("token"), brand: $0.text("brand"),
                    last4: $0.text("last4")))
        }
        routes.action(.officeCardMaking(.parameter)) { try await $0.sendAndReturn(MakeCard(id: $0.id())) }
        routes.action(.officeCardRefuse(.parameter)) { try await $0.sendAndReturn(RefuseCard(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let cards = try await send(ListRequestedCards(cursor: cursor))
        let nothing = empty(
            .check, t("Nothing is waiting"), t("A card that a member adds is listed here until you have checked it."),
            overviewButton)
        return office(
            .cards,
            lead: t(
                "Check with the issuer that each card is this holder's. Link only a card that is paid from the holder's own bank."
            ),
            "\(cards.items.isEmpty ? nothing : "\(cards.items.map(box))")\(more(cards.next))")
    }

    private func box(_ card: Card) -> HTML {
        let path = Link.officeCard(card.id)
        let issuers = [("webhook", t("Signed webhook")), ("stripe", "Stripe Issuing")]
        let form = form(path)
        let fields: HTML = """
            \(form.select("issuer", t("Issuer"), issuers, value: card.issuer.rawValue))\(form.input("token", t("Its reference at the issuer"), value: card.token))\
            \(form.input("brand", t("Brand"), value: card.brand))\(form.input("last4", t("Last four digits"), value: card.last4))\(form.submit(t("Activate")))
            """
        let details = facts([
            (t("Holder"), card.holder.map { "\($0.name) (@\($0.username))" }), (t("Paid from"), source(of: card)),
            (t("Organisation"), card.organisation?.name),
            (t("Cap"), card.virtual.map { t.spell($0.cap) }),
            (t("Valid until"), card.virtual.map { moment($0.expiresAt) }),
        ])
        let making: HTML =
            switch card.awaits {
            case .operator:
                """
                <p class="fine">\(t("Make sure that its holder asked for it. For two days they can then see its number without a device or a grid card."))</p>\
                \(self.form(.officeCardMaking(card.id)).button(t("Have Stripe make it"), .primary, icon: .card))
                """
            case .cardholder: notice(.info, t("It waits for its holder's details."))
            default: notice(.info, t("Stripe is making it."))
            }
        return """
            <section class="card"><h2>\(card.label)</h2>\(details)\(card.issuerNote.map { notice(.error, t("Stripe says: \($0)")) })\
            \(if: isOperator, "\(card.isMadeHere == true ? making : form.wrap(class: "", fields))\(self.form(.officeCardRefuse(card.id)).button(t("Refuse it"), .quiet))")</section>
            """
    }
}

extension Link {
    fileprivate static func officeCardMaking(_ id: ID<Card>) -> Link { Link(path: "/office/cards/\(id)/making") }
    fileprivate static func officeCard(_ id: ID<Card>) -> Link { Link(path: "/office/cards/\(id)") }
    fileprivate static func officeCardRefuse(_ id: ID<Card>) -> Link { Link(path: "/office/cards/\(id)/refuse") }
}
