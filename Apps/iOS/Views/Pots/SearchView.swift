import CollettaAPI
import CollettaModels
import SwiftUI

struct SearchView: View {
    @Bindable var model: SearchModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            if let phase = model.phase {
                PhaseView(phase, empty: nothingFound, retry: model.search) {
                    PagedSection(title: app.t("Campaigns"), list: model.campaigns) { PotLink(pot: $0) }
                    PagedSection(title: app.t("People"), list: model.people) { PersonLink(person: $0) }
                }
            } else {
                HintView(hint: invitation)
            }
        }
        .page(app.t("Search"))
        .searchable(text: $model.text, prompt: app.t("Campaigns and people"))
        .task(id: model.text) { await model.search() }
        .refreshable { await model.search() }
    }

    private var invitation: Hint {
        Hint(
            title: app.t("What are you looking for?"), symbol: "magnifyingglass",
            advice: app.t("Type part of a title or a name."))
    }

    private var nothingFound: Hint {
        Hint(title: app.t("Nothing found"), symbol: "magnifyingglass", advice: app.t("Try fewer or shorter words."))
    }
}
