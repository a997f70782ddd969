import CollettaAPI
import CollettaModels
import SwiftUI

struct ApprovalsView: View {
    let model: ApprovalsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section(app.t("Waiting approvals")) {
                ResourceView(model.pending, empty: Hint(title: app.t("Nothing is waiting"), symbol: "checkmark")) {
                    ForEach($0, id: \.id) { row($0) }
                }
            }
            Section(app.t("Devices")) {
                ResourceView(model.devices) { devices in
                    ForEach(devices, id: \.id) { row($0) }
                }
                if model.isPaired {
                    Note(app.t("This device is paired."), tone: .good)
                } else {
                    Note(app.t("Risky steps wait until you sign them on a paired device."))
                    PlaceLink(app.t("Pair this device"), symbol: "faceid", to: .account(.pairing(link: nil)))
                }
            }
        }
        .page(app.t("Approving payments"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private func row(_ approval: Approval) -> some View {
        NavigationLink(value: Place.account(.approval(approval.id))) {
            VStack(alignment: .leading, spacing: 2) {
                // The first line is only the approval's id.
                Text(approval.lines.dropFirst().map { $0.value }.joined(separator: " · ")).lineLimit(3)
                Text(app.t.moment(approval.createdAt)).aside()
            }
        }
    }

    private func row(_ device: Device) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(device.name)
            Text(app.t("Paired on \(app.t.date(device.createdAt))")).aside()
            RiskyButton(app.t("Revoke"), warning: device.name) { await model.revoke(device) }.buttonStyle(.bordered)
        }
    }
}
