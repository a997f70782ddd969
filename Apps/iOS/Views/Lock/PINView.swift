import CollettaModels
import SwiftUI

struct PINView: View {
    @Bindable var model: PINModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            if model.isSaved { Section { Note(app.t("Saved."), tone: .good) } }
            if let name = model.biometryName {
                Section { Toggle(app.t("Unlock with \(name)"), isOn: biometry) }
            }
            Section {
                fields
            } footer: {
                Text(app.t("The app asks for the PIN when it starts, and after five minutes in the background."))
            }
            if app.hasPIN {
                RiskyButton(app.t("Remove the PIN"), warning: app.t("This signs you out, and removes the PIN.")) {
                    await app.signOut()
                }
            }
        }
        .page(app.t("App lock"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.hasPIN ? app.t("Change the PIN") : app.t("Set the PIN"), isBusy: model.action.isBusy) {
                await model.save()
            }
        }
    }

    @ViewBuilder private var fields: some View {
        let action = model.action
        if app.hasPIN { Field(app.t("Current PIN"), $model.pin, kind: .pin, error: action.error(in: "pin")) }
        Field(app.t("New PIN, of 4 to 12 digits"), $model.newPIN, kind: .pin, error: action.error(in: "newPIN"))
        Field(app.t("The new PIN again"), $model.pinAgain, kind: .pin, error: action.error(in: "pinAgain"))
    }

    private var biometry: Binding<Bool> {
        Binding(get: { model.usesBiometry }, set: { isOn in Task { await model.useBiometry(isOn) } })
    }
}
