import CollettaAPI
import CollettaModels
import SwiftUI

struct TerminalView: View {
    @Bindable var model: TerminalModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            if let outcome = model.outcome { RemarkRows(remarks: [outcome]) }
            Section {
                Field(app.t("Amount"), $model.amount, kind: .amount, error: model.action.error(in: "amount"))
                Field(app.t("Merchant"), $model.merchant, error: model.action.error(in: "merchant"))
                Picker(app.t("Way of paying"), selection: $model.channel) {
                    ForEach(CardAuthorization.Channel.allCases, id: \.self) { Text(app.t.name(of: $0)).tag($0) }
                }
                Picker(app.t("Kind of merchant"), selection: $model.category) {
                    ForEach(MerchantCategory.Name.allCases, id: \.self) { Text(app.t.name(of: $0)).tag($0) }
                }
                CountryPicker(unset: app.t("Any"), country: $model.country)
                Toggle(app.t("Settle it at once"), isOn: $model.settles)
            } footer: {
                Text(app.t("Play money, decided as for a real issuer."))
            }
        }
        .page(app.t("Payment terminal"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Pay"), isBusy: model.action.isBusy) { await model.pay() } }
    }
}
