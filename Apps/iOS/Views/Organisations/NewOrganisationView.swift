import CollettaModels
import SwiftUI

struct NewOrganisationView: View {
    @Bindable var model: NewOrganisationModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Field(app.t("Name"), $model.name, error: model.action.error(in: "name"))
            Section {
                Picker(app.t("Time zone"), selection: $model.timeZone) {
                    ForEach(model.timeZones, id: \.self) { Text($0).tag($0) }
                }
                .pickerStyle(.navigationLink)
            } footer: {
                Text(app.t("Its cards' limits renew at midnight there."))
            }
            Section {
                CountryPicker(unset: app.t("That of the bank account"), country: $model.country)
            } footer: {
                Text(app.t("A payment anywhere else is abroad."))
            }
        }
        .page(app.t("Make an organisation"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Make the organisation"), isBusy: model.action.isBusy) { await model.create() }
        }
    }
}
