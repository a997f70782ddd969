import CollettaAPI
import CollettaModels
import SwiftUI

/// A product's page at its shop, above what would be taken from it.
struct ShopPageView: View {
    let shop: ShopSearch
    let take: Work

    @Environment(AppModel.self) private var app

    var body: some View {
        NavigationStack {
            content
                .page(shop.page?.host() ?? app.t("Wish"))
                .navigationBarTitleDisplayMode(.inline)
                .toolbar {
                    ToolbarItem(placement: .topBarLeading) { Button(app.t("Cancel")) { shop.putBack() } }
                }
                .bottomBar {
                    if let product = shop.shown { findings(product) }
                }
        }
    }

    @ViewBuilder private var content: some View {
        if let link = shop.page {
            WebPage(link: link).id(link)
        } else {
            ScrollView { Text(shop.shown?.description ?? "").padding() }
        }
    }

    private func findings(_ product: Product) -> some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(product.title).font(.headline).lineLimit(2)
            if let price = product.price { Text(app.t.money(price)).monospacedDigit() }
            if let note = product.note { Note(note, tone: .warning) }
            PrimaryButton(app.t("Fill in the wish"), work: take)
        }
    }
}
