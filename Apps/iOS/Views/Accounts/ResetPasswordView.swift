import CollettaModels
import SwiftUI

struct ResetPasswordView: View {
    @Bindable var model: ResetPasswordModel

    @Environment(AppModel.self) private var app

    var body: some View {
        let action = model.action
        Form {
            ResourceView(model.link) { _ in
                Field(app.t("New password"), $model.password, kind: .newPassword, error: action.error(in: "password"))
                Note(app.t("This signs you out everywhere else, and removes your passkeys and linked accounts."))
            }
        }
        .page(app.t("Choose a new password"))
        .reporting(action)
        .bottomBar {
            if model.link.phase == .loaded {
                PrimaryButton(app.t("Save and sign in"), isBusy: action.isBusy) { await model.save() }
            }
        }
        .task { await model.link.load() }
    }
}
