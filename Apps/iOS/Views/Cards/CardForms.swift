import CollettaAPI
import CollettaModels
import SwiftUI

struct NewCardView: View {
    @Bindable var model: NewCardModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            Picker(app.t("Card"), selection: $model.kind) {
                Text(app.t("An everyday card")).tag(NewCardModel.Kind.everyday)
                Text(app.t("A card for one purchase or subscription")).tag(NewCardModel.Kind.purchase)
                Text(app.t("A card that I already have")).tag(NewCardModel.Kind.existing)
            }
            .pickerStyle(.inline)
            Section {
                Field(app.t("Label"), $model.label, error: model.action.error(in: "label"))
                if model.kind == .purchase { purchase }
                if model.kind == .existing {
                    Field(
                        app.t("Last four digits"), $model.last4, kind: .reference,
                        error: model.action.error(in: "last4"))
                }
            }
        }
        .page(app.t("Add a card"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Add the card"), isBusy: model.action.isBusy) { await model.create() } }
    }

    @ViewBuilder private var purchase: some View {
        Picker(app.t("Use"), selection: $model.use) {
            Text(app.t("One payment")).tag(Card.Virtual.Use.once)
            Text(app.t("A subscription: one merchant")).tag(Card.Virtual.Use.oneMerchant)
            Text(app.t("Any number of payments")).tag(Card.Virtual.Use.many)
        }
        Field(app.t("Cap"), $model.cap, kind: .amount, error: model.action.error(in: "virtual.cap"))
        DatePicker(app.t("Last day"), selection: $model.lastDay, displayedComponents: .date)
    }
}

struct ControlsView: View {
    @Bindable var model: ControlsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                ForEach(model.notes, id: \.self) { Note($0, tone: .warning) }
                Section(app.t("Where it works")) {
                    ForEach(model.switches, id: \.kind) { toggle($0) }
                }
                if !model.limits.isEmpty {
                    Section(app.t("Limits")) {
                        ForEach(model.limits, id: \.label) { row($0) }
                    }
                }
                Section(app.t("Add a limit")) { newLimit }
                Section(app.t("Alerts")) {
                    Toggle(app.t("Every payment"), isOn: binding(to: .everyPayment))
                    Toggle(app.t("Every decline"), isOn: binding(to: .declines))
                    Toggle(app.t("When a limit is near"), isOn: binding(to: .nearLimit))
                }
            }
        }
        .disabled(model.action.isBusy)
        .page(app.t("Controls"))
        .reporting(model.action)
        .task { await model.load() }
    }

    private func toggle(_ control: ControlsModel.Switch) -> some View {
        Toggle(isOn: binding(to: control)) {
            Text(app.t.name(of: control.kind))
            if let author = control.lockedBy { Text(app.t("Locked by \(author)")) }
        }
        .disabled(control.lockedBy != nil)
    }

    private func row(_ limit: ControlsModel.Limit) -> some View {
        LabeledContent(limit.label, value: limit.left ?? "").swipeActions(allowsFullSwipe: false) {
            AsyncButton(app.t("Remove")) { await model.remove(limit) }
        }
    }

    @ViewBuilder private var newLimit: some View {
        Field(
            app.t("At most"), $model.newLimit, kind: .amount,
            error: model.action.error(in: "limits") ?? model.action.error(in: "maximumPayment"))
        Toggle(app.t("Count payments, not money"), isOn: $model.countsPayments)
        Picker(app.t("Period"), selection: $model.period) {
            Text(app.t("per payment")).tag(CardControls.Period?.none)
            ForEach(CardControls.Period.allCases, id: \.self) { period in
                Text(app.t.name(of: period)).tag(CardControls.Period?.some(period))
            }
        }
        AsyncButton(app.t("Add the limit")) { await model.addLimit() }
    }

    private func binding(to control: ControlsModel.Switch) -> Binding<Bool> {
        Binding(get: { control.isOn }, set: { isOn in Task { await model.turn(control.kind, on: isOn) } })
    }

    private func binding(to alert: ControlsModel.Alert) -> Binding<Bool> {
        Binding(get: { model.isOn(alert) }, set: { isOn in Task { await model.turn(alert, on: isOn) } })
    }
}
