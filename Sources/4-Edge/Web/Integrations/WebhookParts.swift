import Addresses
import CollettaAPI
import Markup
import Networking

extension Screen {
    func page(ofSecretOf webhook: Webhook) -> HTTPResponse {
        office(
            .webhooks, title: t("The webhook's secret"),
            lead: t("Copy it now: it is not shown again. The receiver checks each call's signature with it."),
            "\(webhook.secret.map { secret($0, named: t("The webhook's secret")) })\(actions([button(t("Done"), to: .officeWebhook(webhook.id))]))"
        )
    }

    func failingWebhookItem() async throws -> HTML? {
        guard let webhook = try await send(ListWebhooks()).items.first(where: { $0.state != .active }) else {
            return nil
        }
        return menuItem("\(Icon.warning)", t("Events do not reach a webhook"), to: .officeWebhook(webhook.id))
    }

    func badge(of state: Webhook.State) -> HTML? {
        switch state {
        case .active: nil
        case .failing: badge(t("Failing"), .error)
        case .paused, .needsSecret: badge(t("Paused"), .warning)
        }
    }

    func name(of kind: EventKind) -> String {
        switch kind {
        case .giftPaid: t("A gift arrives")
        case .giftRefunded: t("A gift is refunded")
        case .giftAmended: t("A gift is corrected")
        case .potCreated: t("A campaign or wish starts")
        case .potEnded: t("A campaign or wish ends")
        case .potRemoved: t("A campaign or wish is removed")
        case .updatePosted: t("An update is posted")
        case .payoutPaid: t("A payout is paid")
        case .payoutFailed: t("A payout fails")
        case .memberJoined: t("A member joins")
        case .test: t("Test")
        }
    }
}
