import CollettaAPI
import CollettaModels
import SwiftUI

struct FriendsView: View {
    @Bindable var model: FriendsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            PagedSection(title: app.t("Friend requests"), list: model.requests) { request(from: $0) }
            Section(app.t("Find a friend")) {
                PersonChooser(choice: model.newFriend, isOptional: true)
                if model.newFriend.chosen != nil { AsyncButton(app.t("Send the request")) { await model.add() } }
            }
            links
            Section(app.t("Your friends")) {
                PagedRows(list: model.friends, empty: empty, isEndless: false) { PersonLink(person: $0) }
            }
            PagedSection(title: app.t("Waiting for an answer"), list: model.asked) { person in
                row(person, label: app.t("Withdraw the request")) { await model.remove(person) }
            }
            PagedSection(title: app.t("Blocked"), list: model.blocked) { person in
                row(person, label: app.t("Unblock")) { await model.unblock(person) }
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
            advice: app.t("Send them your link, or find them by name."))
    }

    @ViewBuilder private var links: some View {
        Section {
            if let link = model.invitationLink {
                ShareLink(app.t("Your friend link"), item: link)
            } else {
                AsyncButton(app.t("Make a friend link")) { await model.makeInvitationLink() }
            }
        } footer: {
            Text(
                app.t("Whoever opens it within 14 days can join and become your friend. A new link replaces this one."))
        }
        Section {
            Field(
                app.t("Paste a link that you were sent"), $model.pastedLink, kind: .link,
                error: model.action.error(in: "link"))
            if !model.pastedLink.isEmpty { AsyncButton(app.t("Open the link")) { await model.openPastedLink() } }
        }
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

    private func row(_ person: Person, label: String, work: @escaping Work) -> some View {
        VStack(alignment: .leading) {
            PersonLabel(name: person.name, username: person.username, photo: person.photo)
            AsyncButton(label, work: work).buttonStyle(.bordered)
        }
    }
}
