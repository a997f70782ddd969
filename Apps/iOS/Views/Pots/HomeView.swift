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
                birthdays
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
                if model.offersWishes { PlaceLink(app.t("From your friends"), symbol: "person.2", to: .giving(.feed)) }
            }
            ToolbarItem(placement: .topBarTrailing) {
                if app.me != nil { createMenu }
            }
        }
        // Coming back from a campaign keeps the place in the list.
        .task { if model.campaigns.phase != .loaded { await model.load() } }
        .onChange(of: model.sort) { Task { await model.campaigns.load() } }
        .refreshable { await model.load() }
    }

    private var createMenu: some View {
        Menu(app.t("Create"), systemImage: "plus") {
            Button(app.t("Start a campaign")) { app.show(.giving(.newPot(.campaign))) }
            if model.offersWishes {
                Button(app.t("Make a wish")) { app.show(.giving(.newPot(.wish))) }
                Button(app.t("Make a wish list")) { app.show(.giving(.newWishList)) }
                Button(app.t("Plan a surprise")) { app.show(.giving(.newSurprise())) }
            }
        }
    }

    @ViewBuilder private var birthdays: some View {
        if !model.birthdays.isEmpty {
            Text(app.t("Birthdays coming")).heading(.title3).frame(maxWidth: .infinity, alignment: .leading)
            ForEach(model.birthdays, id: \.person.id) { birthday in
                HStack {
                    PersonLink(person: birthday.person).buttonStyle(.plain)
                    Spacer()
                    Text(app.t.day(birthday.day)).aside()
                }
            }
        }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No campaigns yet"), symbol: "heart", advice: app.t("Start the first one. It takes a minute."),
            next: (app.t("Start a campaign"), .giving(.newPot(.campaign))))
    }
}
