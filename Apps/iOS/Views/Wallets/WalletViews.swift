import CollettaAPI
import CollettaModels
import SwiftUI

struct WalletView: View {
    let model: WalletModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section { ResourceView(model.wallet, retry: model.load) { balance(of: $0).bareRow() } }
            Section {
                SandboxNote()
                PlaceLink(app.t("Top up"), symbol: "plus.circle", to: .spending(.topUp))
                PlaceLink(app.t("Send money"), symbol: "paperplane", to: .spending(.transfer))
                PlaceLink(app.t("Payouts"), symbol: "banknote", to: .spending(.payouts))
                PlaceLink(app.t("Cards"), symbol: "creditcard", to: .spending(.cards))
            }
            Section(app.t("Movements")) {
                PagedRows(list: model.entries, empty: empty) { entry in
                    MoneyRow(
                        title: app.t.name(of: entry.reason),
                        details: [
                            entry.day.map(app.t.day) ?? app.t.date(entry.at), entry.party, entry.pot?.title, entry.text,
                        ], amount: entry.amount
                    )
                }
            }
        }
        .page(app.t("Wallet"))
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No movements yet"), symbol: "wallet.pass",
            advice: app.t("Top up once, then give in one tap."),
            next: (app.t("Top up"), .spending(.topUp)))
    }

    private func balance(of wallet: Wallet) -> some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(app.t("Balance"))
            Text(app.t.money(wallet.balance)).heading(.largeTitle).monospacedDigit()
            if let held = wallet.held, held.minor > 0 {
                Text(app.t("A further \(held) is set aside for payouts and card payments."))
            }
            if wallet.balance.minor < 0 {
                Text(app.t("A payment was taken back, so your wallet is in debt. Please top it up."))
            }
        }
        .cardFace(Palette.giftCard)
    }
}

struct TopUpView: View {
    @Bindable var model: WalletModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.wallet) { wallet in
                LabeledContent(app.t("Balance"), value: app.t.money(wallet.balance))
                if model.hasPlayMoney {
                    Section(app.t("Play money")) {
                        Field(
                            app.t("Amount"), $model.playAmount, kind: .amount, error: model.action.error(in: "amount"))
                        AsyncButton(app.t("Add play money")) { await model.addPlayMoney() }
                    }
                }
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
}
