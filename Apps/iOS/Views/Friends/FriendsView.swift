import CollettaAPI
import CollettaModels
import SwiftUI

struct FriendsView: View {
    @Bindable var model: FriendsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            PagedSection(title: app.t("Friend requests"), list: model.requests) { request(from: $0) }
            Section(app.t("Find friends")) {
                Field(
                    app.t("Username"), $model.username, kind: .username,
                    error: model.action.error(in: "username"))
                AsyncButton(app.t("Send the request")) { await model.add() }
                if let link = model.invitationLink {
                    ShareLink(app.t("Your friend link"), item: link)
                } else {
                    AsyncButton(app.t("Make a friend link")) { await model.makeInvitationLink() }
                }
            }
            Section(app.t("Your friends")) {
                PagedRows(list: model.friends, empty: empty) { friend in
                    PersonLink(person: friend).swipeActions(allowsFullSwipe: false) {
                        AsyncButton(app.t("Remove")) { await model.remove(friend) }.tint(Color.red)
                    }
                }
            }
        }
        .page(app.t("Friends"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No friends here yet"), symbol: "person.2",
            advice: app.t("Send them your link, or ask by username."))
    }

    private func request(from person: Person) -> some View {
        VStack(alignment: .leading) {
            PersonLabel(name: person.name, username: person.username, photo: person.photo)
            HStack {
                AsyncButton(app.t("Accept")) { await model.accept(person) }
                AsyncButton(app.t("Decline")) { await model.remove(person) }
            }
            .buttonStyle(.bordered)
        }
    }
}
