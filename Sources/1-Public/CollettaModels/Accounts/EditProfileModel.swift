import CollettaAPI
import Foundation
import Observation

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
