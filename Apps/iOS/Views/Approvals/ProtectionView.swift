import CollettaAPI
import CollettaModels
import SwiftUI

struct ProtectionView: View {
    let model: ProtectionModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.protection, retry: model.load) { protection in
                if let status = model.status { Note(status, tone: model.isSafe ? .good : .warning) }
                Section(app.t("Devices")) { devices }
                Section {
                    PlaceLink(app.t("Grid card"), symbol: "tablecells", to: .account(.gridCard))
                    if protection.hasExemptions {
                        PlaceLink(app.t("Trusted payees"), symbol: "person.2", to: .account(.trustedPayees))
                    }
                }
            }
        }
        .page(app.t("Approving payments"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    @ViewBuilder private var devices: some View {
        ResourceView(model.devices) {
            ForEach($0, id: \.id) { row($0) }
        }
        if !app.isPaired { PlaceLink(app.t("Pair this device"), symbol: "faceid", to: .account(.pairing(link: nil))) }
        PlaceLink(app.t("Pair another device"), symbol: "qrcode", to: .account(.pairAnother))
    }

    private func row(_ device: Device) -> some View {
        RecordRow(title: device.name, details: [app.t("Paired on \(app.t.date(device.createdAt))")]) {
            if model.isThisPhone(device) { Note(app.t("This one"), tone: .good) }
            RiskyButton(app.t("Revoke"), warning: device.name) { await model.revoke(device) }
        }
    }
}
