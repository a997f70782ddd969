import CollettaAPI
import CollettaModels
import SwiftUI

struct ProfileView: View {
    let model: ProfileModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.profile, retry: model.load) { profile in
                about(profile)
                if !profile.activePots.isEmpty {
                    Section(app.t("Open now")) {
                        ForEach(profile.activePots, id: \.id) { PotLink(pot: $0) }
                    }
                }
                PagedSection(title: app.t("Wish lists"), list: model.lists) { WishListLink(list: $0) }
                PagedSection(title: app.t("Wishes"), list: model.wishes) { PotLink(pot: $0) }
                Section(app.t("Recent activity")) { activity }
                if model.mayBlock { parting(from: profile) }
            }
        }
        .page(app.t("Profile"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private func about(_ profile: Profile) -> some View {
        Section {
            PersonLabel(name: profile.name, username: profile.username, photo: profile.photo)
            if !profile.bio.isEmpty { Text(profile.bio) }
            if model.showsKarma { LabeledContent(app.t("karma").capitalized, value: String(profile.karma)) }
            if let birthday = model.birthday { Text(app.t("Birthday: \(birthday)")).aside() }
            Text(app.t("Member since \(app.t.date(profile.createdAt))")).aside()
            if let label = model.friendshipLabel, profile.relation != .friend {
                AsyncButton(label) { await model.changeFriendship() }
            }
            if model.maySurprise {
                PlaceLink(
                    app.t("Plan a surprise"), symbol: "gift", to: .giving(.newSurprise(username: profile.username)))
            }
        }
    }

    @ViewBuilder private var activity: some View {
        if model.activity.isEmpty { Note(app.t("Campaigns and open gifts appear here.")) }
        ForEach(Array(model.activity.enumerated()), id: \.offset) { line in
            NavigationLink(value: line.element.place) { row(line.element) }
        }
    }

    @ViewBuilder private func row(_ line: ProfileModel.ActivityLine) -> some View {
        if let amount = line.amount {
            MoneyRow(title: line.title, details: line.details, amount: amount)
        } else {
            VStack(alignment: .leading, spacing: 2) {
                Text(line.title)
                Text(line.details.joined(separator: " · ")).aside()
            }
        }
    }

    private func parting(from profile: Profile) -> some View {
        Section {
            if let label = model.friendshipLabel, profile.relation == .friend {
                RiskyButton(label, warning: app.t("You no longer see each other's wishes for friends.")) {
                    await model.changeFriendship()
                }
            }
            RiskyButton(
                app.t("Block"),
                warning: app.t(
                    "\(profile.name) can no longer see your wishes, comment or ask to be your friend, and is not told.")
            ) { await model.block() }
        }
    }
}
