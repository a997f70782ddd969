import Addresses
import CollettaAPI
import Markup
import Networking

final class MailPage: Screen, Routed {
    static func routes(_ routes: inout Routes<MailPage>) {
        routes.form(.officeMail) { try await $0.connect() }
        routes.action(.officeMailTest) { page in
            try await page.send(SendTestMail())
            return page.redirect(to: .officeMail, .testMailed)
        }
        routes.action(.officeMailDisconnect) { try await $0.sendAndReturn(DisconnectService(service: .mail)) }
    }

    private func connect() async throws -> HTTPResponse {
        let operation = ConnectMail(
            host: text("host"), port: try number("port"),
            encryption: MailConnection.Encryption(rawValue: text("encryption")), username: optional("username"),
            password: optional("password"), sender: text("sender"))
        try await send(operation)
        return redirect(to: .officeMail, .saved)
    }

    func show() async throws -> HTTPResponse {
        let connection = try await connection(to: .mail)
        let server = connection.mail
        let works = connection.state == .connected || connection.state == .setOnServer
        let test = form(.officeMailTest).button(t("Send me a test mail"), .primary, icon: .mail)
        let removal = disconnection(
            of: connection, at: .officeMailDisconnect,
            effect: t("No more mail is sent. Operators then hand out password links and invitations themselves."))
        return page(
            of: connection,
            lead: t(
                "For invitations, password links, one-time codes and receipts. Your mail provider has these details."),
            details: [
                (t("Mail server"), server.map { "\($0.host):\($0.port)" }), (t("User name"), server?.username),
                (t("Sender's address"), server?.sender),
            ],
            action: isOperator && works ? test : nil, tools: "\(settings(of: connection))\(removal)")
    }

    private func settings(of connection: ServiceConnection) -> HTML? {
        let form = form(.officeMail)
        let server = connection.mail
        let hasPassword = server?.username != nil && connection.state != .lost
        let passwordHint = hasPassword ? t("Leave it empty to keep the stored one.") : nil
        let sender = form.input("sender", t("Sender's address"), type: "email", value: server?.sender)
        let ways: [(value: String, label: String)] = [("", t("Automatic")), ("startTLS", "STARTTLS"), ("tls", "TLS")]
        let encryption = form.select(
            "encryption", t("Encryption"), ways, value: server?.encryption?.rawValue,
            hint: t("Mail to another machine is always encrypted."))
        let verbatim: HTML = #" autocapitalize="none" spellcheck="false""#
        let fields: HTML = """
            \(form.input("host", t("Mail server"), value: server?.host, hint: t("Such as smtp.example.org."), extra: verbatim))\
            \(form.input("port", t("Port"), value: String(server?.port ?? 587), extra: #" inputmode="numeric""#))\
            \(form.input("username", t("User name"), value: server?.username, isOptional: nil, extra: verbatim))\
            \(secretField(form, "password", t("Password"), hint: passwordHint, isOptional: nil))\
            \(field("sender", t("Sender's address"), of: connection, sender))\
            \(folded(t("More"), isOpen: optional("encryption") != nil, encryption))
            """
        return settingsForm(form, of: connection, fields)
    }
}

extension Link {
    fileprivate static let officeMailTest = Link(path: "/office/mail/test")
    fileprivate static let officeMailDisconnect = Link(path: "/office/mail/disconnect")
}
