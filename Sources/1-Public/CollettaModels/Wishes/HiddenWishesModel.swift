import CollettaAPI
import Observation

/// What the member has hidden from their feed.
@MainActor @Observable public final class HiddenWishesModel {
    public let hidden: Resource<HiddenFromFeed>
    public let action: Action

    public init(_ app: AppModel) {
        action = Action(app)
        hidden = Resource(
            app, isEmpty: { $0.wishes.isEmpty && $0.friends.isEmpty },
            fetch: { try await app.send(GetHiddenFromFeed()) })
    }

    public func showAgain(wish: Pot) async {
        if await action.send(HideWish(id: wish.id, isHidden: false)) != nil { await hidden.load() }
    }

    public func showAgain(friend: Person) async {
        if await action.send(HideFriend(username: friend.username, isHidden: false)) != nil { await hidden.load() }
    }
}
