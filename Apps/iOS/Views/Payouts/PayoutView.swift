import CollettaAPI
import CollettaModels
import SwiftUI

struct PayoutView: View {
    let model: PayoutModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.payout, retry: model.load) { payout in
                Section {
                    AmountHeading(amount: payout.amount, states: [app.t.state(of: payout)])
                    if let outlook = model.outlook { Note(outlook) }
                }
                Section { Facts(lines: model.facts) }
                Section { links(of: payout) }
            }
        }
        .page(model.payout.value?.purpose ?? app.t("Payout"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    @ViewBuilder private func links(of payout: Payout) -> some View {
        if let receipt = payout.receipt { TillReceiptLink(id: receipt) }
        if let claim = payout.claim {
            PlaceLink(app.t("Its claim and receipts"), symbol: "doc.text", to: .spending(.claim(claim)))
        }
        if let link = model.officeLink { Link(app.t("Manage it in the browser"), destination: link) }
        if model.mayCancel {
            RiskyButton(app.t("Cancel the request"), warning: payout.purpose) { await model.cancel() }
        }
    }
}
