import CollettaModels
import SwiftUI

struct CountryPicker: View {
    /// What it says while no country is chosen.
    let unset: String
    @Binding var country: String?

    @Environment(AppModel.self) private var app

    var body: some View {
        Picker(app.t("Country"), selection: $country) {
            Text(unset).tag(String?.none)
            ForEach(app.countries, id: \.code) { Text($0.name).tag(String?.some($0.code)) }
        }
        .pickerStyle(.navigationLink)
    }
}
