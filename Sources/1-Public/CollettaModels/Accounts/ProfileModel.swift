import CollettaAPI
import Languages
import Observation

/// Anyone's public profile, with the wishes and the activity that the reader may see.
@MainActor @Observable public final class ProfileModel {
    public struct ActivityLine: Sendable {
        public let title: String
        public let details: [String]
        public let amount: Money?
        /// Nil once the reader can no longer open it.
        public let place: Place?
    }

    public let profile: Resource<Profile>
    public let wishes: PagedList<Pot>
    public let lists: PagedList<WishListLabel>
    public let action: Action

    private let app: AppModel
    private let username: String

    public init(_ app: AppModel, username: String) {
        self.app = app
        self.username = username
        action = Action(app)
        profile = Resource(app) { try await app.send(GetProfile(username: username)) }
        wishes = PagedList(app) { ListPots(kind: .wish, owner: username) }
        lists = PagedList(app) { app.me.map { _ in ListWishLists(owner: username) } }
    }

    public var showsKarma: Bool { app.installation?.offers(.karma) == true }
    public var birthday: String? { profile.value?.birthday.map { app.t.language.spell($0) } }
    public var mayBlock: Bool { profile.value?.relation != nil && profile.value?.relation != .blocked }
    public var maySurprise: Bool { mayBlock && app.installation?.offers(.wishes) == true }

    /// The newest first.
    public var activity: [ActivityLine] {
        let t = app.t
        return (profile.value?.activity ?? []).map { item in
            ActivityLine(
                title: t.title(of: item.pot),
                details: [item.kind == .gave ? t("Gift") : t("Started"), t.date(item.at)],
                amount: item.amount, place: item.pot.title == nil ? nil : Place.giving(.pot(item.pot.id)))
        }
    }

    /// What the button that changes the friendship says. Nil for a guest, and on one's own profile.
    public var friendshipLabel: String? {
        guard let relation = profile.value?.relation else { return nil }
        let t = app.t
        return switch relation {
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
        await lists.load()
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
