import Addresses
import CollettaAPI
import Markup
import Networking

/// One role's layer on a card, a group or an organisation.
final class ControlsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ControlsPage>) {
        routes.form(.cardControls) { page in
            let controls = try ControlsForm.controls(sentTo: page)
            if page.isChecked("trial") {
                return try await page.show(
                    after: page.send(
                        TryCardControls(
                            card: page.cardID, group: page.groupID, organisation: page.organisationID,
                            controls: controls)))
            }
            if let card = page.cardID {
                try await page.send(SetCardControls(id: card, role: page.chosenRole, controls: controls))
            } else {
                try await page.send(
                    SetOrganisationControls(
                        id: page.organisationID ?? ID(""), group: page.groupID, role: page.chosenRole,
                        controls: controls))
            }
            return page.redirect(to: page.address(as: page.chosenRole), .saved)
        }
    }

    private var chosenRole: Card.Role? { visit.query["role"].flatMap(Card.Role.init) }

    func show() async throws -> HTTPResponse { try await show(after: nil) }

    private func show(after trial: ControlsTrial?) async throws -> HTTPResponse {
        let (scope, layers, roles) = try await layers()
        let role = roles.first { $0 == chosenRole } ?? roles[0]
        func isOwn(_ layer: CardLayer) -> Bool { layer.scope == scope && layer.role == role }
        let others = layers.filter { !isOwn($0) }
        let ranks = Card.Role.allCases.prefix { $0 != role } + [role]
        let form = ControlsForm(
            page: self, form: form(address(as: chosenRole)),
            own: layers.first(where: isOwn)?.controls ?? CardControls(),
            above: others.filter { ranks.contains($0.role) })
        let tabs = segments(t("Role"), roles.map { (t("As \(t.name(of: $0))"), address(as: $0), $0 == role) })
        return document(
            t("Controls"), tab: .wallet, width: .medium,
            """
            \(heading(t("Controls"), back: try await scopeLabel(), lead: t("A payment must pass what every role has set.")))\(if: roles.count > 1, tabs)\
            \(trial.map(result))\(if: !others.isEmpty, section(t("Also in force"), list(others)))\(form.markup)
            """)
    }

    /// With the roles whose layers the caller may set, of which there is at least one.
    private func layers() async throws -> (CardLayer.Scope, [CardLayer], [Card.Role]) {
        if let cardID {
            let card = try await send(GetCard(id: cardID))
            return (
                .card, card.layers,
                card.roles.contains(.owner)
                    ? Card.Role.allCases.filter { $0 != .groupAdmin || card.group != nil } : card.roles
            )
        }
        guard let organisationID else { throw Problem.notFound }
        let layers = try await send(GetOrganisationControls(id: organisationID, group: groupID)).items
        guard groupID != nil else { return (.organisation, layers, [.owner]) }
        return (
            .group, layers,
            try await send(GetOrganisation(id: organisationID)).isOwner ? [.owner, .groupAdmin] : [.groupAdmin]
        )
    }

    private func result(of trial: ControlsTrial) -> HTML {
        let words = t(
            "It would have declined \(String(trial.declined)) of \(String(trial.payments)) payments, worth \(trial.declinedAmount). Nothing is saved yet."
        )
        return section(
            t("In the last 90 days"),
            "\(notice(.info, words))\(if: !trial.examples.isEmpty, list(trial.examples, namingCards: cardID == nil))")
    }

    private func address(as role: Card.Role?) -> Link {
        scoped(.cardControls).with(["role": role?.rawValue])
    }
}

extension Link {
    static let cardControls = Link(path: "/card-controls")
}
