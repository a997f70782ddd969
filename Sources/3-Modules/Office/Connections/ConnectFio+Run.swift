import CollettaAPI
import Formats
import Foundation
import Giving
import Identity
import Kernel
import Storage

extension ConnectFio: StagedCommand {
    package typealias Prepared = Void

    /// Fio answers a token once in this time.
    private static let restSeconds = 31

    package var clearance: Clearance { .office(request, when: { _ in JointStep(organisation: .club) }) }

    package var withoutSecrets: ConnectFio { ConnectFio() }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let settings = try resolved(in: context)
        return try context.connections.request(
            Message("Read this account at Fio banka, and send it payment orders"),
            to: details(of: settings, in: context), with: settings)
    }

    package func prepare(on stage: Stage) async throws {
        let token = try await stage.read { try resolved(in: $0).token }
        let connector = try stage.environment.requireConnector()
        let wasJustTried = try await stage.read { context in
            guard let trial = try context.connections.trial(FioFinding.self, of: token) else { return false }
            return context.now < trial.at.adding(seconds: Self.restSeconds)
        }
        guard stage.grant == nil, !wasJustTried else { return }
        let today = stage.environment.clock().day(in: .gmt)
        let finding = try await stage.callOut { try connector.tryFio(token: token, on: today) }
        try await stage.write { try $0.connections.keep(finding, of: token) }
    }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<ServiceConnection> {
        let settings = try resolved(in: context)
        let details = try details(of: settings, in: context)
        // The trial was a request too, so the first poll must let Fio rest.
        try context.polls.restart(Provider.Name.fio.rawValue, from: nil)
        return .done(try context.connections.connect(.fio, to: details, with: settings))
    }

    package func finish(_ output: ServiceConnection, on stage: Stage) async throws -> ServiceConnection {
        try await stage.dispatcher.followConnections()
        return output
    }

    private func resolved(in context: Context<some Reading>) throws -> FioSettings {
        try context.connections.requireChangeable(.fio)
        guard !context.installation.isSandbox || context.environment.connector?.onServer.fioURL != nil else {
            throw Problem(.wrongState, "A sandbox cannot use a real account at Fio.")
        }
        let stored = try context.connections.stored(FioSettings.self, of: .fio)?.token
        let isInUse = try context.connections.state(of: .fio) == .connected
        let typed = try Input.optionalLine(token, "token", atMost: 300)
        guard let token = typed ?? (isInUse ? nil : stored) else { throw Problem.required("token") }
        guard token.squeezed.utf8.count == token.utf8.count else {
            throw Problem.invalid("token", "A token of Fio has only letters and digits. Copy it again.")
        }
        // Trying it would collide with the poll.
        guard !isInUse || token != stored else { throw Problem.invalid("token", "This token is in use already.") }
        return FioSettings(token: token)
    }

    private func details(of settings: FioSettings, in context: WriteContext) throws -> ConnectionDetails {
        let finding = try context.connections.trial(FioFinding.self, of: settings.token).orNotFound().finding
        let account = try context.db.clubAccounts().first { $0.closedOn == nil && $0.isNamed(by: finding.account) }
        guard let account, finding.currency == context.installation.currency else {
            let found = "\(finding.account) (\(finding.currency))"
            throw Problem.invalid("token", "This token is for \(found), which is not one of the club's accounts.")
        }
        return ConnectionDetails(bankAccount: account.iban)
    }
}
