import Addresses
import CollettaAPI
import Markup
import Networking

final class CardsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<CardsPage>) { routes.page(.cards) }

    func show() async throws -> HTTPResponse {
        let cards = try await send(ListCards(organisation: organisationID, group: groupID, cursor: cursor))
        var mayAdd = true
        if let organisationID { mayAdd = try await send(GetOrganisation(id: organisationID)).isOwner }
        let add = mayAdd && offers(.cards) ? button(t("Add a card"), to: scoped(.newCard), icon: .plus) : nil
        let buttons = [
            add, button(t("Payments"), to: scoped(.cardPayments), .secondary),
            visit.installation.isSandbox
                ? button(t("Payment terminal"), to: scoped(.sandboxTerminal), .secondary) : nil,
        ]
        let nothing = empty(
            .card, t("No cards yet"), t("A card spends from a wallet or a campaign, within the limits that you set."),
            add)
        return document(
            t("Cards"), tab: .wallet,
            """
            \(heading(t("Cards"), back: try await scopeLabel() ?? (t("Wallet"), Link.wallet), actions: cards.items.isEmpty ? [] : buttons))\
            \(cards.items.isEmpty ? nothing : #"<div class="payment-cards">\#(cards.items.map { face(of: $0, isLink: true) })</div>"#)\(more(cards.next))
            """)
    }
}
