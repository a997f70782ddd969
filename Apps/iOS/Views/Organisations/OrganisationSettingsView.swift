import CollettaAPI
import CollettaModels
import SwiftUI

struct OrganisationSettingsView: View {
    @Bindable var model: OrganisationSettingsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.organisation, retry: model.load) { _ in
                if !model.isClub { naming }
                jointRule
                if !model.isClub { deleting }
            }
        }
        .disabled(model.action.isBusy)
        .page(app.t("Settings"))
        .reporting(model.action)
        .task { await model.load() }
    }

    private var naming: some View {
        Section {
            Field(app.t("Name"), $model.name, error: model.action.error(in: "name"))
            AsyncButton(app.t("Rename")) { await model.rename() }
            Facts(lines: model.facts)
        }
    }

    private var jointRule: some View {
        Section(app.t("When other owners must agree")) {
            Text(
                app.t(
                    "With a rule, refunds, a new owner, admin or bank account, issuing or loosening a card, and changing the rule always need the others too."
                ))
            Field(
                app.t("Payouts above, in 24 hours"), $model.above, kind: .amount,
                error: model.action.error(in: "rule.above"))
            Note(app.t("Leave it empty to let each owner act alone."))
            Field(
                app.t("Other owners who must agree"), $model.otherOwners, kind: .amount,
                error: model.action.error(in: "rule.otherOwners"))
            AsyncButton(app.t("Save the rule")) { await model.saveRule() }
        }
    }

    private var deleting: some View {
        RiskyButton(
            app.t("Delete this organisation"),
            warning: app.t("Its cards and campaigns go with it. Its money must be gone first.")
        ) { await model.delete() }
    }
}
