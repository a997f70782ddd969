import CollettaAPI
import CollettaModels
import SwiftUI

struct TransferView: View {
    @Bindable var model: TransferModel

    @Environment(AppModel.self) private var app
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        Form {
            switch model.step {
            case .input: fields
            case .overview(let overview): summary(overview)
            case .sent(let transfer):
                HintView(hint: Hint(title: app.t("Sent"), symbol: "checkmark.circle"))
                MoneyRow(
                    title: transfer.to?.name ?? app.t("Someone"),
                    details: [app.t.moment(transfer.createdAt), transfer.description], amount: transfer.amount)
            }
        }
        .page(app.t("Send money"))
        .reporting(model.action)
        .bottomBar { button }
    }

    @ViewBuilder private var fields: some View {
        Section(app.t("To")) {
            PersonChooser(choice: model.payee)
            if let error = model.action.error(in: "to") { Note(error, tone: .danger) }
        }
        Field(app.t("Amount"), $model.amount, kind: .amount, error: model.action.error(in: "amount"))
        Field(app.t("Description"), $model.note, error: model.action.error(in: "description"))
    }

    @ViewBuilder private func summary(_ overview: TransferOverview) -> some View {
        PersonLabel(name: overview.to.name, username: overview.to.username, photo: overview.to.photo)
        LabeledContent(app.t("Amount"), value: app.t.money(overview.amount))
        if let note = overview.description { LabeledContent(app.t("Description"), value: note) }
        LabeledContent(app.t("Left in your wallet"), value: app.t.money(overview.balanceAfter))
        Button(app.t("Change it")) { model.edit() }.disabled(model.action.isBusy)
    }

    @ViewBuilder private var button: some View {
        switch model.step {
        case .input: PrimaryButton(app.t("Continue"), isBusy: model.action.isBusy) { await model.check() }
        case .overview(let overview):
            PrimaryButton(app.t("Send \(overview.amount)"), isBusy: model.action.isBusy) { await model.send() }
        case .sent: PrimaryButton(app.t("Done")) { dismiss() }
        }
    }
}
