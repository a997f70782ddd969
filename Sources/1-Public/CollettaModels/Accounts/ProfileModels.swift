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

@MainActor @Observable public final class EditProfileModel {
    public var name: String
    public var username: String
    public var bio: String
    public var phone: String
    public var language: String
    public var hasBirthday: Bool
    public var birthday: Date
    public private(set) var photo: ID<Picture>?
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        let me = app.me
        self.app = app
        action = Action(app)
        name = me?.name ?? ""
        username = me?.username ?? ""
        bio = me?.bio ?? ""
        phone = me?.phone ?? ""
        language = app.t.language.code
        hasBirthday = me?.birthday != nil
        birthday = me?.birthday?.start(in: .current).date ?? Date()
        photo = me?.photo
    }

    public func choosePhoto(_ file: Data) async {
        photo = await action.send(UploadPicture(file: file))?.id ?? photo
    }

    public func removePhoto() { photo = nil }

    public func save() async {
        let update = UpdateProfile(
            name: name, username: username, bio: bio, photo: photo,
            birthday: hasBirthday ? Timestamp(birthday).day(in: .current) : nil, language: language,
            remove: (photo == nil ? [.photo] : []) + (hasBirthday ? [] : [.birthday]))
        guard let saved = await action.send(update) else { return }
        app.me = saved
        if phone.oneLine.nonEmpty != saved.phone {
            guard let changed = await action.send(ChangePhone(phone: phone.oneLine.nonEmpty)) else { return }
            app.me = changed
        }
        app.leave()
    }
}
