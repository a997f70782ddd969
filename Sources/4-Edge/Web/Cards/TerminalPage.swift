import Addresses
import CollettaAPI
import Markup
import Networking

/// Plays a shop's terminal in a sandbox.
final class TerminalPage: Screen, Routed {
    static func routes(_ routes: inout Routes<TerminalPage>) {
        routes.form(.sandboxTerminal) { page in
            // The form's own token names the payment, so a second click pays nothing more.
            var message = try PlayCardMessage(
                id: page.text("_once"), card: ID(page.optional("number") ?? page.text("card")),
                amount: page.amount("amount"),
                channel: page.choice("channel") as CardAuthorization.Channel,
                mcc: page.text("channel") == "atm" ? "6011" : page.text("mcc"), country: page.optional("country"),
                merchant: page.optional("merchant"))
            let decision = try await page.send(message)
            if decision.approved, page.isChecked("settles") {
                message.authorization = message.id
                message.id = message.id + "-capture"
                message.type = .capture
                try await page.send(message)
            }
            return try await page.show(after: decision)
        }
    }

    func show() async throws -> HTTPResponse { try await show(after: nil) }

    private func show(after decision: CardDecision?) async throws -> HTTPResponse {
        guard visit.installation.isSandbox else { throw Problem.notFound }
        let cards =
            if let cardID {
                [try await send(GetCard(id: cardID))]
            } else {
                try await send(ListCards(organisation: organisationID, group: groupID, limit: 100)).items
            }
        let options = cards.filter { $0.issuer == .sandbox }.map { ($0.id.description, dotted($0.label, $0.last4)) }
        let form = form(scoped(.sandboxTerminal))
        let shops: [(String, MerchantCategory.Name)] = [
            ("5411", .groceries), ("5812", .restaurants), ("5813", .alcohol), ("5541", .fuel), ("4112", .transport),
            ("7011", .lodging), ("5941", .sport), ("7995", .gambling),
        ]
        let number = form.input(
            "number", options.isEmpty ? t("Card number") : t("Or a card's play number"), isOptional: !options.isEmpty,
            extra: #" inputmode="numeric""#)
        let fields: HTML = """
            \(if: !options.isEmpty, form.select("card", t("Card"), options))\(number)\(form.amount("amount", t("Amount")))\
            \(form.select("channel", t("Way of paying"), CardAuthorization.Channel.allCases.map { ($0.rawValue, name(of: $0)) }, value: "inStore"))\
            \(form.input("merchant", t("Merchant"), value: t("Fictional Shop"), isOptional: true))\
            \(form.select("mcc", t("Kind of merchant"), shops.map { ($0, t.name(of: MerchantCategory($1))) }))\
            \(countryPicker(form, "country", t("Country"), value: cards.first?.country, none: t("Any")))\
            \(form.checkbox("settles", t("Settle it at once"), isOn: true, hint: t("Otherwise the money is only held.")))\(form.submit(t("Pay"), icon: .card))
            """
        let result = decision.map {
            $0.approved ? notice(.success, t("Approved")) : notice(.error, t("Declined. \($0.explanation ?? "")"))
        }
        let nothing = empty(
            .card, t("No cards yet"), t("Add one, and pay with it here."),
            button(t("Add a card"), to: .newCard))
        return document(
            t("Payment terminal"), tab: .wallet, width: .narrow,
            """
            \(heading(t("Payment terminal"), back: try await scopeLabel() ?? (t("Cards"), Link.cards), lead: t("Play money, decided as for a real issuer.")))\
            \(result)\(if: options.isEmpty && decision == nil, nothing)\(form.wrap(fields))
            """)
    }
}

extension Link {
    static let sandboxTerminal = Link(path: "/sandbox/terminal")
}
