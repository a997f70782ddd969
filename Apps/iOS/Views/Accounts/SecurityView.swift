import CollettaModels
import SwiftUI

struct SecurityView: View {
    let model: EmailModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section {
                if let me = app.me {
                    LabeledContent(app.t("E-mail"), value: me.email)
                    if !me.isEmailVerified { verification }
                }
                PlaceLink(app.t("Change e-mail address"), symbol: "envelope", to: .account(.changeEmail))
                PlaceLink(app.t("Change phone number"), symbol: "phone", to: .account(.editProfile))
                PlaceLink(app.t("Change password"), symbol: "key", to: .account(.changePassword))
            } footer: {
                Text(app.t("Other members never see your e-mail address or phone number."))
            }
            Section {
                PlaceLink(app.t("Sign-ins"), symbol: "desktopcomputer", to: .account(.sessions))
                PlaceLink(app.t("Apps"), symbol: "iphone", to: .account(.apps))
                PlaceLink(app.t("Passkeys and linked accounts"), symbol: "link", to: .account(.identities))
            }
        }
        .page(app.t("Account and security"))
        .reporting(model.action)
        .refreshable { await app.refresh() }
    }

    @ViewBuilder private var verification: some View {
        if model.isLinkSent {
            Note(app.t("A link is on its way."), tone: .good)
        } else if model.mayAskForLink {
            Note(app.t("Your e-mail address is not confirmed."), tone: .warning)
            AsyncButton(app.t("Mail me a link")) { await model.askForLink() }
        } else {
            Note(
                app.t(
                    "Your e-mail address is not confirmed. The people who run this site can give you a link for that."))
        }
    }
}
