import CollettaAPI
import Observation

/// Reads, changes and tries one role's layer on a card, a group or an organisation.
@MainActor @Observable public final class LayerEditor {
    typealias Edit = (inout CardControls) throws -> Void

    public let cards: CardSelection
    /// What the last edit that was tried would have done.
    public private(set) var trial: ControlsTrial?
    public let action: Action

    let app: AppModel
    /// The member's highest, unless given.
    var role: Card.Role?
    private let stored: Resource<EditedLayer>

    init(_ app: AppModel, cards: CardSelection, role: Card.Role?) {
        self.app = app
        self.cards = cards
        action = Action(app)
        stored = Resource(app) { try await LayerEditor.read(cards, app) }
        self.role = role
    }

    public var phase: Phase { stored.phase }

    public var trialSummary: String? {
        guard let trial else { return nil }
        return app.t(
            "It would have declined \(String(trial.declined)) of \(String(trial.payments)) payments, worth \(trial.declinedAmount). Nothing is saved yet."
        )
    }

    var layer: EditedLayer? {
        guard var layer = stored.value else { return nil }
        if let role, layer.roles.contains(role) { layer.role = role }
        return layer
    }

    func load() async { await stored.load() }

    /// Returns whether it is saved.
    @discardableResult
    func save(_ edit: Edit) async -> Bool {
        let saved = await action.run { () async throws -> EditedLayer in
            let current = try await currentLayer()
            var controls = current.own
            try edit(&controls)
            guard controls != current.own else { return current }
            return try await write(controls, over: current)
        }
        if let saved { stored.value = saved }
        return saved != nil
    }

    func tryOut(_ edit: Edit) async {
        trial = await action.run { () async throws -> ControlsTrial in
            var controls = try await currentLayer().own
            try edit(&controls)
            return try await app.send(
                TryCardControls(
                    card: cards.cardID, group: cards.groupID, organisation: cards.organisationID, controls: controls))
        }
    }

    /// It may have changed since the screen was loaded. A member who has lost the role must not change another's.
    private func currentLayer() async throws -> EditedLayer {
        var current = try await Self.read(cards, app)
        current.role = role ?? stored.value?.role ?? current.role
        guard current.roles.contains(current.role) else { throw Problem(.forbidden, "You may not set these controls.") }
        return current
    }

    private func write(_ controls: CardControls, over old: EditedLayer) async throws -> EditedLayer {
        if let id = cards.cardID {
            let card = try await app.send(SetCardControls(id: id, role: old.role, from: old.own, to: controls))
            return EditedLayer(scope: .card, role: old.role, roles: old.roles, layers: card.layers, card: card)
        }
        guard let id = cards.organisationID else { throw Problem.notFound }
        let change = SetOrganisationControls(id: id, group: cards.groupID, role: old.role, controls: controls)
        let layers = try await app.send(change).items
        return EditedLayer(scope: old.scope, role: old.role, roles: old.roles, layers: layers, card: nil)
    }

    private static func read(_ cards: CardSelection, _ app: AppModel) async throws -> EditedLayer {
        if let id = cards.cardID {
            let card = try await app.send(GetCard(id: id))
            let ownersRoles = Card.Role.allCases.filter { $0 != .groupAdmin || card.group != nil }
            let roles = card.roles.contains(.owner) ? ownersRoles : card.roles
            return EditedLayer(
                scope: .card, role: roles.first ?? .holder, roles: roles, layers: card.layers, card: card)
        }
        guard let id = cards.organisationID else { throw Problem.notFound }
        let layers = try await app.send(GetOrganisationControls(id: id, group: cards.groupID)).items
        guard cards.groupID != nil else {
            return EditedLayer(scope: .organisation, role: .owner, roles: [.owner], layers: layers, card: nil)
        }
        let isOwner = try await app.send(GetOrganisation(id: id)).isOwner
        let roles: [Card.Role] = isOwner ? [.owner, .groupAdmin] : [.groupAdmin]
        return EditedLayer(scope: .group, role: isOwner ? .owner : .groupAdmin, roles: roles, layers: layers, card: nil)
    }
}
