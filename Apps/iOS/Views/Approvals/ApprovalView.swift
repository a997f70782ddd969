import CollettaAPI
import CollettaModels
import SwiftUI

struct ApprovalView: View {
    @Bindable var model: ApprovalModel
    var isInSheet = false

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.approval, retry: model.load) { approval in
                if let ending = model.ending { Note(ending, tone: approval.state == .accepted ? .good : .plain) }
                if model.awaitsOwners { Note(app.t("Waiting for other owners")) }
                if isInSheet, model.mayRenew { Button(app.t("Cancel it")) { model.close() } }
                Section { gist(of: approval) }
                if let label = model.codeLabel { Section { code(label) }.disabled(model.action.isBusy) }
                Section(app.t("The whole text")) { Facts(lines: model.lines) }
                if model.isPending { Section { otherAnswers(to: approval) }.disabled(model.action.isBusy) }
            }
        }
        .page(model.isPending ? app.t("Approve this?") : app.t("Approval"))
        .reporting(model.action)
        .bottomBar { mainButton }
        .task(id: model.approval.value?.id) { await model.follow() }
        .refreshable { await model.load() }
    }

    @ViewBuilder private func gist(of approval: Approval) -> some View {
        if let gist = model.gist {
            VStack(alignment: .leading, spacing: 4) {
                Text(gist.operation).font(.headline)
                if let amount = gist.amount { Text(amount).heading(.largeTitle).monospacedDigit() }
                if let payee = gist.payee { Text(payee) }
            }
            .accessibilityElement(children: .combine)
        }
        if model.isPending {
            risk(of: approval)
            Text(app.t("It waits until \(app.t.moment(approval.expiresAt)).")).aside()
        }
        if model.awaitsAnotherDevice { Note(app.t("Check every line, and answer on your paired device.")) }
        if let confirmation = model.confirmation { Note(confirmation, tone: .good) }
    }

    private func risk(of approval: Approval) -> some View {
        let tone: Note.Tone =
            switch approval.risk {
            case .low: .plain
            case .medium: .warning
            case .high: .danger
            }
        return Note(([app.t.name(of: approval.risk)] + approval.reasons).joined(separator: " · "), tone: tone)
    }

    @ViewBuilder private func code(_ label: String) -> some View {
        if let message = model.playMessage { Note(message) }
        Field(label, $model.code, kind: model.isCodeSecret ? .password : .code, error: model.action.error(in: "code"))
        if model.maySign { AsyncButton(app.t("Continue")) { await model.confirm() } }
        ForEach(model.typedMethods, id: \.self) { method in
            if method != model.typedMethod {
                AsyncButton(offer(of: method)) { await model.choose(method) }
            } else if model.isCodeSent {
                AsyncButton(app.t("Send a new code")) { await model.remind(by: method) }
            }
        }
    }

    private func offer(of method: Approval.Method) -> String {
        switch method {
        case .sms: app.t("Use a code by SMS")
        case .email: app.t("Use a code by e-mail")
        case .grid: app.t("Use your grid card")
        case .signIn, .device: app.t("Password")
        }
    }

    @ViewBuilder private func otherAnswers(to approval: Approval) -> some View {
        if model.awaitsAnotherDevice, model.mayAnswer {
            AsyncButton(app.t("Notify my devices again")) { await model.remind(by: .device) }
        }
        if model.maySign, !approval.isOwn {
            AsyncButton(app.t("Decline")) { await model.decide(.decline) }
        } else if model.mayAnswer {
            AsyncButton(app.t("Cancel it")) { await model.cancel() }
        }
    }

    @ViewBuilder private var mainButton: some View {
        let isBusy = model.action.isBusy
        if model.maySign {
            PrimaryButton(app.t("Approve"), isBusy: isBusy) { await model.decide(.accept) }
        } else if model.typedMethod != nil {
            PrimaryButton(app.t("Approve"), isBusy: isBusy) { await model.confirm() }
        } else if model.mayRenew {
            PrimaryButton(app.t("Ask again"), isBusy: isBusy) { await model.renew() }
        }
    }
}
