import CollettaAPI
import CollettaModels
import SwiftUI

struct IdentitiesView: View {
    let model: IdentitiesModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.identities, empty: Hint(title: app.t("Nothing here yet"), symbol: "link")) {
                ForEach($0, id: \.id) { row($0) }
            }
            Section {
                ForEach(model.providers, id: \.id) { provider in
                    AsyncButton(app.t("Link \(provider.name)")) { await model.link(provider) }
                }
                if let link = app.link(to: "/profile/sign-in") { Link(app.t("Add a passkey"), destination: link) }
            }
        }
        .page(app.t("Passkeys and linked accounts"))
        .reporting(model.action)
        .task { await model.identities.load() }
        .refreshable { await model.identities.load() }
    }

    private func row(_ identity: Identity) -> some View {
        RecordRow(title: identity.name, details: [app.t.date(identity.createdAt)]) {
            RiskyButton(app.t("Remove"), warning: identity.name) { await model.remove(identity) }
        }
    }
}
