import CollettaAPI
import CollettaModels
import SwiftUI

/// Stays up until the step that waits for it has its answer.
struct ApprovalSheet: View {
    @Environment(AppModel.self) private var app

    var body: some View {
        NavigationStack {
            if let model = app.approval { ApprovalView(model: model).navigationBarTitleDisplayMode(.inline) }
        }
        .interactiveDismissDisabled()
    }
}

struct ApprovalView: View {
    @Bindable var model: ApprovalModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.approval) { approval in
                if let ending = model.ending { Note(ending, tone: approval.state == .accepted ? .good : .plain) }
                Section { Facts(lines: model.lines) }
                if model.isPending {
                    Section { risk(of: approval) }
                    Section { answers(to: approval) }.disabled(model.action.isBusy)
                }
            }
        }
        .page(model.isPending ? app.t("Approve this?") : app.t("Approval"))
        .reporting(model.action)
        .bottomBar {
            if model.maySign {
                PrimaryButton(app.t("Approve"), isBusy: model.action.isBusy) { await model.decide(.accept) }
            }
        }
        .task { if model.approval.value == nil { await model.approval.load() } }
        .refreshable { await model.approval.load() }
    }

    @ViewBuilder private func risk(of approval: Approval) -> some View {
        switch approval.risk {
        case .low: Note(app.t.name(of: approval.risk))
        case .medium: Note(app.t.name(of: approval.risk), tone: .warning)
        case .high: Note(app.t.name(of: approval.risk), tone: .danger)
        }
        ForEach(approval.reasons, id: \.self) { Text($0) }
        Text(app.t("It waits until \(app.t.moment(approval.expiresAt)).")).aside()
    }

    @ViewBuilder private func answers(to approval: Approval) -> some View {
        if model.awaitsAnotherDevice { Note(app.t("Check every line, and answer on your paired device.")) }
        if let label = model.codeLabel {
            Field(
                label, $model.code, kind: model.isCodeSecret ? .password : .code, error: model.action.error(in: "code"))
            AsyncButton(app.t("Continue")) { await model.confirm() }
        }
        if model.maySign, !approval.isOwn {
            AsyncButton(app.t("Decline")) { await model.decide(.decline) }
        } else {
            AsyncButton(app.t("Cancel it")) { await model.cancel() }
        }
    }
}
