import CollettaAPI
import CollettaModels
import SwiftUI

struct ClaimEditorView: View {
    @Bindable var model: ClaimEditorModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, empty: noSource, retry: model.load) {
                if let question = model.question { answer(to: question) }
                receipts
                terms
                ForEach(model.lines, id: \.id) { ClaimLineFields(line: $0, model: model) }
                Section {
                    Button(app.t("Add mileage"), systemImage: "car") { model.addJourney() }
                    Button(app.t("Add further expenses"), systemImage: "plus") { model.addExpense() }
                } footer: {
                    Text(app.t("It is added to any amount above."))
                }
            }
        }
        .page(model.isNew ? app.t("Claim an expense") : app.t("Change the claim"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(sendTitle, isBusy: model.action.isBusy) { await model.send() }
                .disabled(model.phase != .loaded)
        }
        .task { await model.load() }
    }

    private var sendTitle: String { model.isNew ? app.t("Send the claim") : app.t("Send it again") }

    private var noSource: Hint {
        Hint(
            title: app.t("Nobody to claim from yet"), symbol: "person.2",
            advice: app.t("Join an organisation, or claim from a campaign on its page."),
            next: (app.t("Organisations"), .spending(.organisations)))
    }

    private func answer(to question: String) -> some View {
        Section {
            Note(question, tone: .warning)
            Field(app.t("Your answer"), $model.reply, error: model.action.error(in: "reply"))
        }
    }

    private var receipts: some View {
        Section {
            TillReceiptButtons(isFirst: model.receipts.isEmpty) { await model.addReceipt($0) }
            ForEach(Array(model.receipts.enumerated()), id: \.element) { receipt in
                TillReceiptLink(id: receipt.element, number: receipt.offset + 1)
                Button(app.t("Remove it")) { model.removeReceipt(receipt.element) }
            }
        }
        .disabled(model.action.isBusy)
    }

    private var terms: some View {
        Section {
            Field(app.t("What was it for?"), $model.purpose, error: model.action.error(in: "purpose"))
            if model.isPurposePublic { Note(app.t("Everyone who sees the campaign will see this.")) }
            Field(app.t("Amount"), $model.amount, kind: .amount, error: model.action.error(in: "amount"))
            if model.isNew {
                Picker(app.t("Claim it from"), selection: $model.sourceIndex) {
                    ForEach(Array(model.sourceNames.enumerated()), id: \.offset) { Text($0.element).tag($0.offset) }
                }
            }
            BookCategoryPicker(categories: model.categories, category: $model.category)
        }
    }
}
