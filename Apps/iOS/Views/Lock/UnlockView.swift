import CollettaModels
import SwiftUI

struct UnlockView: View {
    @Bindable var model: UnlockModel
    /// Whether Face ID starts by itself.
    let asksAtOnce: Bool

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Section {
                Field(app.t("PIN"), $model.pin, kind: .pin, error: model.action.error(in: "pin"))
                if let name = model.biometryName {
                    AsyncButton(app.t("Unlock with \(name)")) { await model.unlockByBiometry() }
                }
            } footer: {
                Text(model.user)
            }
            Section {
                if app.isPaired {
                    PlaceLink(app.t("Waiting approvals"), symbol: "checkmark.shield", to: .account(.approvals))
                }
                PlaceLink(app.t("Forgot your PIN? Sign in anew"), symbol: "key", to: .account(.signIn))
                ChangeServerButton()
            }
        }
        .page(app.installation?.name ?? "")
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Unlock"), isBusy: model.action.isBusy) { await model.unlock() } }
        .onAppear {
            // Unlocking takes this screen away, which would cancel a task of the view's half way.
            if asksAtOnce { Task { await model.unlockByBiometry() } }
        }
    }
}
