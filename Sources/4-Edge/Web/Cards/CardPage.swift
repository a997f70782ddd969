import Addresses
import CollettaAPI
import Markup
import Networking

final class CardPage: Screen, Routed {
    static func routes(_ routes: inout Routes<CardPage>) {
        routes.page(.card(.parameter))
        routes.action(.cardFreeze(.parameter)) { page in
            try await page.sendAndReturn(
                SetCardControls(id: page.id(), changing: CardControls(isFrozen: page.isChecked("isFrozen"))))
        }
        routes.action(.cardState(.parameter)) {
            try await $0.sendAndReturn(SetCardState(id: $0.id(), isActive: $0.isChecked("isActive")))
        }
        routes.action(.cardAssign(.parameter)) {
            try await $0.sendAndReturn(
                AssignCard(id: $0.id(), holder: $0.text("holder"), group: $0.optional("group").map(ID.init)))
        }
        routes.action(.cardRemove(.parameter)) { try await $0.sendAndReturn(RemoveCard(id: $0.id())) }
    }

    private var path: Link { Link.card(id()) }

    func show() async throws -> HTTPResponse {
        let card = try await send(GetCard(id: id()))
        let payments = try await send(ListCardAuthorizations(card: id(), limit: 10))
        let scope: KeyValuePairs<String, String?> = ["card": card.id.description]
        let isFrozen = card.ownControls.isFrozen == true
        let buttons = [
            numberButton(of: card),
            form(.cardFreeze(id())).button(
                isFrozen ? t("Unfreeze") : t("Freeze"), icon: .lock, sending: isFrozen ? [:] : ["isFrozen": "on"]),
            button(t("Controls"), to: .cardControls.with(scope), .small, icon: .settings),
            button(t("Alerts"), to: .cardAlerts.with(scope), .small, icon: .bell),
            card.isMadeHere == true && card.awaits != .cardholder && card.roles.contains(.holder)
                ? button(t("Your details for Stripe"), to: .cardholder.with(["next": path.description]), .small) : nil,
            card.issuer == .sandbox
                ? button(t("Try a payment"), to: .sandboxTerminal.with(scope), .small, icon: .card) : nil,
        ]
        let uses: [Card.Virtual.Use?: String] = [.once: t("One payment"), .oneMerchant: t("One merchant")]
        let details = facts([
            (t("Paid from"), source(of: card)), (t("Organisation"), card.organisation?.name),
            (t("Group"), card.group?.name),
            (t("Valid until"), card.virtual.map { moment($0.expiresAt) }), (t("Use"), uses[card.virtual?.use]),
            (t("Time zone"), card.timeZone),
        ])
        let history: HTML =
            payments.items.isEmpty
            ? "<p>\(t("Nothing has been paid with it yet."))</p>"
            : "\(list(payments.items, namingCards: false))\(actions([button(t("All payments"), to: .cardPayments.with(scope), .small)]))"
        let back = Link.cards.with(["organisation": card.roles == [.holder] ? nil : card.organisation?.id.description])
        return document(
            card.label, tab: .wallet, width: .medium,
            """
            \(heading(card.label, back: (t("Cards"), back)))<div class="card-overview">\(face(of: card, isLink: false))\(details)</div>\
            \(outlook(of: card))\(if: card.state != .removed, actions(buttons))\
            \(if: !card.meters.isEmpty, section(t("Limits"), meterBox(card.meters)))\
            \(if: !card.layers.isEmpty, section(t("Controls"), list(card.layers)))\(section(t("Payments"), history))\(try await managing(card))
            """)
    }

    /// What keeps it from working, and what to do about that.
    private func outlook(of card: Card) -> HTML {
        let isHolder = card.roles.contains(.holder)
        let details = button(t("Give your details"), to: .cardholder.with(["next": path.description]))
        let next: HTML? =
            switch card.awaits {
            case .operator where card.isMadeHere == true:
                notice(.info, t("Stripe makes it once an operator has agreed."))
            case .operator where card.last4 == nil: notice(.info, t("It works once an operator has set it up."))
            case .operator: notice(.info, t("It works once an operator has checked it with its issuer."))
            case .cardholder where isHolder:
                "\(notice(.warning, t("Stripe needs your details for your card.")))\(actions([details]))"
            case .cardholder: notice(.info, t("It waits for its holder's details."))
            case .issuer:
                "\(notice(.info, t("Stripe is making it.")))\(actions([button(t("Look again"), to: path, .secondary)]))"
            case nil: card.overdueReceipt.map { actions([overdueButton($0)]) }
            }
        return "\(card.issuerNote.map { notice(.error, t("Stripe says: \($0)")) })\(next)"
    }

    private func managing(_ card: Card) async throws -> HTML? {
        guard card.mayManage else { return nil }
        let assign = form(.cardAssign(id()))
        let remove = form(.cardRemove(id()))
        let isActive = card.state == .active
        var assigning: HTML?
        if let id = card.organisation?.id {
            let fields = assignmentFields(
                assign, in: try await send(GetOrganisation(id: id)), holder: card.holder?.username,
                group: card.group?.id)
            assigning = assign.disclosure(
                t("Change its holder or group"), icon: .people, "\(fields)\(assign.submit(t("Save")))")
        }
        let toggle = form(.cardState(id())).button(
            isActive ? t("Deactivate") : t("Activate"), .secondary, sending: isActive ? [:] : ["isActive": "on"])
        let removing = remove.confirmation(
            t("Remove this card"), effect: t("It stops for good. What is pending can still be charged."),
            answer: t("Remove it"))
        return "\(if: card.state != .requested, actions([toggle]))\(assigning)\(removing)"
    }
}

extension Link {
    fileprivate static func cardFreeze(_ id: ID<Card>) -> Link { Link(path: "/cards/\(id)/freeze") }
    fileprivate static func cardState(_ id: ID<Card>) -> Link { Link(path: "/cards/\(id)/state") }
    fileprivate static func cardAssign(_ id: ID<Card>) -> Link { Link(path: "/cards/\(id)/assign") }
    fileprivate static func cardRemove(_ id: ID<Card>) -> Link { Link(path: "/cards/\(id)/remove") }
}
