import CollettaAPI
import CollettaModels
import SwiftUI

struct MileageRateView: View {
    @Bindable var model: MileageRateModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                Section {
                    Field(
                        app.t("For each kilometre"), $model.rate, kind: .amount, error: model.action.error(in: "rate"))
                } footer: {
                    Text(app.t("Without one, each claim names its own."))
                }
            }
        }
        .page(app.t("Mileage rate"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() }
                .disabled(model.phase != .loaded)
        }
        .task { await model.load() }
    }
}
