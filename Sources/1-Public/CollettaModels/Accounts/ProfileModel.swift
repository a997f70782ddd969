import CollettaAPI
import Foundation
import Observation

/// Anyone's public profile, with the wishes that the member may see.
@MainActor @Observable public final class ProfileModel {
    public let profile: Resource<Profile>
    public let wishes: PagedList<Pot>
    public let action: Action

    private let app: AppModel
    private let username: String

    public init(_ app: AppModel, username: String) {
        self.app = app
        self.username = username
        action = Action(app)
        profile = Resource(app) { try await app.send(GetProfile(username: username)) }
        wishes = PagedList(app) { ListPots(kind: .wish, owner: username) }
    }

    /// What the button that changes the friendship says. Nil on one's own profile.
    public var friendshipLabel: String? {
        guard let shown = profile.value, shown.id != app.me?.id else { return nil }
        let t = app.t
        return switch shown.relation ?? .stranger {
        case .stranger: t("Add as a friend")
        case .asking: t("Accept")
        case .requested: t("Cancel the request")
        case .friend: t("Remove from friends")
        case .blocked: t("Unblock")
        }
    }

    public func load() async {
        await profile.load()
        await wishes.load()
    }

    public func changeFriendship() async {
        switch profile.value?.relation ?? .stranger {
        case .stranger, .asking: await action.send(AddFriend(username: username))
        case .requested, .friend: await action.send(RemoveFriend(username: username))
        case .blocked: await action.send(UnblockMember(username: username))
        }
        await load()
    }

    public func block() async {
        await action.send(BlockMember(username: username))
        await load()
    }
}
