import CollettaAPI
import CollettaModels
import SwiftUI

struct DepositView: View {
    @Bindable var model: DepositModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Field(app.t("Amount"), $model.amount, kind: .amount, error: model.action.error(in: "amount"))
            if let me = app.me { LabeledContent(app.t("Wallet"), value: app.t.money(me.balance)) }
            SandboxNote()
        }
        .page(app.t("Pay in from my wallet"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Pay in"), isBusy: model.action.isBusy) { await model.pay() } }
    }
}
