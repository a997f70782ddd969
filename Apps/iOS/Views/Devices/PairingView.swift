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
            case .terms: PairingTerms(isAccepted: $model.acceptsTerms)
            case .code(let channel):
                PairingCodeFields(
                    code: $model.code, channel: channel, playMessage: model.playMessage, action: model.action,
                    restart: model.start)
            case .confirmation:
                if let member = model.member {
                    Text(app.t("It will approve the payments of \(member.name) (@\(member.username))."))
                }
            case .paired: HintView(hint: Hint(title: app.t("This device is paired."), symbol: "checkmark.shield"))
            }
            if model.replacesPairing {
                Note(app.t("This device is paired already. Pairing it again replaces that."), tone: .warning)
            }
        }
        .page(app.t("Pair a device"))
        .reporting(model.action)
        .bottomBar { button }
        .task { await model.load() }
    }

    @ViewBuilder private var button: some View {
        let isBusy = model.action.isBusy
        switch model.step {
        case .terms: PrimaryButton(app.t("Continue"), isBusy: isBusy) { await model.start() }
        case .code: PrimaryButton(app.t("Pair this device"), isBusy: isBusy) { await model.validate() }
        case .confirmation:
            if model.member == nil {
                PrimaryButton(app.t("Try again"), isBusy: isBusy) { await model.load() }
            } else {
                PrimaryButton(app.t("Pair this device"), isBusy: isBusy) { await model.pair() }
            }
        case .paired: PrimaryButton(app.t("Done")) { dismiss() }
        }
    }
}
