import CollettaAPI
import Observation

/// Says whose friend link was opened, and accepts it.
@MainActor @Observable public final class FriendLinkModel {
    public let person: Resource<Person>
    public let action: Action

    private let app: AppModel
    private let token: String

    public init(_ app: AppModel, token: String) {
        self.app = app
        self.token = token
        action = Action(app)
        person = Resource(app) { try await app.send(GetFriendLink(token: token)) }
    }

    /// For a guest with no account. Where that takes an invitation, the link lets them ask for one.
    public var wayToJoin: Place {
        app.installation?.signUp == .open ? .account(.signUp(invitation: nil)) : .account(.askToJoin(token: token))
    }

    /// Leads on to the new friend's wishes.
    public func accept() async {
        guard let friendship = await action.send(AcceptFriendLink(token: token)) else { return }
        app.leave(for: .giving(.profile(username: friendship.person.username)))
    }
}
