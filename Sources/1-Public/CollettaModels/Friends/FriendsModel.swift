import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class FriendsModel {
    /// A friend link or a share link that arrived as text.
    public var pastedLink = ""
    public private(set) var invitationLink: URL?
    public let newFriend: PersonChoice
    public let friends: PagedList<Person>
    /// Those who ask to be friends.
    public let requests: PagedList<Person>
    /// Those whom the member has asked.
    public let asked: PagedList<Person>
    public let blocked: PagedList<Person>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        newFriend = PersonChoice(app)
        friends = PagedList(app) { ListFriends() }
        requests = PagedList(app) { ListFriends(relation: .asking) }
        asked = PagedList(app) { ListFriends(relation: .requested) }
        blocked = PagedList(app) { ListFriends(relation: .blocked) }
        action = Action(app)
    }

    public func load() async {
        await friends.load()
        await requests.load()
        await asked.load()
        await blocked.load()
    }

    public func add() async {
        guard let person = newFriend.chosen, await action.send(AddFriend(username: person.username)) != nil else {
            return
        }
        newFriend.chosen = nil
        newFriend.text = ""
        await load()
    }

    public func accept(_ person: Person) async {
        await action.send(AddFriend(username: person.username))
        await load()
    }

    /// Also refuses or withdraws a request.
    public func remove(_ person: Person) async {
        await action.send(RemoveFriend(username: person.username))
        await load()
    }

    public func unblock(_ person: Person) async {
        await action.send(UnblockMember(username: person.username))
        await load()
    }

    public func makeInvitationLink() async {
        invitationLink = await action.send(CreateFriendLink()).flatMap { URL(string: $0.link) }
    }

    /// For a phone on which the site's links open the browser.
    public func openPastedLink() async {
        guard let place = await action.run({ try pastedPlace() }) else { return }
        pastedLink = ""
        app.show(.giving(place))
    }

    private func pastedPlace() throws -> GivingPlace {
        let words = pastedLink.split(whereSeparator: \.isWhitespace)
        let links = words.compactMap { URL(string: String($0)) }.filter { $0.host() != nil }
        guard let place = links.compactMap({ GivingPlace($0) }).first else {
            throw Problem.invalid("link", "That is not a link to a friend, a wish or a list.")
        }
        return place
    }
}
