import CollettaAPI
import CollettaModels
import SwiftUI

struct HiddenWishesView: View {
    let model: HiddenWishesModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.hidden, empty: empty) { hidden in
                ForEach(hidden.friends, id: \.id) { friend in
                    row(friend.name) { await model.showAgain(friend: friend) }
                }
                ForEach(hidden.wishes, id: \.id) { wish in
                    row(wish.title) { await model.showAgain(wish: wish) }
                }
            }
        }
        .page(app.t("Hidden"))
        .reporting(model.action)
        .task { await model.hidden.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("Nothing is hidden"), symbol: "eye",
            advice: app.t("What you hide from your feed is listed here."))
    }

    private func row(_ name: String, showAgain: @escaping Work) -> some View {
        HStack {
            Text(name)
            Spacer()
            AsyncButton(app.t("Show again"), work: showAgain).buttonStyle(.bordered)
        }
    }
}
