import Banking
import CollettaAPI
import Foundation
import Giving
import Kernel
import Rails
import Spending

extension Dispatcher {
    /// Has this process use what the back office has set up. Returns whether that has changed. It writes nothing.
    @discardableResult
    package func loadConnections() async throws -> Bool {
        let environment = ownStage.environment
        guard let connector = environment.connector else { return false }
        let turn = environment.connected.takeTurn()
        let records = try await ownStage.read { context in
            try context.connections.all().filter { context.connections.state(of: $0) == .connected }
        }
        return try environment.connect(from: records.compactMap(\.sealed), turn: turn) { connected in
            for record in records { try connected.add(record, by: connector) }
        }
    }

    /// The same for a server, which also starts the polls of what is new.
    package func followConnections() async throws {
        guard try await loadConnections() else { return }
        do {
            try await ownStage.write { try $0.polls.schedule() }
        } catch {
            ownStage.environment.connected.forgetSource()
            throw error
        }
    }
}

extension Environment {
    fileprivate mutating func add(_ record: ConnectionRecord, by connector: any Connector) throws {
        switch record.service {
        case .mail:
            // A command may not know the site's address, which its mail would link to.
            guard isServer, let settings = try unseal(MailSettings.self, from: record.sealed) else { return }
            mailer = connector.mailer(settings.overridden(by: connector.onServer))
            mailChooser = record.changedBy
        case .stripe:
            guard let stored = try unseal(StripeSettings.self, from: record.sealed) else { return }
            let settings = stored.overridden(by: connector.onServer)
            let stripe = connector.stripe(settings)
            checkout = stripe
            issuing = stripe
            if settings.issuingSecret != nil { cardMaker = stripe }
        case .fio:
            guard let settings = try unseal(FioSettings.self, from: record.sealed) else { return }
            fio = connector.fio(token: settings.token)
        }
    }
}
