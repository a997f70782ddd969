import CollettaAPI
import Observation

/// Those that the member is in, or invited to.
@MainActor @Observable public final class OrganisationsModel {
    public let organisations: Resource<[Organisation]>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        organisations = Resource(app, isEmpty: \.isEmpty) { try await app.send(ListOrganisations()).items }
    }

    public var invitations: [Organisation] { (organisations.value ?? []).filter(\.isInvited) }
    public var joined: [Organisation] { (organisations.value ?? []).filter { !$0.isInvited } }

    public func join(_ organisation: Organisation) async {
        guard await action.send(JoinOrganisation(id: organisation.id)) != nil else { return }
        app.show(.spending(.organisation(organisation.id, .overview)))
    }

    public func decline(_ organisation: Organisation) async {
        guard let me = app.me else { return }
        await action.send(RemoveFromOrganisation(id: organisation.id, username: me.username))
        await organisations.load()
    }
}

extension AppModel {
    /// Leaves every screen of an organisation that the member is no longer in.
    func leaveScreens(of organisation: ID<Organisation>) {
        let kept = (paths[tab] ?? []).prefix { (place: Place) -> Bool in
            guard case .spending(.organisation(let id, _)) = place else { return true }
            return id != organisation
        }
        paths[tab] = Array(kept)
    }
}
