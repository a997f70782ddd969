import CollettaAPI
import Observation

/// A group of an organisation's cards, for an owner or its admin.
@MainActor @Observable public final class CardGroupModel {
    private struct Stored {
        let group: OrganisationGroup
        let isOwner: Bool
        let layers: [CardLayer]
    }

    public let cards: CardSelection
    public let editPlace: Place
    public let action: Action

    private let app: AppModel
    private let id: ID<OrganisationGroup>
    private let stored: Resource<Stored>

    public init(_ app: AppModel, id: ID<OrganisationGroup>, in organisation: ID<Organisation>) {
        self.app = app
        self.id = id
        cards = .group(id, organisation)
        editPlace = .spending(.organisation(organisation, .editGroup(id)))
        action = Action(app)
        stored = Resource(app) {
            let whole = try await app.send(GetOrganisation(id: organisation))
            guard let group = whole.groups.first(where: { $0.id == id }) else { throw Problem.notFound }
            let layers = try await app.send(GetOrganisationControls(id: organisation, group: id)).items
            return Stored(group: group, isOwner: whole.isOwner, layers: layers)
        }
    }

    public var phase: Phase { stored.phase }
    public var group: OrganisationGroup? { stored.value?.group }
    public var isOwner: Bool { stored.value?.isOwner == true }
    public var layers: [CardLayer] { stored.value?.layers ?? [] }
    /// What is left of the limits that its cards share.
    public var budgets: [UsageBar] { app.t.bars(of: layers.flatMap { $0.meters ?? [] }) }

    public func load() async { await stored.load() }

    public func delete() async {
        if await action.send(DeleteGroup(id: id)) != nil { app.leave() }
    }
}
