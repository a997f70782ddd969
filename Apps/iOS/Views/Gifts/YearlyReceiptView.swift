import CollettaAPI
import CollettaModels
import SwiftUI

struct YearlyReceiptView: View {
    let model: YearlyReceiptModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.receipt) { receipt in
                Section {
                    Text(app.t.money(receipt.total)).heading(.largeTitle).monospacedDigit()
                    LabeledContent(app.t("From"), value: receipt.giver)
                    LabeledContent(app.t("Received by"), value: receipt.issuer)
                    SandboxNote()
                } footer: {
                    Text(app.t("Amounts are after refunds. This is not a tax certificate."))
                }
                ForEach(receipt.gifts, id: \.id) { gift in
                    MoneyRow(
                        title: app.t.title(of: gift.pot), details: [app.t.date(gift.paidAt ?? gift.createdAt)],
                        amount: gift.unrefunded)
                }
            }
        }
        .page(app.t("Receipt for \(String(model.year))"))
        .task { await model.receipt.load() }
    }
}
