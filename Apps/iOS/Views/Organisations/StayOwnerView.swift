import CollettaAPI
import CollettaModels
import SwiftUI

struct StayOwnerView: View {
    let model: StayOwnerModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form { HintView(hint: hint) }
            .page(app.t("Owner"))
            .reporting(model.action)
            .bottomBar {
                if !model.hasObjected {
                    PrimaryButton(app.t("Object"), isBusy: model.action.isBusy) { await model.object() }
                }
            }
    }

    private var hint: Hint {
        guard model.hasObjected else {
            return Hint(title: app.t("You are about to be replaced as an owner"), symbol: "exclamationmark.triangle")
        }
        return Hint(
            title: app.t("You stay an owner"), symbol: "checkmark.circle", advice: app.t("Nobody takes your place."))
    }
}
