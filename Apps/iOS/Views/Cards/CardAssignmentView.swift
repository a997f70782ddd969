import CollettaModels
import SwiftUI

struct CardAssignmentView: View {
    @Bindable var model: CardAssignmentModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                if let organisation = model.organisation {
                    AssignmentFields(organisation: organisation, holder: $model.holder, group: $model.group)
                }
                Note(app.t("What an earlier holder or group admin set on the card is dropped."))
            }
        }
        .page(app.t("Change its holder or group"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() }
                .disabled(model.phase != .loaded)
        }
        .task { await model.load() }
    }
}
