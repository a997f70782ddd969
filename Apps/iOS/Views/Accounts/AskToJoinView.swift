import CollettaModels
import SwiftUI

struct AskToJoinView: View {
    @Bindable var model: AskToJoinModel

    @Environment(AppModel.self) private var app

    var body: some View {
        let action = model.action
        Form {
            Section {
                Field(app.t("Your name"), $model.name, error: action.error(in: "name"))
                Field(app.t("Username"), $model.username, kind: .username, error: action.error(in: "username"))
                Field(app.t("E-mail"), $model.email, kind: .email, error: action.error(in: "email"))
                Field(app.t("Password"), $model.password, kind: .newPassword, error: action.error(in: "password"))
            }
            PlaceLink(app.t("I already have an account"), symbol: "person", to: .account(.signIn))
        }
        .page(app.t("Create an account"))
        .reporting(action)
        .bottomBar { PrimaryButton(app.t("Ask to join"), isBusy: action.isBusy) { await model.ask() } }
    }
}
