import CollettaAPI
import CollettaModels
import SwiftUI

struct PairAnotherView: View {
    @Bindable var model: PairAnotherModel

    @Environment(AppModel.self) private var app
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        Form {
            if let pairing = model.pairing { step(of: pairing) } else { PairingTerms(isAccepted: $model.acceptsTerms) }
        }
        .page(app.t("Pair another device"))
        .reporting(model.action)
        .bottomBar { button }
        .task(id: model.link) { await model.follow() }
    }

    @ViewBuilder private func step(of pairing: Pairing) -> some View {
        switch pairing.state {
        case .awaitingCode:
            PairingCodeFields(
                code: $model.code, channel: pairing.channel, playMessage: model.playMessage, action: model.action,
                restart: model.start)
        case .awaitingDevice: offer(until: app.t.moment(pairing.expiresAt))
        case .expired:
            HintView(
                hint: Hint(title: app.t("The code has expired"), symbol: "clock", advice: app.t("Nothing was paired.")))
        case .paired:
            let name = pairing.device?.name ?? ""
            let advice = app.t("\(name) now approves your payments. Print a grid card too, in case you lose it.")
            HintView(hint: Hint(title: app.t("Paired"), symbol: "checkmark.shield", advice: advice))
        }
    }

    @ViewBuilder private func offer(until end: String) -> some View {
        Text(app.t("Scan this with the other device")).heading(.title3)
        if let link = model.link {
            if let code = Images.qrCode(link) {
                code.interpolation(.none).resizable().scaledToFit()
                    .frame(maxWidth: 260)
                    .padding()
                    .background(Color.white)
                    .frame(maxWidth: .infinity)
                    .accessibilityLabel(app.t("Pairing QR code"))
            }
            Text(link).aside().textSelection(.enabled)
        }
        Note(app.t("Whoever opens this link can approve your payments. It works once, until \(end)."), tone: .warning)
    }

    @ViewBuilder private var button: some View {
        let isBusy = model.action.isBusy
        switch model.pairing?.state {
        case nil: PrimaryButton(app.t("Continue"), isBusy: isBusy) { await model.start() }
        case .awaitingCode: PrimaryButton(app.t("Continue"), isBusy: isBusy) { await model.validate() }
        case .awaitingDevice, .expired: PrimaryButton(app.t("Show a new code"), isBusy: isBusy) { await model.renew() }
        case .paired: PrimaryButton(app.t("Done")) { dismiss() }
        }
    }
}
