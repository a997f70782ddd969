import CollettaAPI
import CollettaModels
import SwiftUI

struct OwnDuesView: View {
    @Bindable var model: OwnDuesModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.dues) { dues in
                Section { payment(by: dues.name) }
                ForEach(dues.charges, id: \.id) { row($0) }
            }
        }
        .page(app.t("Dues"))
        .task { await model.dues.load() }
        .refreshable { await model.dues.load() }
    }

    @ViewBuilder private func payment(by name: String) -> some View {
        if let transfer = model.transfer, let amount = transfer.amount {
            Text(app.t("\(amount) to pay")).heading()
            Text(app.t("For \(name). Pay by bank transfer, with this reference.")).aside()
            if model.mayChooseFamily { Toggle(app.t("The whole family"), isOn: $model.paysForFamily) }
            SandboxNote()
            PaymentDetails(qrText: transfer.qrText, instructions: model.instructions)
        } else {
            HintView(
                hint: Hint(title: app.t("Nothing is open"), symbol: "checkmark", advice: app.t("Thank you, \(name).")))
        }
    }

    private func row(_ charge: Charge) -> some View {
        MoneyRow(
            title: charge.title,
            details: [
                charge.person.name, app.t("\(charge.paid) of \(charge.amount)"), app.t("due on \(charge.dueOn)"),
            ], amount: charge.amount)
    }
}
