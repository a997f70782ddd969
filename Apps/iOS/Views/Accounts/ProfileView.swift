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
                PagedSection(title: app.t("Wishes"), list: model.wishes) { PotLink(pot: $0) }
                if model.friendshipLabel != nil, profile.relation != .blocked {
                    Section { RiskyButton(app.t("Block"), warning: profile.name) { await model.block() } }
                }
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
            LabeledContent(app.t("karma").capitalized, value: String(profile.karma))
            Text(app.t("Member since \(app.t.date(profile.createdAt))")).aside()
            if let label = model.friendshipLabel { AsyncButton(label) { await model.changeFriendship() } }
        }
    }
}
