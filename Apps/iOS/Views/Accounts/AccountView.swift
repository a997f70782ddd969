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
            Section { giving }
            Section { spending }
            Section { safety }
            Section { settings }
            Section { signOut }
        }
        .page(app.t("Profile"))
        .refreshable { await app.refresh() }
    }

    @ViewBuilder private var giving: some View {
        PlaceLink(app.t("My gifts"), symbol: "gift", to: .giving(.myGifts))
        PlaceLink(app.t("My campaigns"), symbol: "megaphone", to: .giving(.myCampaigns))
        PlaceLink(app.t("Wish lists"), symbol: "list.star", to: .giving(.wishLists))
        PlaceLink(app.t("Friends"), symbol: "person.2", to: .giving(.friends))
        PlaceLink(app.t("From your friends"), symbol: "sparkles", to: .giving(.feed))
    }

    @ViewBuilder private var spending: some View {
        PlaceLink(app.t("Organisations"), symbol: "building.2", to: .spending(.organisations))
        PlaceLink(app.t("Bank account"), symbol: "building.columns", to: .spending(.bankAccount))
    }

    @ViewBuilder private var safety: some View {
        PlaceLink(app.t("Waiting approvals"), symbol: "checkmark.shield", to: .account(.approvals))
        PlaceLink(app.t("Approving payments"), symbol: "faceid", to: .account(.protection))
        PlaceLink(app.hasPIN ? app.t("App lock") : app.t("Lock the app with a PIN"), symbol: "lock", to: .account(.pin))
        PlaceLink(app.t("Account and security"), symbol: "key", to: .account(.security))
    }

    @ViewBuilder private var settings: some View {
        PlaceLink(app.t("Notification settings"), symbol: "bell", to: .account(.deliverySettings))
        PlaceLink(app.t("Your data"), symbol: "tray.and.arrow.down", to: .account(.myData))
        PlaceLink(app.t("Contact"), symbol: "info.circle", to: .account(.about))
        if let link = app.link(to: "/profile") { Link(app.t("More settings, on the web"), destination: link) }
    }

    @ViewBuilder private var signOut: some View {
        if app.hasPIN {
            RiskyButton(app.t("Sign out"), warning: app.t("This signs you out, and removes the PIN.")) {
                await app.signOut()
            }
        } else {
            AsyncButton(app.t("Sign out")) { await app.signOut() }
        }
    }
}
