import CollettaModels
import SwiftUI

struct EmailView: View {
    @Bindable var model: EmailModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Field(app.t("E-mail"), $model.email, kind: .email, error: model.action.error(in: "email"))
            CurrentPasswordField(text: $model.currentPassword, action: model.action)
        }
        .page(app.t("Change e-mail address"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() } }
    }
}
