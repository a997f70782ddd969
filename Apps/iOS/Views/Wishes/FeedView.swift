import CollettaAPI
import CollettaModels
import SwiftUI

struct FeedView: View {
    let model: FeedModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ScrollView {
            PotGrid(list: model.wishes, empty: empty) { wish in
                VStack {
                    HStack {
                        PersonLink(person: wish.owner).buttonStyle(.plain)
                        Spacer()
                        menu(for: wish)
                    }
                    PotCard(pot: wish)
                }
            }
        }
        .page(app.t("From your friends"))
        .reporting(model.action)
        .toolbar {
            ToolbarItem(placement: .topBarTrailing) {
                if model.mayUndo { AsyncButton(app.t("Undo")) { await model.undo() } }
            }
            ToolbarItem(placement: .topBarTrailing) {
                PlaceLink(app.t("Hidden"), symbol: "eye.slash", to: .giving(.hiddenWishes))
            }
        }
        // Coming back from a wish keeps the place in the list.
        .task { if model.wishes.phase != .loaded { await model.wishes.load() } }
        .refreshable { await model.wishes.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No wishes from friends yet"), symbol: "sparkles",
            advice: app.t("Their wishes appear here, for you to chip in."),
            next: (app.t("Find friends"), .giving(.friends)))
    }

    private func menu(for wish: Pot) -> some View {
        Menu {
            if let link = model.link(to: wish) { ShareLink(app.t("Share"), item: link) }
            if !wish.isSecret { AsyncButton(app.t("Copy as my wish")) { await model.copy(wish) } }
            AsyncButton(app.t("Hide this wish")) { await model.hide(wish) }
            AsyncButton(app.t("Hide all from \(wish.owner.name)")) { await model.hideAll(from: wish.owner) }
        } label: {
            Image(systemName: "ellipsis").frame(width: 44, height: 44)
        }
        .accessibilityLabel(app.t("More"))
    }
}
