import Addresses
import CollettaAPI
import Markup
import Networking

/// One role's layer on a card, a group or an organisation. Each of its forms makes one `ControlsChange`.
final class ControlsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ControlsPage>) {
        routes.form(.cardControls) { try await $0.change() }
    }

    private var chosenRole: Card.Role? { visit.query["role"].flatMap(Card.Role.init) }

    func show() async throws -> HTTPResponse { try await show(after: nil) }

    private func show(after trial: ControlsTrial?) async throws -> HTTPResponse {
        let layer = try await editedLayer()
        let known = try await knownKinds()
        let kinds = CardControls.Kind.allCases.filter { known.contains($0) || layer.own.blocks($0) }
        let tabs = layer.roles.map { (role: Card.Role) in
            (label: t("As \(t.name(of: role))"), link: address(as: role), isCurrent: role == layer.role)
        }
        let top = heading(
            t("Controls"), back: try await scopeLabel(), lead: t("A payment must pass what every role has set."))
        let inForce: HTML = "\(list(layer.others))\(meterBox(layer.others.flatMap { $0.meters ?? [] }))"
        return document(
            t("Controls"), tab: .wallet, width: .medium,
            """
            \(top)\
            \(if: tabs.count > 1, segments(t("Role"), tabs))\
            \(layer.notes.map { notice(.warning, $0) })\
            \(trial.map(result))\
            \(section(t("Limits"), limits(of: layer)))\
            \(section(t("Where it works"), switches(of: layer, kinds: kinds)))\
            \(section(t("More controls"), rarerControls(of: layer, kinds: kinds)))\
            \(if: !layer.others.isEmpty, section(t("Also in force"), inForce))
            """)
    }

    private func change() async throws -> HTTPResponse {
        let layer = try await editedLayer()
        guard let change = ControlsChange(rawValue: visit.query["change"] ?? "") else { throw Problem.notFound }
        let controls = try change.applied(to: layer.own, sentTo: self)
        do {
            if isChecked("trial") {
                let trial = TryCardControls(
                    card: cardID, group: groupID, organisation: organisationID, controls: controls)
                return try await show(after: send(trial))
            }
            if controls != layer.own { try await save(controls, in: layer) }
        } catch let problem as Problem where problem.field == "maximumPayment" {
            // One field of the form stands for every kind of limit.
            throw Problem.invalid("limits", problem.message)
        }
        // A switch shows its own state, and gets the focus back.
        guard let turned = optional("switch") else { return redirect(to: address(as: chosenRole), .saved) }
        return redirect(to: address(as: chosenRole).with(["turned": turned]))
    }

    private func save(_ controls: CardControls, in layer: EditedLayer) async throws {
        if let cardID {
            try await send(SetCardControls(id: cardID, role: layer.role, from: layer.own, to: controls))
        } else if let organisationID {
            try await send(
                SetOrganisationControls(id: organisationID, group: groupID, role: layer.role, controls: controls))
        }
    }

    private func editedLayer() async throws -> EditedLayer {
        if let cardID {
            let card = try await send(GetCard(id: cardID))
            let ownersRoles = Card.Role.allCases.filter { $0 != .groupAdmin || card.group != nil }
            let roles = card.roles.contains(.owner) ? ownersRoles : card.roles
            return try EditedLayer(
                scope: .card, role: role(among: roles), roles: roles, layers: card.layers, card: card)
        }
        guard let organisationID else { throw Problem.notFound }
        let layers = try await send(GetOrganisationControls(id: organisationID, group: groupID)).items
        var roles: [Card.Role] = [.owner]
        if groupID != nil {
            roles = try await send(GetOrganisation(id: organisationID)).isOwner ? [.owner, .groupAdmin] : [.groupAdmin]
        }
        return try EditedLayer(
            scope: groupID == nil ? .organisation : .group, role: role(among: roles), roles: roles, layers: layers,
            card: nil)
    }

    private func role(among roles: [Card.Role]) throws -> Card.Role {
        guard let role = chosenRole ?? roles.first, roles.contains(role) else {
            throw Problem(.forbidden, "You may not set these controls.")
        }
        return role
    }

    private func result(of trial: ControlsTrial) -> HTML {
        let words = t(
            "It would have declined \(String(trial.declined)) of \(String(trial.payments)) payments, worth \(trial.declinedAmount). Nothing is saved yet."
        )
        return section(
            t("In the last 90 days"),
            "\(notice(.info, words))\(if: !trial.examples.isEmpty, list(trial.examples, namingCards: cardID == nil))")
    }

    /// `name` tells apart the forms that make the same kind of change.
    func changeForm(_ change: ControlsChange, name: String = "") -> Form {
        form(address(as: chosenRole), ["change": change.rawValue], name: name)
    }

    func trialButton(_ label: String) -> HTML {
        #"<button class="button secondary" name="trial" value="on">\#(label)</button>"#
    }

    private func address(as role: Card.Role?) -> Link {
        scoped(.cardControls).with(["role": role?.rawValue])
    }
}

extension Link {
    static let cardControls = Link(path: "/card-controls")
}
