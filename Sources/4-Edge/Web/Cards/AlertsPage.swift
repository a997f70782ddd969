import Addresses
import CollettaAPI
import Markup
import Networking

final class AlertsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<AlertsPage>) {
        routes.form(.cardAlerts) { page in
            let alerts = CardAlerts(
                everyPayment: page.isChecked("everyPayment"),
                kinds: CardControls.Kind.allCases.filter { page.isChecked("kind-" + $0.rawValue) },
                above: try page.optionalAmount("alerts.above"), nearLimit: page.isChecked("nearLimit"),
                declines: page.isChecked("declines"))
            try await page.send(
                SetCardAlerts(card: page.cardID, group: page.groupID, organisation: page.organisationID, alerts: alerts)
            )
            return page.redirect(to: page.scoped(.cardAlerts), .saved)
        }
    }

    func show() async throws -> HTTPResponse {
        guard let back = try await scopeLabel() else { throw Problem.notFound }
        let alerts = try await send(GetCardAlerts(card: cardID, group: groupID, organisation: organisationID))
        let form = form(scoped(.cardAlerts))
        let known = try await knownKinds()
        let offered = CardControls.Kind.allCases.filter { known.contains($0) || alerts.kinds?.contains($0) == true }
        let kinds = offered.map {
            form.checkbox("kind-" + $0.rawValue, t.name(of: $0), isOn: alerts.kinds?.contains($0) == true)
        }
        let fields: HTML = """
            \(form.checkbox("everyPayment", t("Every payment"), isOn: alerts.everyPayment == true))\
            \(form.checkbox("declines", t("Every decline"), isOn: alerts.declines == true))\
            \(form.checkbox("nearLimit", t("When a limit is near"), isOn: alerts.nearLimit == true, hint: t("At four fifths of it.")))\
            <fieldset><legend>\(t("Payments of these kinds"))</legend>\(kinds)</fieldset>\
            \(form.amount("alerts.above", t("Payments above"), value: alerts.above, isOptional: true))
            """
        return document(
            t("Alerts"), tab: .wallet, width: .narrow,
            "\(heading(t("Alerts"), back: back, lead: t("Choose what you are told of. Alerts are yours alone, and stop no payment.")))\(form.switches(fields))"
        )
    }
}

extension Link {
    static let cardAlerts = Link(path: "/card-alerts")
}
