import CollettaAPI
import CollettaModels
import SwiftUI

struct TimesRuleView: View {
    @Bindable var model: TimesRuleModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ControlRuleForm(model: model) {
            Section {
                ForEach(CardControls.Weekday.allCases, id: \.self) { Toggle(app.t.name(of: $0), isOn: binding(to: $0)) }
            } footer: {
                Text(app.t("With no day chosen, every day is allowed."))
            }
            Section {
                Toggle(app.t("Only at some hours"), isOn: $model.limitsHours)
                if model.limitsHours {
                    DatePicker(app.t("From"), selection: $model.from, displayedComponents: .hourAndMinute)
                    DatePicker(app.t("Until"), selection: $model.until, displayedComponents: .hourAndMinute)
                }
            } footer: {
                Text(app.t("Days and hours are those of the card's time zone."))
            }
        }
    }

    private func binding(to day: CardControls.Weekday) -> Binding<Bool> {
        Binding(get: { model.isChosen(day) }, set: { model.set(day, isChosen: $0) })
    }
}
