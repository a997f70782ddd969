import CollettaAPI
import CollettaModels
import SwiftUI

struct FriendLinkView: View {
    let model: FriendLinkModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.person) { person in
                Section {
                    PersonLabel(name: person.name, username: person.username, photo: person.photo)
                    Text(app.t("\(person.name) would like to be your friend.")).heading()
                    Text(app.t("Friends see each other's wishes, and can chip in.")).aside()
                }
                if app.me == nil {
                    PlaceLink(app.t("Create an account"), symbol: "person.badge.plus", to: model.wayToJoin)
                    PlaceLink(app.t("I already have an account"), symbol: "person", to: .account(.signIn))
                }
            }
        }
        .page(app.t("Friends"))
        .reporting(model.action)
        .bottomBar {
            if app.me != nil, model.person.value != nil {
                PrimaryButton(app.t("Become friends"), isBusy: model.action.isBusy) { await model.accept() }
            }
        }
        .task { await model.person.load() }
    }
}
