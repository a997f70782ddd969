import CollettaAPI
import CollettaModels
import SwiftUI

struct CardAlertsView: View {
    @Bindable var model: CardAlertsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                Section {
                    toggle(app.t("Every payment"), .everyPayment)
                    toggle(app.t("Every decline"), .declines)
                    toggle(app.t("When a limit is near"), .nearLimit)
                } footer: {
                    Text(app.t("Choose what you are told of. Alerts are yours alone, and stop no payment."))
                }
                Section(app.t("Payments of these kinds")) {
                    ForEach(model.kinds, id: \.self) { toggle(app.t.name(of: $0), .kind($0)) }
                }
                threshold
            }
        }
        .disabled(model.action.isBusy)
        .page(app.t("Alerts"))
        .reporting(model.action)
        .task { await model.load() }
    }

    private var threshold: some View {
        Section {
            Field(
                app.t("Payments above"), $model.threshold, kind: .amount, error: model.action.error(in: "alerts.above"))
            if !model.isThresholdSaved { AsyncButton(app.t("Save")) { await model.saveThreshold() } }
        }
    }

    private func toggle(_ title: String, _ alert: CardAlertsModel.Alert) -> some View {
        Toggle(title, isOn: binding(to: alert))
    }

    private func binding(to alert: CardAlertsModel.Alert) -> Binding<Bool> {
        Binding(get: { model.isOn(alert) }, set: { isOn in Task { await model.turn(alert, on: isOn) } })
    }
}
