import CollettaAPI
import CollettaModels
import SwiftUI

struct PotMoneyView: View {
    let model: PotMoneyModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section { ResourceView(model.statistics, retry: model.load) { balance($0).bareRow() } }
            if model.maySpend {
                PlaceLink(app.t("Ask for a payout"), symbol: "banknote", to: .spending(.newPayout(model.id)))
            }
            PagedSection(title: app.t("Movements"), list: model.entries) { entry in
                MoneyRow(
                    title: app.t.name(of: entry.reason),
                    details: [entry.day.map(app.t.day) ?? app.t.date(entry.at), entry.party, entry.text],
                    amount: entry.amount)
            }
        }
        .page(app.t("Money"))
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private func balance(_ figures: PotStatistics) -> some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(model.maySpend ? app.t("Available") : app.t("Still in it"))
            if let balance = figures.balance { Text(app.t.money(balance)).heading(.largeTitle).monospacedDigit() }
            if let held = figures.held { Text(app.t("A further \(held) is set aside for payouts and card payments.")) }
        }
        .cardFace(Palette.campaignCard)
    }
}
