import CollettaAPI
import CollettaModels
import SwiftUI

struct NewPayoutView: View {
    @Bindable var model: NewPayoutModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            terms
            Section(app.t("Pay to")) {
                Toggle(app.t("A supplier"), isOn: $model.isToSupplier)
                if model.isToSupplier { supplier } else { savedAccount }
            }
            invoice
        }
        .page(app.t("Ask for a payout"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Ask for the payout"), isBusy: model.action.isBusy) { await model.request() }
        }
        .task { await model.load() }
    }

    private var terms: some View {
        Section {
            Field(app.t("Amount"), $model.amount, kind: .amount, error: model.action.error(in: "amount"))
            Field(app.t("Purpose"), $model.purpose, error: model.action.error(in: "purpose"))
            if model.isFromCampaign { Note(app.t("Everyone who sees the campaign will see this.")) }
            BookCategoryPicker(categories: model.categories, category: $model.category)
        }
    }

    @ViewBuilder private var supplier: some View {
        if !model.earlierSuppliers.isEmpty {
            Menu(app.t("Someone who was paid before"), systemImage: "clock") {
                ForEach(Array(model.earlierSuppliers.enumerated()), id: \.offset) { earlier in
                    Button(earlier.element.name) { model.choose(earlier.element) }
                }
            }
        }
        Field(app.t("Supplier's name"), $model.supplierName, error: model.action.error(in: "supplier.name"))
        Field(
            app.t("IBAN"), $model.supplierAccount, kind: .reference, error: model.action.error(in: "supplier.account"))
        Toggle(app.t("Address, for Switzerland, the UK and other countries outside the EEA"), isOn: $model.givesAddress)
        if model.givesAddress {
            AddressFields(address: $model.supplierAddress, field: "supplier.address", action: model.action)
        }
        if model.isFromCampaign {
            Toggle(app.t("Name the supplier on the campaign's page"), isOn: $model.namesSupplier)
        }
    }

    private var savedAccount: some View {
        ResourceView(model.account, empty: noAccount, retry: model.load) { account in
            Facts(lines: [(account.holder ?? "", account.iban ?? "")])
        }
    }

    private var noAccount: Hint {
        Hint(
            title: app.t("No bank account yet"), symbol: "building.columns",
            next: (app.t("Add a bank account"), model.accountPlace))
    }

    private var invoice: some View {
        Section(app.t("Invoice or receipt")) {
            Field(
                app.t("Invoice number or reference"), $model.invoiceReference, kind: .reference,
                error: model.action.error(in: "invoiceReference"))
            if model.receipt != nil {
                Note(app.t("Your receipt is uploaded. Choose a file to replace it."), tone: .good)
            }
            TillReceiptButtons(isFirst: true) { await model.attachReceipt($0) }
        }
    }
}
