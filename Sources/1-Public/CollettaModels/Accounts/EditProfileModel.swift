import CollettaAPI
import Foundation
import Languages
import Observation

@MainActor @Observable public final class EditProfileModel {
    public var name: String
    public var username: String
    public var bio: String
    public var phone: String
    public var hasBirthday: Bool
    public var birthday: Date
    public private(set) var photo: ID<Picture>?
    public let action: Action

    private let app: AppModel
    private var picked: Language

    public init(_ app: AppModel) {
        let me = app.me
        self.app = app
        action = Action(app)
        name = me?.name ?? ""
        username = me?.username ?? ""
        bio = me?.bio ?? ""
        phone = me?.phone ?? ""
        picked = app.t.language
        hasBirthday = me?.birthday != nil
        birthday = me?.birthday?.start(in: .current).date ?? Date()
        photo = me?.photo
    }

    /// One of `Words.languages`.
    public var language: String {
        get { picked.file.head.code }
        set {
            let preferred = app.platform.languages.joined(separator: ",")
            picked = picked.changed(to: newValue, accepting: preferred) ?? picked
        }
    }

    /// One of `regions`.
    public var region: String {
        get { picked.region }
        set { picked = picked.inRegion(newValue) }
    }

    /// Those that have formats of their own in the language that is picked.
    public var regions: [Country] { picked.regions.map { Country(code: $0.code, name: $0.name) } }

    public func choosePhoto(_ file: Data) async {
        photo = await action.send(UploadPicture(file: file))?.id ?? photo
    }

    public func removePhoto() { photo = nil }

    public func save() async {
        let update = UpdateProfile(
            name: name, username: username, bio: bio, photo: photo,
            birthday: hasBirthday ? Timestamp(birthday).day(in: .current) : nil, language: picked.code,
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
