import Addresses
import CollettaAPI
import Markup
import Networking

final class DeliveryPage: Screen, Routed {
    static func routes(_ routes: inout Routes<DeliveryPage>) {
        routes.form(.notificationsSettings) { try await $0.save() }
        routes.action(.notificationsSettingsDevices) {
            try await $0.sendAndReturn(
                AddPushDevice(
                    service: .webPush, address: $0.text("address"), p256dh: $0.text("p256dh"), auth: $0.text("auth")))
        }
        routes.action(.notificationsSettingsDevice(.parameter)) {
            try await $0.sendAndReturn(RemovePushDevice(id: $0.id()))
        }
    }

    func show() async throws -> HTTPResponse {
        let settings = try await send(GetDeliverySettings())
        let form = form(.notificationsSettings)
        func channel(_ legend: String, _ prefix: String, _ isOn: (DeliveryChoice) -> Bool) -> HTML {
            let boxes = settings.choices.map {
                form.checkbox(prefix + $0.kind.rawValue, t.occasion(of: $0.kind), isOn: isOn($0))
            }
            return "<fieldset><legend>\(legend)</legend>\(boxes)</fieldset>"
        }
        let hasMail = visit.installation.sendsMail
        let hasPush = !settings.services.isEmpty
        let choices: HTML = """
            \(if: hasMail, channel(t("By e-mail"), "mail-", \.mail))\
            \(if: hasPush, channel(t("By push"), "push-", \.push))
            """
        let inboxOnly = notice(
            .info, t("This site sends neither mail nor pushes, so notifications wait in your inbox."))
        return document(
            t("Notification settings"), width: .medium,
            """
            \(heading(t("Notification settings"), back: (t("Notifications"), Link.notifications)))\
            \(if: hasPush, section(t("Devices"), devices(settings)))\
            \(hasMail || hasPush ? form.switches(choices) : inboxOnly)
            """)
    }

    /// A channel that the page did not offer keeps its choices.
    private func save() async throws -> HTTPResponse {
        let settings = try await send(GetDeliverySettings())
        let choices = settings.choices.map {
            DeliveryChoice(
                kind: $0.kind, mail: visit.installation.sendsMail ? isChecked("mail-" + $0.kind.rawValue) : $0.mail,
                push: settings.services.isEmpty ? $0.push : isChecked("push-" + $0.kind.rawValue))
        }
        try await send(ChooseDelivery(choices: choices))
        return redirect(to: .notificationsSettings, .saved)
    }

    private func devices(_ settings: DeliverySettings) -> HTML {
        let lines = settings.devices.map { device -> HTML in
            let kind = device.service == .webPush ? t("Browser") : device.service == .apns ? "iPhone, iPad" : "Android"
            return """
                \(Icon.bell)<div><strong>\(kind)</strong>\(small: date(device.createdAt))</div>\
                \(form(.notificationsSettingsDevice(device.id)).button(t("Remove"), .quiet))
                """
        }
        let subscribe = settings.webPushKey.map {
            form(.notificationsSettingsDevices).wrap(class: "", pushButton(key: $0))
        }
        return "\(if: !lines.isEmpty, rows(lines))\(subscribe)"
    }

}

extension Screen {
    func pushButton(key: String) -> HTML {
        """
        <button class="button secondary" type="button" data-push-key="\(key)" \
        data-failed="\(t("This browser did not allow it."))" hidden>\(Icon.bell)\
        \(t("Get pushes in this browser"))</button>
        """
    }
}

extension Link {
    fileprivate static let notificationsSettingsDevices = Link(path: "/notifications/settings/devices")
    fileprivate static func notificationsSettingsDevice(_ id: ID<PushDevice>) -> Link {
        Link(path: "/notifications/settings/devices/\(id)")
    }
}
