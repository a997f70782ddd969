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
                form.checkbox(prefix + $0.kind.rawValue, name(of: $0.kind), isOn: isOn($0))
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

    private func name(of kind: Notice.Kind) -> String {
        switch kind {
        case .giftReceived: t("I get a gift")
        case .pledgeReceived: t("Someone pledges a transfer")
        case .wishListShared: t("A friend makes a list for the two of us")
        case .thanked: t("Someone thanks me for a gift")
        case .joinRequested: t("Someone asks to join")
        case .commentReceived: t("I get a comment")
        case .potFulfilled: t("My wish or campaign reaches its goal")
        case .potExpired: t("My wish or campaign runs out of time")
        case .weeklyReminder: t("A weekly reminder of how mine are doing")
        case .giftArrived: t("My payment has arrived")
        case .supportedPotFulfilled: t("Something that I gave to reaches its goal")
        case .giftRefunded: t("My gift is refunded")
        case .potUpdate: t("News from something that I gave to")
        case .friendRequest: t("Friend requests")
        case .friendAccepted: t("New friends")
        case .birthday: t("A friend's birthday is near")
        case .surpriseRevealed: t("A surprise for me is revealed")
        case .approvalRequested: t("Something waits for my approval")
        case .organisationInvitation: t("An organisation invites me")
        case .potOffered: t("A campaign is offered to me")
        case .agreementRequested: t("Another owner needs my agreement")
        case .proposalEnded: t("Other owners answer me")
        case .other, .ownerReplacement, .payoutWaits, .bankAccountChanged, .accessReset, .secondFactorAdded, .cardWaits:
            t("Other")
        case .claimSubmitted: t("An expense claim waits for my answer")
        case .claimAccepted: t("My claim is accepted")
        case .claimAskedBack: t("There is a question about my claim")
        case .claimDeclined: t("My claim is declined")
        case .claimPaid: t("My claim is paid")
        case .claimFailed: t("My claim's payout did not go through")
        case .cardholderWanted: t("My new card needs my details")
        case .cardAsked: t("A new card waits to be made")
        case .cardConfirmed: t("My new card is active")
        case .cardPayment: t("Card alerts: payments")
        case .cardDeclined: t("Card alerts: declines")
        case .cardNearLimit: t("Card alerts: a limit is near")
        case .transferReceived: t("Someone sends me money")
        case .payoutPaid: t("My payout is paid")
        case .payoutFailed: t("My payout is rejected or comes back")
        case .statementWaits: t("A bank statement needs an answer")
        case .paidTwice: t("A payout leaves the bank twice")
        case .verdictWaits: t("A verdict waits for a bank statement")
        case .restored: t("The data is restored from a backup")
        case .giftTakenBack: t("A gift that I got is taken back")
        }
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
