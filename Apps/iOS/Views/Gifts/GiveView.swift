import CollettaAPI
import CollettaModels
import SwiftUI

struct GiveView: View {
    @Bindable var model: GiveModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.pot) { PotSummary(pot: $0) }
            Section {
                Field(app.t("Amount"), $model.amount, kind: .amount, error: model.action.error(in: "amount"))
                HStack {
                    ForEach(model.presets, id: \.self) { preset in
                        Button(preset) { model.amount = preset }.buttonStyle(.bordered)
                    }
                }
            } footer: {
                Text(app.installation?.currency.description ?? "")
            }
            Picker(app.t("Pay by"), selection: $model.method) {
                ForEach(model.methods, id: \.self) { Text(app.t.name(of: $0)).tag($0) }
            }
            .pickerStyle(.inline)
            Section {
                Field(app.t("Message"), $model.message, error: model.action.error(in: "message"))
                Toggle(app.t("Give anonymously"), isOn: $model.isAnonymous)
                SandboxNote()
            }
        }
        .page(app.t("Your gift"))
        .reporting(model.action)
        .bottomBar { button }
        .task { await model.pot.load() }
    }

    @ViewBuilder private var button: some View {
        if model.method == .card, app.installation?.isSandbox == false {
            ApplePayButton { await model.give() }.disabled(model.action.isBusy)
        } else {
            PrimaryButton(
                model.method == .wallet ? app.t("Give") : app.t("Continue to the payment"), isBusy: model.action.isBusy
            ) { await model.give() }
        }
    }
}
