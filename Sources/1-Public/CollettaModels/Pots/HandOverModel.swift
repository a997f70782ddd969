import CollettaAPI
import Observation

/// Where a campaign is offered to a new owner, and where they answer.
@MainActor @Observable public final class HandOverModel {
    public struct Standing: Sendable {
        public let pot: Pot
        public let offer: PotOffer?
        /// Those that it can be handed to.
        public let organisations: [OrganisationLabel]
    }

    public let standing: Resource<Standing>
    public let receiver: PersonChoice
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        self.id = id
        receiver = PersonChoice(app)
        action = Action(app)
        standing = Resource(app) {
            let pot = try await app.send(GetPot(id: id))
            let offer = try? await app.send(GetPotOffer(id: id))
            let joined = try await app.send(ListOrganisations()).items.filter { !$0.isInvited && $0.id != .club }
            let club = OrganisationLabel(id: .club, name: app.installation?.name ?? "")
            let all = [club] + joined.map { OrganisationLabel(id: $0.id, name: $0.name) }
            return Standing(pot: pot, offer: offer, organisations: all.filter { $0.id != pot.organisation?.id })
        }
    }

    public func offerToMember() async {
        guard let person = receiver.chosen else { return }
        if await action.send(HandOverPot(id: id, username: person.username)) != nil { await standing.load() }
    }

    public func offer(to organisation: OrganisationLabel) async {
        if await action.send(HandOverPot(id: id, organisation: organisation.id)) != nil { await standing.load() }
    }

    public func accept() async {
        if await action.send(AcceptPotOffer(id: id)) != nil { app.leave(for: .giving(.pot(id))) }
    }

    /// Withdraws or declines it.
    public func endOffer() async {
        if await action.send(EndPotOffer(id: id)) != nil { app.leave() }
    }
}
