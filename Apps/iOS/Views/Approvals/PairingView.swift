import CollettaAPI
import CollettaModels
import SwiftUI

struct PairingView: View {
    @Bindable var model: PairingModel

    @Environment(AppModel.self) private var app
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        Form {
            switch model.step {
            case .terms: terms
            case .code(let channel):
                Field(app.t("The six-digit code"), $model.code, kind: .code, error: model.action.error(in: "code"))
                Note(origin(channel))
            case .confirmation:
                if let me = app.me { Text(app.t("It will approve the payments of \(me.name) (@\(me.username)).")) }
            case .paired: HintView(hint: Hint(title: app.t("This device is paired."), symbol: "checkmark.shield"))
            }
        }
        .page(app.t("Pair a device"))
        .reporting(model.action)
        .bottomBar { button }
    }

    @ViewBuilder private var terms: some View {
        Text(app.t("Your payments, and changes to your account, will wait until you approve them on the device."))
        Text(app.t("What you sign there counts as your own order. Read the amount and the payee each time."))
        Text(app.t("Keep the device locked and to yourself. If you lose it, revoke it at once."))
        Text(app.t("Without it or a grid card, only the people who run this site can let you in again."))
        Toggle(app.t("I accept these terms"), isOn: $model.acceptsTerms)
    }

    private func origin(_ channel: Pairing.Channel?) -> String {
        switch channel {
        case .sms: app.t("We have sent it by SMS.")
        case .email: app.t("We have sent it by e-mail.")
        case .operator, nil: app.t("Ask the people who run this site for it.")
        }
    }

    @ViewBuilder private var button: some View {
        let isBusy = model.action.isBusy
        switch model.step {
        case .terms: PrimaryButton(app.t("Continue"), isBusy: isBusy) { await model.start() }
        case .code: PrimaryButton(app.t("Pair this device"), isBusy: isBusy) { await model.validate() }
        case .confirmation: PrimaryButton(app.t("Pair this device"), isBusy: isBusy) { await model.pair() }
        case .paired: PrimaryButton(app.t("Done")) { dismiss() }
        }
    }
}
