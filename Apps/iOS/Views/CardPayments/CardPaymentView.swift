import CollettaAPI
import CollettaModels
import SwiftUI

/// A payment's alert leads here, so the camera comes first.
struct CardPaymentView: View {
    @Bindable var model: CardPaymentModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.details, retry: model.load) { details in
                summary(of: details.payment)
                receipts(of: details)
                if model.mayChange { explanation(of: details) }
                Section { Facts(lines: model.facts) }
            }
        }
        .disabled(model.action.isBusy)
        .page(model.details.value?.payment.merchant.name ?? app.t("Card payment"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private func summary(of payment: CardAuthorization) -> some View {
        Section {
            AmountHeading(
                amount: payment.amount, states: [app.t.name(of: payment.state), app.t.receiptState(of: payment)])
            RemarkRows(remarks: model.remarks)
            if let overdue = model.overduePayment {
                PlaceLink(app.t("Add the overdue receipt"), symbol: "camera", to: .spending(.cardPayment(overdue)))
            }
        }
    }

    private func receipts(of details: CardPaymentDetails) -> some View {
        Section {
            if model.mayChange {
                TillReceiptButtons(isFirst: details.receipts.isEmpty) { await model.addReceipt($0) }
            }
            ForEach(Array(details.receipts.enumerated()), id: \.element) { receipt in
                TillReceiptLink(id: receipt.element, number: receipt.offset + 1)
                if model.mayChange {
                    RiskyButton(app.t("Delete it"), warning: app.t("Receipt \(receipt.offset + 1)")) {
                        await model.remove(receipt.element)
                    }
                }
            }
        }
    }

    private func explanation(of details: CardPaymentDetails) -> some View {
        Section {
            Field(app.t("What was it for?"), $model.note, error: model.action.error(in: "note"))
            if !model.isNoteSaved { AsyncButton(app.t("Save")) { await model.saveNote() } }
            BookCategoryPicker(categories: details.categories, category: category(of: details.payment))
            if model.mayMarkLost {
                RiskyButton(app.t("The receipt is lost"), warning: app.t("The owners see your note in its place.")) {
                    await model.markReceiptLost()
                }
            }
        }
    }

    private func category(of payment: CardAuthorization) -> Binding<ID<BookCategory>?> {
        Binding(get: { payment.category }, set: { category in Task { await model.file(under: category) } })
    }
}
