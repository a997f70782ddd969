import CollettaAPI
import CollettaModels
import SwiftUI

struct GiveView: View {
    @Bindable var model: GiveModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.pot, retry: model.load) { PotSummary(pot: $0) }
            if let caution = model.caution { Note(caution) }
            amount
            Picker(app.t("Pay by"), selection: $model.method) {
                ForEach(model.methods, id: \.self) { Text(app.t.name(of: $0)).tag($0) }
            }
            .pickerStyle(.inline)
            Section { options }
            if model.isGuest { Section { guestFields } }
            Section {
                Field(app.t("Message"), $model.message, error: model.action.error(in: "message"))
                Toggle(app.t("Give anonymously"), isOn: $model.isAnonymous)
                SandboxNote()
            }
        }
        .page(app.t("Your gift"))
        .reporting(model.action)
        .bottomBar { button }
        .task { await model.load() }
        .task(id: model.amount) { await model.workOutFee() }
    }

    private var amount: some View {
        Section {
            Field(app.t("Amount"), $model.amount, kind: .amount, error: model.action.error(in: "amount"))
            if !model.presets.isEmpty { presets }
        } footer: {
            Text(app.installation?.currency.description ?? "")
        }
    }

    /// Not a lazy grid: in a form's row its height may never settle, and UIKit then ends the app.
    private var presets: some View {
        ScrollView(.horizontal) {
            HStack(spacing: 8) {
                ForEach(model.presets, id: \.self) { preset in
                    Button(preset.label) { model.amount = preset.amount }.buttonStyle(.bordered)
                }
            }
        }
    }

    @ViewBuilder private var options: some View {
        if model.mayRepeat { Toggle(app.t("Give this every month"), isOn: $model.isMonthly) }
        if model.mayCoverFee {
            Toggle(app.t("Add the card fee"), isOn: $model.coversFee)
            if let fee = model.fee { Note(app.t("That is \(fee). Otherwise the people who run this site pay it.")) }
        }
        if model.method == .card, !model.usesApplePay {
            Note(app.t("You pay in the browser. Come back here afterwards."))
        }
    }

    @ViewBuilder private var guestFields: some View {
        Field(app.t("Your name"), $model.guestName, error: model.action.error(in: "name"))
        if model.asksForEmail {
            Field(app.t("E-mail"), $model.guestEmail, kind: .email, error: model.action.error(in: "email"))
            Text(app.t("We tell you when your money arrives, and send the receipt.")).aside()
            Toggle(app.t("Send me its updates too"), isOn: $model.wantsUpdates)
        }
    }

    @ViewBuilder private var button: some View {
        if model.usesApplePay {
            ApplePayButton { await model.give() }.disabled(model.action.isBusy)
        } else {
            PrimaryButton(model.buttonLabel, isBusy: model.action.isBusy) { await model.give() }
        }
    }
}
