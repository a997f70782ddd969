import CollettaAPI
import CollettaModels
import SwiftUI

struct CountriesRuleView: View {
    @Bindable var model: CountriesRuleModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ControlRuleForm(model: model) {
            Section {
                Field(app.t("Add a country"), $model.search, kind: .reference, error: nil)
                ForEach(model.matches, id: \.code) { country in
                    Button(country.name, systemImage: "plus.circle") { model.add(country) }
                }
            }
            Section {
                ForEach(model.chosen, id: \.code) { row($0) }
            }
        }
    }

    private func row(_ country: Country) -> some View {
        HStack {
            Text(country.name)
            Spacer()
            Button(app.t("Remove")) { model.remove(country) }.buttonStyle(.borderless)
        }
    }
}
