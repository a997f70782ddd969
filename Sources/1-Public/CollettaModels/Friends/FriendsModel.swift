import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class FriendsModel {
    public var username = ""
    public private(set) var invitationLink: URL?
    public let friends: PagedList<Person>
    /// Those who ask to be friends.
    public let requests: PagedList<Person>
    public let action: Action

    public init(_ app: AppModel) {
        friends = PagedList(app) { ListFriends() }
        requests = PagedList(app) { ListFriends(relation: .asking) }
        action = Action(app)
    }

    public func load() async {
        await friends.load()
        await requests.load()
    }

    public func add() async {
        guard await action.send(AddFriend(username: username)) != nil else { return }
        username = ""
        await load()
    }

    public func accept(_ person: Person) async {
        await action.send(AddFriend(username: person.username))
        await load()
    }

    /// Also refuses a request.
    public func remove(_ person: Person) async {
        await action.send(RemoveFriend(username: person.username))
        await load()
    }

    public func makeInvitationLink() async {
        invitationLink = await action.send(CreateFriendLink()).flatMap { URL(string: $0.link) }
    }
}
