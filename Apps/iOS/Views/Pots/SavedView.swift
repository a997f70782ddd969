import CollettaAPI
import CollettaModels
import SwiftUI

struct SavedView: View {
    let model: SavedModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ScrollView {
            PotGrid(list: model.pots, empty: empty) { pot in
                PotCard(pot: pot).contextMenu { AsyncButton(app.t("Unsave")) { await model.remove(pot) } }
            }
        }
        .page(app.t("Saved"))
        .reporting(model.action)
        .task { await model.pots.load() }
        .refreshable { await model.pots.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("Nothing saved yet"), symbol: "bookmark",
            advice: app.t("Save a campaign to find it here later."))
    }
}
