import Addresses
import CollettaAPI
import Formats
import Foundation
import Identity
import Kernel
import Runtime
import Storage

extension ConnectMail: StagedCommand {
    package typealias Prepared = Void

    package var clearance: Clearance { .office(request, when: { _ in JointStep(organisation: .club) }) }

    package var withoutSecrets: ConnectMail {
        ConnectMail(host: host, port: port, encryption: encryption, sender: sender)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let settings = try resolved(in: context)
        var request = try context.connections.request(
            Message("Send all mail through this server"), to: ConnectionDetails(mail: settings.shown), with: settings)
        request.need = try context.connections.needToChangeMail()
        return request
    }

    package func prepare(on stage: Stage) async throws {
        let settings = try await stage.read { try resolved(in: $0) }
        let connector = try stage.environment.requireConnector()
        // It was tried before its approval was asked for.
        guard stage.grant == nil else { return }
        try await stage.callOut { try connector.tryLogin(settings) }
        try await stage.tryConnectedMailServer()
    }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<ServiceConnection> {
        let settings = try resolved(in: context)
        let details = ConnectionDetails(mail: settings.shown)
        return .done(try context.connections.connect(.mail, to: details, with: settings))
    }

    package func finish(_ output: ServiceConnection, on stage: Stage) async throws -> ServiceConnection {
        try await stage.dispatcher.followConnections()
        return output
    }

    private func resolved(in context: Context<some Reading>) throws -> MailSettings {
        try context.connections.requireChangeable(.mail)
        let server = try MailConnection(
            host: checkedHost(), port: Input.number(port, "port", in: 1...65_535), encryption: encryption,
            username: Input.optionalLine(username, "username", atMost: 300),
            sender: context.environment.connector?.onServer.mailSender ?? Input.email(sender, "sender"))
        let typed = try checkedPassword()
        guard server.username != nil else {
            guard typed == nil else { throw Problem.required("username") }
            return MailSettings(server: server, password: nil)
        }
        let kept = try context.connections.stored(MailSettings.self, of: .mail)?.password(for: server)
        guard let password = typed ?? kept else {
            throw Problem.invalid("password", "Enter the password for this server and user name.")
        }
        return MailSettings(server: server, password: password)
    }

    /// Nothing but a name or an address, since it becomes part of a URL.
    private func checkedHost() throws -> String {
        let name = try Input.line(host, "host", atMost: 253).lowercased()
        let isName = name.wholeMatch(of: /[a-z0-9][a-z0-9.\-]*/) != nil
        let isIPv6 = name.wholeMatch(of: /\[[0-9a-f:]+\]/) != nil
        guard isName || isIPv6, name.utf8.count == name.count else {
            throw Problem.invalid("host", "Enter only the server's name, such as smtp.example.org.")
        }
        return name
    }

    /// Its spaces count.
    private func checkedPassword() throws -> String? {
        guard let password = password?.nonEmpty else { return nil }
        guard password.utf8.count <= 1000, password.utf8.allSatisfy({ $0 >= 0x20 }) else {
            throw Problem.invalid("password", "Enter the password for this server and user name.")
        }
        return password
    }
}

extension SendTestMail: StagedCommand {
    package typealias Prepared = Void

    package var clearance: Clearance { .none(because: "It only sends a mail to the caller's own address.") }

    package func prepare(on stage: Stage) async throws {
        try await stage.dispatcher.followConnections()
        guard let mailer = stage.environment.mailer else {
            throw Problem(.wrongState, "This needs a mail server, and none is set up.")
        }
        let message = try await stage.read { try $0.connections.testMail() }
        do {
            try await stage.callOut { try mailer.send(message) }
        } catch let error where !(error is CancellationError) {
            stage.environment.log(.warning, "test mail failed", ["error": "\(error)"])
            throw Problem(
                .unreachable,
                "The mail server did not take the test mail. Check the login, and that it may send from this address.")
        }
    }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<Done> { .done(Done()) }
}
