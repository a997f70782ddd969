import Addresses
import CollettaAPI
import Markup
import Networking

final class NewCardPage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewCardPage>) { routes.form(.newCard) { try await $0.create() } }

    func show() async throws -> HTTPResponse {
        try require(.cards)
        let form = form(scoped(.newCard))
        var assignment: HTML?
        if let organisationID {
            let organisation = try await send(GetOrganisation(id: organisationID))
            guard organisation.isOwner else { throw Problem.notAnOwner }
            assignment = assignmentFields(form, in: organisation, holder: try member().username, group: groupID)
        }
        let pots = try await send(
            ListPots(
                kind: .campaign, owner: organisationID == nil ? member().username : nil, limit: 100,
                organisation: organisationID)
        ).items.filter(\.maySpend)
        let sources =
            [("wallet", t("Wallet"))] + pots.map { ($0.id.description, t("Campaign: \($0.title)")) } + [
                ("linked", t("Its own bank: controls and alerts only"))
            ]
        let uses = [
            ("many", t("Any number of payments")), ("once", t("One payment")), ("oneMerchant", t("One merchant")),
        ]
        let known: HTML = """
            \(form.input("token", t("Its reference at the issuer"), hint: t("Never the card's number."), isOptional: true))\
            \(form.input("brand", t("Brand"), isOptional: true))\(form.input("last4", t("Last four digits"), isOptional: true))
            """
        let fields: HTML = """
            \(form.input("label", t("Label"), hint: t("A campaign's page shows it beside what the card pays from there.")))\
            \(form.select("funding.pot", t("Paid from"), sources, value: visit.query["pot"]))\(assignment)\
            <fieldset><legend>\(t("For a virtual card"))</legend>\(form.amount("virtual.cap", t("Cap"), hint: t("A cap makes it virtual, and then the two fields below count."), isOptional: true))\
            \(form.input("virtual.expiresAt", t("Last day"), type: "date", value: today.adding(days: 30).description, isOptional: true))\
            \(form.select("use", t("Use"), uses))</fieldset>\(folded(t("A card that you already have"), isOpen: form.wasSent, known))\(form.submit(t("Add the card")))
            """
        let lead = visit.installation.isSandbox ? nil : t("It works once an operator has checked it with its issuer.")
        return document(
            t("Add a card"), tab: .wallet, width: .narrow,
            "\(heading(t("Add a card"), back: (t("Cards"), scoped(.cards)), lead: lead))\(form.wrap(fields))"
        )
    }

    private func create() async throws -> HTTPResponse {
        let virtual = try optionalAmount("virtual.cap").map { cap in
            guard let day: Day = try value("virtual.expiresAt") else { throw Problem.required("virtual.expiresAt") }
            return Card.Virtual(
                cap: cap, expiresAt: day.end(in: visit.zone), use: try choice("use") as Card.Virtual.Use)
        }
        guard virtual != nil || text("use") == "many" || text("use").isEmpty else {
            throw Problem.required("virtual.cap")
        }
        let kind = Card.Funding.Kind(rawValue: text("funding.pot")) ?? .pot
        let card = try await send(
            CreateCard(
                label: text("label"), funding: .init(kind: kind, pot: kind == .pot ? ID(text("funding.pot")) : nil),
                virtual: virtual,
                organisation: organisationID, holder: optional("holder"), group: optional("group").map(ID.init),
                token: optional("token"),
                brand: optional("brand"), last4: optional("last4")))
        return redirect(to: .card(card.id))
    }
}

extension Screen {
    func assignmentFields(_ form: Form, in organisation: Organisation, holder: String?, group: ID<OrganisationGroup>?)
        -> HTML
    {
        let groups = [("", t("No group"))] + organisation.groups.map { ($0.id.description, $0.name) }
        return
            "\(form.select("holder", t("Holder"), memberOptions(of: organisation), value: holder))\(form.select("group", t("Group"), groups, value: group?.description))"
    }
}

extension Link {
    static let newCard = Link(path: "/cards/new")
}
