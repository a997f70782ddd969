import CollettaModels
import SwiftUI

struct ServerView: View {
    @Bindable var model: WelcomeModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Text(app.t("Good things, paid for together")).heading().listRowBackground(Color.clear)
            Section {
                Field(
                    app.t("Your site's address, or your invitation's link"), $model.address, kind: .link,
                    error: model.action.error(in: "address"))
            }
        }
        .page("Colletta")
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Continue"), isBusy: model.action.isBusy) { await model.connect() } }
    }
}
