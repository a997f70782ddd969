import CollettaModels
import SwiftUI

/// The Profile tab.
struct AccountView: View {
    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            if let me = app.me {
                Section {
                    NavigationLink(value: Place.giving(.profile(username: me.username))) {
                        PersonLabel(name: me.name, username: me.username, photo: me.photo)
                    }
                    PlaceLink(app.t("Edit profile"), symbol: "pencil", to: .account(.editProfile))
                }
            }
            Section {
                PlaceLink(app.t("My gifts"), symbol: "gift", to: .giving(.myGifts))
                PlaceLink(app.t("Friends"), symbol: "person.2", to: .giving(.friends))
                PlaceLink(app.t("From your friends"), symbol: "sparkles", to: .giving(.feed))
            }
            Section {
                PlaceLink(app.t("Approving payments"), symbol: "faceid", to: .account(.approvals))
                PlaceLink(app.t("Bank account"), symbol: "building.columns", to: .spending(.bankAccount))
                if let link = app.link(to: "/profile") { Link(app.t("More settings, on the web"), destination: link) }
            }
            Section { AsyncButton(app.t("Sign out")) { await app.signOut() } }
        }
        .page(app.t("Profile"))
        .refreshable { await app.refresh() }
    }
}
