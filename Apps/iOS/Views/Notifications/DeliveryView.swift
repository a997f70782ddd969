import CollettaAPI
import CollettaModels
import SwiftUI

struct DeliveryView: View {
    let model: DeliveryModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.settings) { settings in
                if model.channels.isEmpty {
                    Note(app.t("This site sends neither mail nor pushes, so notifications wait in your inbox."))
                }
                if !settings.devices.isEmpty {
                    Section(app.t("Devices")) {
                        ForEach(settings.devices, id: \.id) { row($0) }
                    }
                }
                ForEach(model.channels, id: \.self) { switches(of: $0) }
            }
        }
        .page(app.t("Notification settings"))
        .reporting(model.action)
        .task { await model.settings.load() }
    }

    private func switches(of channel: DeliveryModel.Channel) -> some View {
        Section(channel == .mail ? app.t("By e-mail") : app.t("By push")) {
            ForEach(model.kinds, id: \.self) { kind in
                Toggle(app.t.occasion(of: kind), isOn: choice(of: kind, by: channel))
            }
        }
    }

    private func choice(of kind: Notice.Kind, by channel: DeliveryModel.Channel) -> Binding<Bool> {
        Binding(
            get: { model.isOn(kind, by: channel) },
            set: { isOn in Task { await model.set(kind, by: channel, to: isOn) } })
    }

    private func row(_ device: PushDevice) -> some View {
        let name =
            switch device.service {
            case .webPush: app.t("Browser")
            case .apns: "iPhone, iPad"
            case .fcm: "Android"
            }
        return RecordRow(title: name, details: [app.t.date(device.createdAt)]) {
            RiskyButton(app.t("Remove"), warning: name) { await model.remove(device) }
        }
    }
}
