import CollettaAPI
import CollettaModels
import SwiftUI

struct CardsView: View {
    let model: CardsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ScrollView {
            LazyVStack(spacing: 16) {
                PagedView(list: model.cards, empty: empty) { cards in
                    LazyVGrid(columns: [GridItem(.adaptive(minimum: 280), spacing: 16)], spacing: 16) {
                        ForEach(cards, id: \.id) { link(to: $0) }
                    }
                }
            }
            .padding()
        }
        .page(app.t("Cards"))
        .toolbar {
            ToolbarItem(placement: .topBarTrailing) {
                Button(app.t("Payments")) { app.show(.spending(.cardPayments(model.selection))) }
            }
        }
        .bottomBar {
            if model.mayAdd { PrimaryButton(app.t("Add a card")) { app.show(.spending(.newCard(model.selection))) } }
        }
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No cards yet"), symbol: "creditcard",
            advice: app.t("A card spends from a wallet or a campaign, within the limits that you set."))
    }

    private func link(to card: Card) -> some View {
        NavigationLink(value: Place.spending(.card(card.id))) { CardFace(card: card) }
            .buttonStyle(.plain)
    }
}
