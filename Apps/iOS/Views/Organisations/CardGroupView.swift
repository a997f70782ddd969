import CollettaAPI
import CollettaModels
import SwiftUI

struct CardGroupView: View {
    let model: CardGroupModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            PhaseView(model.phase, retry: model.load) {
                if !model.budgets.isEmpty { Section(app.t("Limits")) { UsageBars(bars: model.budgets) } }
                Section { CardSelectionLinks(cards: model.cards, mayControl: true) }
                if !model.layers.isEmpty { Section(app.t("Controls")) { LayerRows(layers: model.layers) } }
                Section {
                    LabeledContent(app.t("Group admin"), value: model.group?.admin?.name ?? app.t("Nobody"))
                    if model.isOwner { management }
                }
            }
        }
        .page(name)
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var name: String { model.group?.name ?? app.t("Group") }

    @ViewBuilder private var management: some View {
        PlaceLink(app.t("Edit"), symbol: "pencil", to: model.editPlace)
        RiskyButton(app.t("Delete the group"), warning: name) { await model.delete() }
    }
}
