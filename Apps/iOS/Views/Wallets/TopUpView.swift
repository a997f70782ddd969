import CollettaAPI
import CollettaModels
import SwiftUI

struct TopUpView: View {
    @Bindable var model: WalletModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.wallet) { wallet in
                LabeledContent(app.t("Balance"), value: app.t.money(wallet.balance))
                if model.hasPlayMoney { playMoney }
                Section(app.t("Bank transfer")) {
                    PaymentDetails(qrText: model.qrText, instructions: model.instructions)
                    Note(app.t("It shows here once the bank statement is in, which can take a few days."))
                }
            }
        }
        .page(app.t("Top up"))
        .reporting(model.action)
        .task { await model.wallet.load() }
        .refreshable { await model.wallet.load() }
    }

    private var playMoney: some View {
        Section(app.t("Play money")) {
            Field(app.t("Amount"), $model.playAmount, kind: .amount, error: model.action.error(in: "amount"))
            AsyncButton(app.t("Add play money")) { await model.addPlayMoney() }
        }
    }
}
