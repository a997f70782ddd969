import CollettaAPI
import CollettaModels
import SwiftUI

struct ReceiptRuleView: View {
    @Bindable var model: ReceiptRuleModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ControlRuleForm(model: model, offersTrial: false) {
            Section {
                Field(
                    app.t("Days to add a receipt"), $model.days, kind: .amount,
                    error: model.editor.action.error(in: "receiptDueDays"))
            } footer: {
                Text(
                    app.t("After that the card is frozen until the receipt is there. Leave it empty for no such rule."))
            }
        }
    }
}
