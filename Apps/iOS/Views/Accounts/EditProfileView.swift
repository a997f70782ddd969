import CollettaModels
import SwiftUI

struct EditProfileView: View {
    @Bindable var model: EditProfileModel

    @Environment(AppModel.self) private var app

    var body: some View {
        let action = model.action
        Form {
            Section(app.t("Photo")) {
                HStack(spacing: 12) {
                    Avatar(name: model.name, photo: model.photo)
                    PhotoButton(title: app.t("Add a picture")) { await model.choosePhoto($0) }
                }
                if model.photo != nil { Button(app.t("Remove the picture")) { model.removePhoto() } }
            }
            Section {
                Field(app.t("Your name"), $model.name, error: action.error(in: "name"))
                Field(app.t("Username"), $model.username, kind: .username, error: action.error(in: "username"))
                Field(app.t("About you"), $model.bio, kind: .story, error: action.error(in: "bio"))
                Field(app.t("Phone"), $model.phone, kind: .phone, error: action.error(in: "phone"))
            }
            Section {
                Picker(app.t("Language"), selection: $model.language) {
                    ForEach(Words.languages, id: \.code) { Text($0.name).tag($0.code) }
                }
                if model.regions.count > 1 {
                    Picker(app.t("Dates and amounts as in"), selection: $model.region) {
                        ForEach(model.regions, id: \.code) { Text($0.name).tag($0.code) }
                    }
                }
            } footer: {
                Text(app.t.modelNote)
            }
            Section {
                Toggle(app.t("Birthday"), isOn: $model.hasBirthday)
                if model.hasBirthday {
                    DatePicker(app.t("Date"), selection: $model.birthday, displayedComponents: .date)
                }
            } footer: {
                Text(app.t("Members see the day and month, never the year."))
            }
        }
        .page(app.t("Edit profile"))
        .reporting(action)
        .bottomBar { PrimaryButton(app.t("Save"), isBusy: action.isBusy) { await model.save() } }
    }
}
