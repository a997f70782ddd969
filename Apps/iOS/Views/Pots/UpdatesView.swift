import CollettaAPI
import CollettaModels
import SwiftUI

struct UpdatesView: View {
    @Bindable var model: UpdatesModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            if model.mayPost { editor }
            PagedRows(list: model.updates, empty: Hint(title: app.t("No updates yet."), symbol: "newspaper")) {
                row($0)
            }
        }
        .page(app.t("Updates"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    @ViewBuilder private var editor: some View {
        Section {
            Field(app.t("What is new?"), $model.text, kind: .story, error: model.action.error(in: "text"))
        } footer: {
            Text(app.t("It appears on the page, and reaches those who gave."))
        }
        PictureDraftsSection(drafts: model.pictures)
        Section {
            PrimaryButton(app.t("Post the update"), isBusy: model.action.isBusy) { await model.post() }.bareRow()
        }
    }

    private func row(_ update: PotUpdate) -> some View {
        VStack(alignment: .leading, spacing: 8) {
            UpdateRow(update: update)
            if model.mayDelete(update) {
                RiskyButton(app.t("Delete"), warning: app.t("This cannot be undone.")) { await model.delete(update) }
                    .buttonStyle(.borderless)
            }
        }
    }
}
