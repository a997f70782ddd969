import CollettaAPI
import CollettaModels
import SwiftUI

struct GridCardView: View {
    let model: GridCardModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            if let table = model.table {
                Section { card(table) }
            } else {
                ResourceView(model.protection) { choices(madeAt: $0.gridCardPrintedAt) }
            }
        }
        .page(app.t("Grid card"))
        .reporting(model.action)
        .bottomBar {
            if model.protection.phase == .loaded, !model.hasCard, model.card == nil {
                PrimaryButton(app.t("Make a grid card"), isBusy: model.action.isBusy) { await model.make() }
            }
        }
        .task { await model.protection.load() }
    }

    @ViewBuilder private func card(_ table: String) -> some View {
        Note(app.t("Print it now, and keep it apart from your phone. You cannot look it up later."), tone: .warning)
        Text(table).font(.system(size: 14)).monospaced()
        PrintButton(title: app.t("Print"), text: table)
    }

    @ViewBuilder private func choices(madeAt: Timestamp?) -> some View {
        Text(app.t("A printed table of codes. It lets you pair a new device when yours is lost."))
        if let madeAt {
            let warning = app.t("Yours is from \(app.t.date(madeAt)). A new one voids it.")
            Note(warning)
            RiskyButton(app.t("Make a grid card"), warning: warning) { await model.make() }
            RiskyButton(app.t("Void it"), warning: app.t("Your grid card")) { await model.remove() }
        }
    }
}
