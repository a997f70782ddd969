import CollettaAPI
import CollettaModels
import SwiftUI

struct ApprovalsView: View {
    let model: ApprovalsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.pending, empty: empty) {
                ForEach($0, id: \.id) { row($0) }
            }
            if !model.isPaired {
                Section { PlaceLink(app.t("Pair this device"), symbol: "faceid", to: .account(.pairing(link: nil))) }
            }
        }
        .page(app.t("Waiting approvals"))
        .task { await model.follow() }
        .refreshable { await model.load() }
    }

    private var empty: Hint { Hint(title: app.t("Nothing is waiting"), symbol: "checkmark") }

    private func row(_ approval: Approval) -> some View {
        NavigationLink(value: Place.account(.approval(approval.id))) {
            VStack(alignment: .leading, spacing: 2) {
                Text(ApprovalGist(approval).summary).lineLimit(3)
                Text(app.t.moment(approval.createdAt)).aside()
            }
        }
    }
}
