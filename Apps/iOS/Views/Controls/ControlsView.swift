import CollettaAPI
import CollettaModels
import SwiftUI

struct ControlsView: View {
    @Bindable var model: ControlsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                if model.roles.count > 1 { roles }
                ForEach(model.notes, id: \.self) { Note($0, tone: .warning) }
                limits
                Section(app.t("Where it works")) {
                    ForEach(model.switches, id: \.kind) { toggle($0) }
                }
                rules
                trial
                if !model.otherLayers.isEmpty { others }
            }
        }
        .disabled(model.editor.action.isBusy)
        .page(app.t("Controls"))
        .reporting(model.editor.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var roles: some View {
        Section {
            Picker(app.t("Role"), selection: $model.role) {
                ForEach(model.roles, id: \.self) { Text(app.t("As \(app.t.name(of: $0))")).tag($0) }
            }
        } footer: {
            Text(app.t("A payment must pass what every role has set."))
        }
    }

    private var limits: some View {
        Section(app.t("Limits")) {
            ForEach(model.limits, id: \.label) { row($0) }
            PlaceLink(app.t("Add a limit"), symbol: "plus", to: model.place(of: .limit))
        }
    }

    private func row(_ limit: ControlsModel.Limit) -> some View {
        HStack {
            VStack(alignment: .leading, spacing: 2) {
                Text(limit.label)
                if let left = limit.left { Text(left).aside() }
            }
            Spacer()
            RiskyButton(app.t("Remove"), warning: limit.label) { await model.remove(limit) }
                .buttonStyle(.borderless)
        }
    }

    private func toggle(_ control: ControlsModel.Switch) -> some View {
        Toggle(isOn: binding(to: control)) {
            Text(control.label)
            if let author = control.lockedBy {
                Text(app.t("Locked by \(author)"))
            } else if let hint = control.hint {
                Text(hint)
            }
        }
        .disabled(control.lockedBy != nil)
    }

    private var rules: some View {
        Section(app.t("More controls")) {
            ForEach(model.rules, id: \.self) { rule in
                DetailLink(title: app.t.name(of: rule), detail: model.summary(of: rule), place: model.place(of: rule))
            }
        }
    }

    private var trial: some View {
        Section(app.t("Try it on the last 90 days")) {
            AsyncButton(app.t("Try it")) { await model.tryOut() }
            Menu(app.t("As if this were off too"), systemImage: "switch.2") {
                ForEach(model.switches.filter(\.isOn).compactMap(\.kind), id: \.self) { kind in
                    AsyncButton(app.t.name(of: kind)) { await model.tryOut(without: kind) }
                }
            }
            TrialRows(editor: model.editor)
        }
    }

    private var others: some View {
        Section(app.t("Also in force")) {
            LayerRows(layers: model.otherLayers)
            UsageBars(bars: model.otherMeters)
        }
    }

    private func binding(to control: ControlsModel.Switch) -> Binding<Bool> {
        Binding(get: { control.isOn }, set: { isOn in Task { await model.turn(control.kind, on: isOn) } })
    }
}
