import CollettaAPI
import CollettaModels
import SwiftUI

struct CategoriesRuleView: View {
    @Bindable var model: CategoriesRuleModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ControlRuleForm(model: model) {
            Section {
                ForEach(model.options, id: \.category) { toggle($0) }
            }
            Section {
                Field(app.t("Further category codes"), $model.codes, kind: .reference, error: model.error)
            } footer: {
                Text(app.t("Such as 5411 or 3000-3299."))
            }
        }
    }

    private func toggle(_ option: CategoriesRuleModel.Option) -> some View {
        Toggle(isOn: Binding(get: { option.isChosen }, set: { model.set(option.category, isChosen: $0) })) {
            Text(option.name)
            if let author = option.lockedBy { Text(app.t("Locked by \(author)")) }
        }
        .disabled(option.lockedBy != nil)
    }
}
