import CollettaAPI
import CollettaModels
import SwiftUI

struct LimitRuleView: View {
    @Bindable var model: LimitRuleModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ControlRuleForm(model: model) {
            Section {
                Field(app.t("At most"), $model.limit, kind: .amount, error: model.error)
                Toggle(app.t("Count payments, not money"), isOn: $model.countsPayments)
                period
            } footer: {
                Text(app.t("It replaces a limit of the same kind."))
            }
            if model.hasScope { scope }
        }
    }

    private var period: some View {
        Picker(app.t("Period"), selection: $model.period) {
            Text(app.t("per payment")).tag(CardControls.Period?.none)
            ForEach(CardControls.Period.allCases, id: \.self) { period in
                Text(app.t.name(of: period)).tag(CardControls.Period?.some(period))
            }
        }
    }

    private var scope: some View {
        Section {
            Picker(app.t("Applies"), selection: $model.scope) {
                Text(app.t("For all cards together")).tag(CardControls.Limit.Scope.together)
                Text(app.t("For each card")).tag(CardControls.Limit.Scope.each)
            }
            .pickerStyle(.inline)
        } footer: {
            Text(model.scope == .together ? app.t("They share one budget.") : app.t("Every card may spend that much."))
        }
    }
}
