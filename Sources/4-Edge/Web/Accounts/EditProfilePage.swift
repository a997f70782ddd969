import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

final class EditProfilePage: Screen, Routed {
    static func routes(_ routes: inout Routes<EditProfilePage>) {
        routes.form(.profileEdit, fileBytes: UploadPicture.maximumFileBytes) { try await $0.save() }
    }

    func show() async throws -> HTTPResponse {
        let me = try member()
        let form = form(.profileEdit)
        let birthdayHint = t("Members see the day and month, never the year.")
        let fields: HTML = """
            \(form.input("name", t("Your name"), value: me.name, autocomplete: "name"))\
            \(usernameField(form, value: me.username))\
            \(form.textArea("bio", t("About you"), value: me.bio, isOptional: true))\
            \(form.picture(t("Photo"), current: me.photo))\
            \(form.input("birthday", t("Birthday"), type: "date", value: me.birthday?.description, hint: birthdayHint, autocomplete: "bday", isOptional: true))\
            \(languageFields(form))\
            \(form.submit(t("Save")))
            """
        return document(
            t("Edit profile"), tab: .profile, width: .medium,
            "\(heading(t("Edit profile"), back: (t("Profile"), Link.ownProfile)))\(form.wrap(fields))")
    }

    private func save() async throws -> HTTPResponse {
        let language = try pickedLanguage()
        let photo = try await uploadedPicture()
        let birthday: Day? = try value("birthday")
        let removed: [UpdateProfile.Removable?] = [
            birthday == nil ? .birthday : nil, photo == nil && isChecked("removePicture") ? .photo : nil,
        ]
        try await send(
            UpdateProfile(
                name: text("name"), username: text("username"), bio: text("bio"), photo: photo, birthday: birthday,
                language: language.code, remove: removed.compactMap { $0 }))
        return redirect(to: .ownProfile, .saved)
    }
}

extension Link {
    static let profileEdit = Link(path: "/profile/edit")
}
