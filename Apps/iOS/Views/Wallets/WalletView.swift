import CollettaAPI
import CollettaModels
import SwiftUI

struct WalletView: View {
    let model: WalletModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section { ResourceView(model.wallet, retry: model.load) { BalanceFace(wallet: $0).bareRow() } }
            if model.organisation == nil {
                money
                spending
            }
            Section(app.t("Movements")) {
                PagedRows(list: model.entries, empty: empty) { row($0) }
            }
        }
        .page(app.t("Wallet"))
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var money: some View {
        Section {
            SandboxNote()
            PlaceLink(app.t("Top up"), symbol: "plus.circle", to: .spending(.topUp))
            PlaceLink(app.t("Send money"), symbol: "paperplane", to: .spending(.transfer))
            PlaceLink(app.t("Payouts"), symbol: "banknote", to: .spending(.payouts))
        }
    }

    private var spending: some View {
        Section {
            if model.showsCards { PlaceLink(app.t("Cards"), symbol: "creditcard", to: .spending(.cards(.own))) }
            if model.lacksReceipts {
                PlaceLink(app.t("Missing receipts"), symbol: "doc.badge.clock", to: .spending(.missingReceipts(.own)))
            }
            PlaceLink(app.t("Claim an expense"), symbol: "camera", to: .spending(.newClaim(nil)))
            PlaceLink(claimsTitle, symbol: "doc.text", to: .spending(.claims))
            PlaceLink(app.t("Organisations"), symbol: "building.2", to: .spending(.organisations))
        }
    }

    private var claimsTitle: String {
        let count = model.waitingClaims
        guard count > 0 else { return app.t("Expense claims") }
        return app.t("\(count) expense claim waits for your answer|\(count) expense claims wait for your answer")
    }

    private var empty: Hint {
        guard model.organisation == nil else { return Hint(title: app.t("No movements yet"), symbol: "wallet.pass") }
        return Hint(
            title: app.t("No movements yet"), symbol: "wallet.pass",
            advice: app.t("Top up once, then give in one tap."), next: (app.t("Top up"), .spending(.topUp)))
    }

    private func row(_ entry: WalletEntry) -> some View {
        let day = entry.day.map { app.t.day($0) } ?? app.t.date(entry.at)
        return MoneyRow(
            title: app.t.name(of: entry.reason), details: [day, entry.party, entry.pot?.title, entry.text],
            amount: entry.amount)
    }
}
