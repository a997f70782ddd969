import CollettaAPI
import CollettaModels
import SwiftUI

struct WishListsView: View {
    let model: WishListsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            PagedRows(list: model.lists, empty: empty) { WishListLink(list: $0) }
        }
        .page(app.t("Wish lists"))
        .bottomBar { PrimaryButton(app.t("Make a wish list")) { app.show(.giving(.newWishList)) } }
        .task { await model.lists.load() }
        .refreshable { await model.lists.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No wish lists yet"), symbol: "list.star",
            advice: app.t("A list holds the wishes for one occasion, under one link."))
    }
}
