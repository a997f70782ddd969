import CollettaAPI
import Foundation
import Observation

/// The wishes of all the member's friends.
@MainActor @Observable public final class FeedModel {
    private enum Hidden {
        case wish(ID<Pot>)
        case friend(String)
    }

    public let wishes: PagedList<Pot>
    public let action: Action

    private let app: AppModel
    private var lastHidden: Hidden?

    public init(_ app: AppModel) {
        self.app = app
        wishes = PagedList(app) { GetFeed() }
        action = Action(app)
    }

    public var mayUndo: Bool { lastHidden != nil }

    public func link(to wish: Pot) -> URL? { app.link(to: "/p/\(wish.id)") }

    public func hide(_ wish: Pot) async {
        guard await set(.wish(wish.id), isHidden: true) else { return }
        wishes.remove { $0.id == wish.id }
    }

    public func hideAll(from friend: Person) async {
        guard await set(.friend(friend.username), isHidden: true) else { return }
        wishes.remove { $0.owner.id == friend.id }
    }

    public func undo() async {
        if let lastHidden, await set(lastHidden, isHidden: false) { await wishes.load() }
    }

    public func copy(_ wish: Pot) async {
        if let own = await action.send(CopyWish(id: wish.id)) { app.show(.giving(.pot(own.id))) }
    }

    private func set(_ subject: Hidden, isHidden: Bool) async -> Bool {
        let done =
            switch subject {
            case .wish(let id): await action.send(HideWish(id: id, isHidden: isHidden))
            case .friend(let username): await action.send(HideFriend(username: username, isHidden: isHidden))
            }
        if done != nil { lastHidden = isHidden ? subject : nil }
        return done != nil
    }
}
