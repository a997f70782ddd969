import CollettaAPI
import CollettaModels
import SwiftUI

struct PayoutsView: View {
    let model: PayoutsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section { PlaceLink(app.t("Bank account"), symbol: "building.columns", to: model.accountPlace) }
            PagedRows(list: model.payouts, empty: empty) { row($0) }
        }
        .page(app.t("Payouts"))
        .bottomBar { PrimaryButton(app.t("Ask for a payout")) { app.show(model.requestPlace) } }
        .task { await model.payouts.load() }
        .refreshable { await model.payouts.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No payouts yet"), symbol: "banknote",
            advice: app.t("Have money sent to your bank account, or straight to a supplier."))
    }

    private func row(_ payout: Payout) -> some View {
        NavigationLink(value: Place.spending(.payout(payout.id))) {
            MoneyRow(
                title: payout.purpose, details: [app.t.date(payout.createdAt), payout.name, app.t.state(of: payout)],
                amount: payout.amount)
        }
    }
}
