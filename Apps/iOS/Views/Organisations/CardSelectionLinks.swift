import CollettaAPI
import CollettaModels
import SwiftUI

/// The screens that an organisation and a group both have for their cards.
struct CardSelectionLinks: View {
    let cards: CardSelection
    let mayControl: Bool

    @Environment(AppModel.self) private var app

    var body: some View {
        PlaceLink(app.t("Cards"), symbol: "creditcard", to: .spending(.cards(cards)))
        PlaceLink(app.t("Card payments"), symbol: "list.bullet", to: .spending(.cardPayments(cards)))
        PlaceLink(app.t("Missing receipts"), symbol: "doc.badge.clock", to: .spending(.missingReceipts(cards)))
        if mayControl {
            PlaceLink(app.t("Controls"), symbol: "slider.horizontal.3", to: .spending(.controls(cards)))
            PlaceLink(app.t("Alerts"), symbol: "bell", to: .spending(.alerts(cards)))
        }
    }
}
