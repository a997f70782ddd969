import CollettaAPI
import CollettaModels
import SwiftUI

struct BankAccountView: View {
    @Bindable var model: BankAccountModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.saved, retry: model.load) { saved in
                account
                address
                if let iban = saved.iban {
                    RiskyButton(app.t("Remove it"), warning: iban) { await model.remove() }
                }
            }
        }
        .page(app.t("Bank account"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() }
                .disabled(model.saved.phase != .loaded)
        }
        .task { await model.load() }
    }

    private var account: some View {
        Section {
            Field(app.t("IBAN"), $model.account, kind: .reference, error: model.action.error(in: "account"))
            Field(app.t("Account holder"), $model.holder, error: model.action.error(in: "holder"))
        } footer: {
            if model.organisation == nil { Text(app.t("Your payouts go here. Other members never see it.")) }
        }
    }

    private var address: some View {
        Section {
            Toggle(
                app.t("Address, for Switzerland, the UK and other countries outside the EEA"), isOn: $model.givesAddress
            )
            if model.givesAddress { AddressFields(address: $model.address, field: "address", action: model.action) }
        }
    }
}
