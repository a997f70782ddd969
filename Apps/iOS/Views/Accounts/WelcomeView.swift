import CollettaModels
import SwiftUI

struct WelcomeView: View {
    @Bindable var model: WelcomeModel
    var offersMore = false

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            if let reason = app.signOutReason { Section { Note(reason, tone: .warning) } }
            Picker(app.t("Account"), selection: $model.isSigningUp) {
                Text(app.t("Sign in")).tag(false)
                Text(app.t("Create an account")).tag(true)
            }
            .pickerStyle(.segmented)
            .bareRow()
            Section { fields }
            Section {
                ForEach(model.providers, id: \.id) { provider in
                    AsyncButton(app.t("Continue with \(provider.name)")) { await model.signIn(with: provider) }
                }
                if !model.isSigningUp { reset }
                PlaceLink(app.t("Contact"), symbol: "info.circle", to: .account(.about))
            }
            if offersMore { Section { withoutSignIn } }
        }
        .page(app.installation?.name ?? "")
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(
                model.isSigningUp ? app.t("Create my account") : app.t("Sign in"), isBusy: model.action.isBusy
            ) { await model.submit() }
        }
        .task { await model.load() }
    }

    @ViewBuilder private var fields: some View {
        let action = model.action
        if model.needsInvitation {
            Field(app.t("Your invitation"), $model.invitation, kind: .link, error: action.error(in: "invitation"))
        }
        if model.isSigningUp {
            Field(app.t("Your name"), $model.name, error: action.error(in: "name"))
            Field(app.t("Username"), $model.username, kind: .username, error: action.error(in: "username"))
        }
        Field(app.t("E-mail"), $model.email, kind: .email, error: action.error(in: "email"))
        Field(
            app.t("Password"), $model.password, kind: model.isSigningUp ? .newPassword : .password,
            error: action.error(in: "password"))
    }

    @ViewBuilder private var reset: some View {
        if model.isResetSent {
            Note(app.t("If this address has an account, a link is on its way."), tone: .good)
        } else if app.installation?.sendsMail == true {
            AsyncButton(app.t("Forgot your password?")) { await model.resetPassword() }
        }
    }

    @ViewBuilder private var withoutSignIn: some View {
        PlaceLink(app.t("Browse campaigns"), symbol: "megaphone", to: .giving(.campaigns))
        PlaceLink(app.t("My gifts"), symbol: "gift", to: .giving(.myGifts))
        if app.isPaired { PlaceLink(app.t("Waiting approvals"), symbol: "checkmark.shield", to: .account(.approvals)) }
        if model.hasJoinRequest {
            PlaceLink(app.t("Your request to join"), symbol: "clock", to: .account(.joinRequest))
        }
        ChangeServerButton()
    }
}
