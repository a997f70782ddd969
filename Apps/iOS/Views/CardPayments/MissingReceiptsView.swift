import CollettaAPI
import CollettaModels
import SwiftUI

struct MissingReceiptsView: View {
    let model: MissingReceiptsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section {
                PagedRows(list: model.missing, empty: empty, isEndless: false) { CardPaymentLink(payment: $0) }
            }
            PagedSection(title: app.t("Lately marked as lost"), list: model.lost) { CardPaymentLink(payment: $0) }
        }
        .page(app.t("Missing receipts"))
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No receipt is missing"), symbol: "checkmark.circle",
            advice: app.t("An organisation's card payments are listed here until they have one."))
    }
}
