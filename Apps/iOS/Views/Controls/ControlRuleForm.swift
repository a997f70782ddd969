import CollettaAPI
import CollettaModels
import SwiftUI

/// The frame around one control's fields, which saves them or tries them first.
struct ControlRuleForm<Model: ControlRuleModel, Fields: View>: View {
    let model: Model
    /// Off for a control that a trial does not take into account.
    var offersTrial = true
    @ViewBuilder let fields: () -> Fields

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.editor.phase, retry: { await model.load() }) {
                fields()
                if offersTrial { trial }
            }
        }
        .page(app.t.name(of: model.rule))
        .reporting(model.editor.action)
        .bottomBar {
            PrimaryButton(app.t("Save"), isBusy: model.editor.action.isBusy) { await model.save() }
                .disabled(model.editor.phase != .loaded)
        }
        .task { await model.load() }
    }

    private var trial: some View {
        Section(app.t("In the last 90 days")) {
            AsyncButton(app.t("Try it first")) { await model.tryOut() }
            TrialRows(editor: model.editor)
        }
    }
}
