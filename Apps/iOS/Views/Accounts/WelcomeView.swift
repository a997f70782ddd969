import CollettaModels
import SwiftUI

struct WelcomeView: View {
    @Bindable var model: WelcomeModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Group {
            if app.stage == .needsServer { server } else { account }
        }
        .reporting(model.action)
    }

    private var server: some View {
        Form {
            Text(app.t("Good things, paid for together")).heading().listRowBackground(Color.clear)
            Section {
                Field(
                    app.t("Your site's address, or your invitation's link"), $model.address, kind: .link,
                    error: model.action.error(in: "address"))
            }
        }
        .page("Colletta")
        .bottomBar { PrimaryButton(app.t("Continue"), isBusy: model.action.isBusy) { await model.connect() } }
    }

    private var account: some View {
        Form {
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
                ChangeServerButton()
            }
        }
        .page(app.installation?.name ?? "")
        .bottomBar {
            PrimaryButton(
                model.isSigningUp ? app.t("Create my account") : app.t("Sign in"), isBusy: model.action.isBusy
            ) { await model.submit() }
        }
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
}

struct ChangeServerButton: View {
    @Environment(AppModel.self) private var app

    var body: some View {
        RiskyButton(app.t("Use another site"), warning: app.t("If this device is paired, it stops approving.")) {
            await app.changeServer()
        }
    }
}
