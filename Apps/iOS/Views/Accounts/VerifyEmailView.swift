import CollettaModels
import SwiftUI

struct VerifyEmailView: View {
    let model: VerifyEmailModel

    @Environment(AppModel.self) private var app
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        List {
            if model.isConfirmed {
                HintView(hint: Hint(title: app.t("Your e-mail address is confirmed."), symbol: "checkmark.circle"))
            } else {
                ResourceView(model.link) { _ in
                    HintView(hint: Hint(title: app.t("Confirm your e-mail address"), symbol: "envelope"))
                }
            }
        }
        .page(app.t("E-mail"))
        .reporting(model.action)
        .bottomBar {
            if model.isConfirmed {
                PrimaryButton(app.t("Done")) { dismiss() }
            } else if model.link.phase == .loaded {
                PrimaryButton(app.t("Yes, it is mine"), isBusy: model.action.isBusy) { await model.confirm() }
            }
        }
        .task { await model.link.load() }
    }
}
