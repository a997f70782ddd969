import CollettaAPI
import CollettaModels
import SwiftUI

struct CardGroupEditorView: View {
    @Bindable var model: CardGroupEditorModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.organisation, retry: model.load) { organisation in
                Field(app.t("Name"), $model.name, error: model.action.error(in: "name"))
                MemberPicker(
                    title: app.t("Group admin"), people: organisation.people, username: $model.admin, isOptional: true)
            }
        }
        .page(model.isNew ? app.t("New group") : app.t("Group"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(saveTitle, isBusy: model.action.isBusy) { await model.save() }
                .disabled(model.organisation.phase != .loaded)
        }
        .task { await model.load() }
    }

    private var saveTitle: String { model.isNew ? app.t("Make the group") : app.t("Save") }
}
