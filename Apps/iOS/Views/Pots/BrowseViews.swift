import CollettaAPI
import CollettaModels
import SwiftUI

struct HomeView: View {
    @Bindable var model: HomeModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ScrollView {
            VStack(spacing: 12) {
                SandboxNote()
                Picker(app.t("Sort"), selection: $model.sort) {
                    Text(app.t("Newest")).tag(ListPots.Sort.newest)
                    Text(app.t("Ending soon")).tag(ListPots.Sort.ending)
                    Text(app.t("Oldest")).tag(ListPots.Sort.oldest)
                }
                .pickerStyle(.segmented)
            }
            .padding(.horizontal)
            PotGrid(list: model.campaigns, empty: empty) { PotCard(pot: $0) }
        }
        .page(app.t("Campaigns"))
        .toolbar {
            ToolbarItem(placement: .topBarLeading) {
                PlaceLink(app.t("From your friends"), symbol: "person.2", to: .giving(.feed))
            }
            ToolbarItem(placement: .topBarTrailing) {
                Menu(app.t("Create"), systemImage: "plus") {
                    Button(app.t("Start a campaign")) { app.show(.giving(.newPot(.campaign))) }
                    Button(app.t("Make a wish")) { app.show(.giving(.newPot(.wish))) }
                }
            }
        }
        // Coming back from a campaign keeps the place in the list.
        .task { if model.campaigns.phase != .loaded { await model.campaigns.load() } }
        .onChange(of: model.sort) { Task { await model.campaigns.load() } }
        .refreshable { await model.campaigns.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No campaigns yet"), symbol: "heart", advice: app.t("Start the first one. It takes a minute."),
            next: (app.t("Start a campaign"), .giving(.newPot(.campaign))))
    }
}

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
