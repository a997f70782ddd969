import CollettaAPI
import CollettaModels
import SwiftUI

struct BankAccountView: View {
    @Bindable var model: BankAccountModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.saved, retry: model.load) { saved in
                Section {
                    Field(app.t("IBAN"), $model.account, kind: .reference, error: model.action.error(in: "account"))
                    Field(app.t("Account holder"), $model.holder, error: model.action.error(in: "holder"))
                } footer: {
                    Text(app.t("Your payouts go here. Other members never see it."))
                }
                if let iban = saved.iban {
                    RiskyButton(app.t("Remove it"), warning: iban) { await model.remove() }
                }
            }
        }
        .page(app.t("Bank account"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() } }
        .task { await model.load() }
    }
}

struct PayoutsView: View {
    let model: PayoutsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            PagedRows(list: model.payouts, empty: empty) { row($0) }
        }
        .page(app.t("Payouts"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Ask for a payout")) { app.show(.spending(.newPayout(nil))) } }
        .task { await model.payouts.load() }
        .refreshable { await model.payouts.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No payouts yet"), symbol: "banknote",
            advice: app.t("Have money sent to your bank account, or straight to a supplier."))
    }

    private func row(_ payout: Payout) -> some View {
        VStack(alignment: .leading) {
            MoneyRow(
                title: payout.purpose,
                details: [app.t.date(payout.createdAt), payout.name, app.t.state(of: payout), payout.note],
                amount: payout.amount)
            if model.mayCancel(payout) {
                AsyncButton(app.t("Cancel it")) { await model.cancel(payout) }.buttonStyle(.bordered)
            }
        }
    }
}

struct NewPayoutView: View {
    @Bindable var model: NewPayoutModel

    @Environment(AppModel.self) private var app

    var body: some View {
        let action = model.action
        Form {
            Section {
                Field(app.t("Amount"), $model.amount, kind: .amount, error: action.error(in: "amount"))
                Field(app.t("Purpose"), $model.purpose, error: action.error(in: "purpose"))
            }
            Section(app.t("Pay to")) { payee }
            Section(app.t("Invoice or receipt")) {
                Field(
                    app.t("Invoice number or reference"), $model.invoiceReference, kind: .reference,
                    error: action.error(in: "invoiceReference"))
                if model.receipt != nil {
                    Note(app.t("Your receipt is uploaded. Choose a file to replace it."), tone: .good)
                }
                PhotoButton(title: app.t("Photo")) { await model.attachReceipt($0) }
                DocumentButton(title: app.t("File")) { await model.attachReceipt($0) }
            }
        }
        .page(app.t("Ask for a payout"))
        .reporting(action)
        .bottomBar { PrimaryButton(app.t("Ask for the payout"), isBusy: action.isBusy) { await model.request() } }
        .task { await model.account.load() }
    }

    @ViewBuilder private var payee: some View {
        Toggle(app.t("A supplier"), isOn: $model.isToSupplier)
        if model.isToSupplier {
            Field(app.t("Supplier's name"), $model.supplierName, error: model.action.error(in: "supplier.name"))
            Field(
                app.t("IBAN"), $model.supplierAccount, kind: .reference,
                error: model.action.error(in: "supplier.account"))
        } else {
            ResourceView(model.account, empty: noAccount) { account in
                Facts(lines: [(account.holder ?? "", account.iban ?? "")])
            }
        }
    }

    private var noAccount: Hint {
        Hint(
            title: app.t("No bank account yet"), symbol: "building.columns",
            next: (app.t("Add a bank account"), .spending(.bankAccount)))
    }
}
