import CollettaAPI
import Observation

/// Where an invitation's link leads. A guest signs in or up first, and comes back here.
@MainActor @Observable public final class JoinOrganisationModel {
    public let offer: Resource<OrganisationOffer>
    public let action: Action

    private let app: AppModel
    private let token: String

    public init(_ app: AppModel, token: String) {
        self.app = app
        self.token = token
        action = Action(app)
        offer = Resource(app) { try await app.send(GetOrganisationOffer(token: token)) }
    }

    public var newcomersPlace: Place {
        offer.value?.needsAdmission == true ? .account(.askToJoin(token: token)) : .account(.signUp(invitation: token))
    }

    /// For someone who is a member already, it only opens the organisation.
    public func join() async {
        guard let shown = offer.value else { return }
        if !shown.hasJoined {
            guard await action.send(AcceptOrganisationInvitation(token: token)) != nil else { return }
        }
        app.leave(for: .spending(.organisation(shown.organisation.id, .overview)))
    }
}
