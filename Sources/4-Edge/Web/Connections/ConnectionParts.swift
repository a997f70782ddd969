import Addresses
import CollettaAPI
import Markup
import Networking

/// What the pages of mail, Stripe and Fio share.
extension Screen {
    func connection(to service: ServiceConnection.Service) async throws -> ServiceConnection {
        let found = try await send(ListConnections()).items.first { $0.service == service }
        guard let found else { throw Problem.notFound }
        return found
    }

    func name(of service: ServiceConnection.Service) -> String {
        switch service {
        case .mail: t("Mail")
        case .stripe: "Stripe"
        case .fio: "Fio banka"
        }
    }

    func badge(of state: ServiceConnection.State) -> HTML {
        switch state {
        case .off: badge(t("Not set up"))
        case .connected: badge(t("Connected"), .success)
        case .setOnServer: badge(t("Set on the server"), .info)
        case .waiting: badge(t("Waiting"), .warning)
        case .paused: badge(t("Paused"), .warning)
        case .lost: badge(t("Must be set up again"), .error)
        }
    }

    /// Auditors get the state alone. `details` are the facts of what is stored, and `tools` what an operator can do.
    func page(
        of connection: ServiceConnection, lead: String, details: [(label: String, value: String?)],
        action: HTML? = nil, tools: HTML
    ) -> HTTPResponse {
        let changed = connection.changedAt.map { dotted(moment($0), connection.changedBy?.name) }
        let lastChange: (label: String, value: String?) = (t("Last changed"), changed)
        let stored: HTML = "\(if: changed != nil, facts(details + [lastChange]))"
        let summary: HTML = #"<div class="card stack"><p>\#(badge(of: connection.state))</p>\#(stored)</div>"#
        let isFirstVisit = isOperator && connection.state == .off
        return office(
            .providers, title: name(of: connection.service), lead: lead,
            "\(warning(about: connection))\(action)\(if: !isFirstVisit, summary)\(if: isOperator, tools)")
    }

    /// While the service works, its form is folded away.
    func settingsForm(_ form: Form, of connection: ServiceConnection, _ fields: HTML) -> HTML? {
        switch connection.state {
        case .setOnServer: nil
        case .connected, .waiting: form.disclosure(t("Change"), icon: .edit, "\(fields)\(form.submit(t("Save")))")
        case .off, .paused, .lost: form.wrap("\(fields)\(form.submit(t("Connect")))")
        }
    }

    func disconnection(of connection: ServiceConnection, at address: Link, effect: String) -> HTML? {
        guard connection.changedAt != nil else { return nil }
        return form(address).confirmation(t("Disconnect"), effect: effect, answer: t("Disconnect"))
    }

    /// It is never filled in: not with what was typed, and not by the browser with the operator's own password.
    func secretField(_ form: Form, _ name: String, _ label: String, hint: String?, isOptional: Bool?) -> HTML {
        form.input(
            name, label, type: "password", hint: hint, autocomplete: "section-service new-password",
            isOptional: isOptional)
    }

    /// In place of a field that the server was started with.
    func field(_ name: String, _ label: String, of connection: ServiceConnection, _ input: HTML) -> HTML {
        guard connection.fieldsSetOnServer?.contains(name) == true else { return input }
        return facts([(label, t("Set on the server"))])
    }

    /// For the overview.
    func connectionTasks() async throws -> [HTML?] {
        let stopped = try await send(ListConnections()).items.filter { $0.state == .paused || $0.state == .lost }
        return stopped.map { connection -> HTML? in
            menuItem(
                "\(Icon.warning)", t("Connect it again: \(name(of: connection.service))"),
                to: Link.officeConnection(connection.service))
        }
    }

    private func warning(about connection: ServiceConnection) -> HTML? {
        switch connection.state {
        case .off, .connected:
            return nil
        case .setOnServer:
            return notice(.info, t("This is set on the server, and can be changed only there."))
        case .waiting:
            guard let end = connection.waitsUntil else { return nil }
            return notice(
                .warning,
                t(
                    "A new account waits until \(moment(end)). An operator whose device or grid card is over two days old can start it now: choose Change, and save."
                ))
        case .paused:
            return notice(
                .warning, t("It is paused, since a backup was restored. Check that it is still right, and connect it."))
        case .lost:
            return notice(
                .warning, t("This site's key was replaced, and the stored secrets are gone. Enter them again."))
        }
    }
}
