import CollettaAPI
import CollettaModels
import SwiftUI

struct AppsView: View {
    let model: AppsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section {
                ResourceView(model.instances, empty: Hint(title: app.t("No apps yet"), symbol: "iphone")) {
                    ForEach($0, id: \.id) { row($0) }
                }
            } footer: {
                Text(app.t("These sign in as you with a PIN. Block one that you have lost."))
            }
            Section {
                if let made = model.code {
                    Text(made.code).heading(.largeTitle).monospacedDigit().textSelection(.enabled)
                    Note(
                        app.t("Type it into your own app alone. It works once, until \(app.t.moment(made.expiresAt))."))
                }
                AsyncButton(app.t("Show an activation code")) { await model.showCode() }
            } footer: {
                Text(app.t("An app, such as your bank's, asks for a code when you first open it."))
            }
        }
        .page(app.t("Apps"))
        .reporting(model.action)
        .task { await model.instances.load() }
        .refreshable { await model.instances.load() }
    }

    private func row(_ instance: AppInstance) -> some View {
        let activated = app.t("Activated \(app.t.date(instance.createdAt))")
        let lastUse = instance.lastUsedAt.map { app.t("Last used \(app.t.moment($0))") }
        let isThisApp = model.isThisApp(instance)
        let warning = isThisApp ? app.t("This signs you out, and removes the PIN.") : instance.name
        return RecordRow(title: instance.name, details: [activated, lastUse]) {
            if isThisApp { Note(app.t("This one"), tone: .good) }
            if instance.state == .suspended { Note(app.t("Too many wrong PINs"), tone: .warning) }
            if instance.state == .blocked {
                Note(app.t("Blocked"), tone: .danger)
            } else {
                RiskyButton(app.t("Block"), warning: warning) { await model.block(instance) }
            }
        }
    }
}
