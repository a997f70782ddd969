import Addresses
import CollettaAPI
import Markup
import Networking

/// Three choices, each of which leads to a short form.
final class NewCardPage: Screen, Routed {
    private enum Kind: String, CaseIterable {
        case everyday, purchase, existing
    }

    static func routes(_ routes: inout Routes<NewCardPage>) { routes.form(.newCard) { try await $0.create() } }

    private var kind: Kind? { Kind(rawValue: visit.query["kind"] ?? "") }

    func show() async throws -> HTTPResponse {
        try require(.cards)
        var organisation: Organisation?
        if let organisationID { organisation = try await send(GetOrganisation(id: organisationID)) }
        guard organisation?.isOwner != false else { throw Problem.notAnOwner }
        guard let kind else { return choices() }

        let form = form(address(of: kind))
        let holder = try member().username
        let source = try await sourceField(form, for: kind)
        let assignment = organisation.map { assignmentFields(form, in: $0, holder: holder, group: groupID) }
        let fields: HTML = """
            \(form.input("label", t("Label"), hint: labelHint(for: kind)))\
            \(if: kind == .purchase, purchaseFields(form))\
            \(if: kind == .existing, existingFields(form))\
            \(source)\
            \(assignment)\
            \(form.submit(t("Add the card")))
            """
        let title = words(for: kind).title
        let top = heading(title, back: (t("Add a card"), address(of: nil)), lead: outlook(for: kind))
        return document(title, tab: .wallet, width: .narrow, "\(top)\(form.wrap(fields))")
    }

    private func create() async throws -> HTTPResponse {
        guard let kind else { throw Problem.notFound }
        let source = optional("funding.pot") ?? Card.Funding.Kind.wallet.rawValue
        let funding = Card.Funding.Kind(rawValue: source) ?? .pot
        var card = CreateCard(
            label: text("label"), funding: Card.Funding(kind: funding, pot: funding == .pot ? ID(source) : nil),
            organisation: organisationID, holder: optional("holder"), group: optional("group").map(ID.init))
        if kind == .purchase {
            let cap = try amount("virtual.cap")
            guard let day: Day = try value("virtual.expiresAt") else { throw Problem.required("virtual.expiresAt") }
            let use: Card.Virtual.Use = try choice("use")
            card.virtual = Card.Virtual(cap: cap, expiresAt: day.end(in: visit.zone), use: use)
        }
        if kind == .existing {
            // Without its digits it would count as a new card, which Stripe would make.
            guard let last4 = optional("last4") else { throw Problem.required("last4") }
            card.last4 = last4
            card.brand = optional("brand")
            card.token = optional("token")
        }
        return redirect(toNew: try await send(card))
    }

    private func choices() -> HTTPResponse {
        let items = Kind.allCases.map { (kind: Kind) -> HTML? in
            let choice = words(for: kind)
            return menuItem("\(choice.icon)", choice.title, choice.detail, to: address(of: kind))
        }
        let top = heading(t("Add a card"), back: (t("Cards"), scoped(.cards)))
        return document(t("Add a card"), tab: .wallet, width: .narrow, "\(top)\(menu(items))")
    }

    private func words(for kind: Kind) -> (icon: Icon, title: String, detail: String) {
        switch kind {
        case .everyday:
            (.card, t("An everyday card"), t("A new card that keeps working, within the limits that you set."))
        case .purchase:
            (.clock, t("A card for one purchase or subscription"), t("A new virtual card with a cap and a last day."))
        case .existing:
            (.link, t("A card that I already have"), t("Give it controls and alerts here."))
        }
    }

    /// What happens before it works. In a sandbox, nothing does.
    private func outlook(for kind: Kind) -> String? {
        if kind != .existing, visit.installation.makesCards == true {
            let isOrderedAtOnce = isOperator || visit.installation.isSandbox
            return isOrderedAtOnce ? t("Stripe makes it for you.") : t("Stripe makes it once an operator has agreed.")
        }
        guard !visit.installation.isSandbox else { return nil }
        return kind == .existing
            ? t("It works once an operator has checked it with its issuer.")
            : t("It works once an operator has set it up.")
    }

    private func labelHint(for kind: Kind) -> String {
        kind == .purchase ? t("Such as “Tickets for the final”.") : t("Such as “Travel”.")
    }

    private func purchaseFields(_ form: Form) -> HTML {
        let uses = [
            ("once", t("One payment")), ("oneMerchant", t("A subscription: one merchant")),
            ("many", t("Any number of payments")),
        ]
        return """
            \(form.select("use", t("Use"), uses))\
            \(form.amount("virtual.cap", t("Cap"), hint: t("The most that it can ever spend.")))\
            \(form.input("virtual.expiresAt", t("Last day"), type: "date", value: today.adding(days: 30).description))
            """
    }

    private func existingFields(_ form: Form) -> HTML {
        """
        \(form.input("last4", t("Last four digits"), extra: #" inputmode="numeric""#))\
        \(form.input("brand", t("Brand"), isOptional: true))\
        \(form.input("token", t("Its reference at the issuer"), hint: t("Never the card's number."), isOptional: true))
        """
    }

    /// Nil where the wallet is all that there is.
    private func sourceField(_ form: Form, for kind: Kind) async throws -> HTML? {
        let owner = try organisationID == nil ? member().username : nil
        let list = ListPots(kind: .campaign, owner: owner, limit: 100, organisation: organisationID)
        let pots = try await send(list).items.filter(\.maySpend)
        var sources: [(value: String, label: String)] = [("wallet", t("Wallet"))]
        for pot in pots { sources.append((pot.id.description, t("Campaign: \(pot.title)"))) }
        if kind == .existing { sources.insert(("linked", t("Its own bank: controls and alerts only")), at: 0) }
        guard sources.count > 1 else { return nil }
        let hint = pots.isEmpty ? nil : t("A campaign's page shows the label beside what the card pays from there.")
        return form.select("funding.pot", t("Paid from"), sources, value: visit.query["pot"], hint: hint)
    }

    private func address(of kind: Kind?) -> Link {
        scoped(.newCard).with(["pot": visit.query["pot"], "kind": kind?.rawValue])
    }
}

extension Screen {
    /// A holder whose details Stripe lacks gives them first.
    func redirect(toNew card: Card) -> HTTPResponse {
        let page = Link.card(card.id)
        let needsMyDetails = card.awaits == .cardholder && card.roles.contains(.holder)
        return redirect(to: needsMyDetails ? Link.cardholder.with(["next": page.description]) : page)
    }

    func assignmentFields(_ form: Form, in organisation: Organisation, holder: String?, group: ID<OrganisationGroup>?)
        -> HTML
    {
        let groups = [("", t("No group"))] + organisation.groups.map { ($0.id.description, $0.name) }
        return """
            \(form.select("holder", t("Holder"), memberOptions(of: organisation), value: holder))\
            \(if: groups.count > 1, form.select("group", t("Group"), groups, value: group?.description))
            """
    }
}

extension Link {
    static let newCard = Link(path: "/cards/new")
}
