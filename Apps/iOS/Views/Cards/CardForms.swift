import CollettaAPI
import CollettaModels
import SwiftUI

struct NewCardView: View {
    @Bindable var model: NewCardModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Field(app.t("Label"), $model.label, error: model.action.error(in: "label"))
            Toggle(app.t("Virtual"), isOn: $model.isVirtual)
            if model.isVirtual {
                Section(app.t("For a virtual card")) {
                    Field(app.t("Cap"), $model.cap, kind: .amount, error: model.action.error(in: "virtual.cap"))
                    DatePicker(app.t("Valid until"), selection: $model.lastDay, displayedComponents: .date)
                    Picker(app.t("Use"), selection: $model.use) {
                        Text(app.t("Any number of payments")).tag(Card.Virtual.Use.many)
                        Text(app.t("One payment")).tag(Card.Virtual.Use.once)
                        Text(app.t("One merchant")).tag(Card.Virtual.Use.oneMerchant)
                    }
                }
            }
        }
        .page(app.t("Add a card"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Add the card"), isBusy: model.action.isBusy) { await model.create() } }
    }
}

struct ControlsView: View {
    @Bindable var model: ControlsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                Section(app.t("Block")) {
                    ForEach($model.switches, id: \.kind) { toggle($0) }
                }
                Section(app.t("Limits")) { limits }
                Section(app.t("Alerts")) {
                    Toggle(app.t("Every payment"), isOn: $model.alertsOnEveryPayment)
                    Toggle(app.t("Every decline"), isOn: $model.alertsOnDeclines)
                    Toggle(app.t("When a limit is near"), isOn: $model.alertsNearLimit)
                }
            }
        }
        .page(app.t("Controls"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Save"), isBusy: model.action.isBusy) { await model.save() }
                .disabled(model.phase != .loaded)
        }
        .task { await model.load() }
    }

    private func toggle(_ control: Binding<ControlsModel.Switch>) -> some View {
        Toggle(isOn: control.isBlocked) {
            Text(app.t.name(of: control.wrappedValue.kind))
            if let author = control.wrappedValue.lockedBy { Text(app.t("Locked by \(author)")) }
        }
        .disabled(control.wrappedValue.lockedBy != nil)
    }

    @ViewBuilder private var limits: some View {
        Field(
            app.t("Amount per payment"), $model.maximumPayment, kind: .amount,
            error: model.action.error(in: "maximumPayment"))
        ForEach($model.limits, id: \.period) { limit in
            Field(app.t("Amount \(app.t.name(of: limit.wrappedValue.period))"), limit.amount, kind: .amount, error: nil)
        }
        if let error = model.action.error(in: "limits") { Note(error, tone: .danger) }
    }
}
