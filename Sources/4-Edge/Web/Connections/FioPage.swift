import Addresses
import CollettaAPI
import Markup
import Networking

final class FioPage: Screen, Routed {
    static func routes(_ routes: inout Routes<FioPage>) {
        routes.form(.officeFio) { page in
            try await page.send(ConnectFio(token: page.optional("token")))
            return page.redirect(to: .officeFio, .saved)
        }
        routes.action(.officeFioDisconnect) { try await $0.sendAndReturn(DisconnectService(service: .fio)) }
    }

    func show() async throws -> HTTPResponse {
        let connection = try await connection(to: .fio)
        let form = form(.officeFio)
        let isPaused = connection.state == .paused
        let hint =
            isPaused
            ? t("Leave it empty to keep the stored one.")
            : t("Make one in Fio's internet banking, under Settings, API. To send payouts, it must allow payments.")
        let token = secretField(form, "token", t("API token"), hint: hint, isOptional: isPaused ? nil : false)
        let removal = disconnection(
            of: connection, at: .officeFioDisconnect,
            effect: t("Statements must then be uploaded. Delete the token in Fio's internet banking too."))
        return page(
            of: connection, lead: t("Transfers arrive by themselves."),
            details: [(t("Account"), connection.bankAccount)],
            tools: "\(settingsForm(form, of: connection, token))\(removal)")
    }
}

extension Link {
    fileprivate static let officeFioDisconnect = Link(path: "/office/fio/disconnect")
}
