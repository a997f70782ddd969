import CollettaModels
import SwiftUI

struct PasswordView: View {
    @Bindable var model: PasswordModel

    @Environment(AppModel.self) private var app

    var body: some View {
        let action = model.action
        Form {
            if model.isSaved { Section { Note(app.t("Saved."), tone: .good) } }
            Section {
                CurrentPasswordField(text: $model.currentPassword, action: action)
                Field(
                    app.t("New password"), $model.newPassword, kind: .newPassword,
                    error: action.error(in: "newPassword"))
            } footer: {
                Text(app.t("This signs you out everywhere else, and other apps must be activated anew."))
            }
        }
        .page(app.t("Change password"))
        .reporting(action)
        .bottomBar { PrimaryButton(app.t("Save"), isBusy: action.isBusy) { await model.save() } }
    }
}
