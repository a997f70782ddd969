import CollettaAPI
import Observation

/// Gives an organisation's card to a holder and a group.
@MainActor @Observable public final class CardAssignmentModel {
    /// A username. It is empty where the last holder has left.
    public var holder = ""
    public var group: ID<OrganisationGroup>?
    public let action: Action

    private let app: AppModel
    private let id: ID<Card>
    private let stored: Resource<(card: Card, organisation: Organisation)>

    public init(_ app: AppModel, card id: ID<Card>) {
        self.app = app
        self.id = id
        action = Action(app)
        stored = Resource(app) {
            let card = try await app.send(GetCard(id: id))
            guard let label = card.organisation else { throw Problem.notFound }
            let organisation = try await app.send(GetOrganisation(id: label.id))
            return (card, organisation)
        }
    }

    public var phase: Phase { stored.phase }
    public var organisation: Organisation? { stored.value?.organisation }

    /// It fills the fields once, so what was chosen since is kept.
    public func load() async {
        guard stored.value == nil else { return }
        await stored.load()
        guard let (card, organisation) = stored.value else { return }
        holder = organisation.people.first { $0.id == card.holder?.id }?.username ?? ""
        group = card.group?.id
    }

    public func save() async {
        let assigned = await action.submit { () throws -> AssignCard in
            guard !holder.isEmpty else { throw Problem.required("holder") }
            return AssignCard(id: id, holder: holder, group: group)
        }
        if assigned != nil { app.leave() }
    }
}

extension Organisation {
    /// Its members, without those who are only invited.
    public var people: [Person] { members.filter { !$0.isInvited }.map(\.member) }
}
