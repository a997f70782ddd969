import CollettaAPI
import Foundation
import Synchronization

/// The services that were set up in the back office, as this process last read them. Calls find them in memory.
package final class ConnectedServices: Sendable {
    private struct State {
        var lastTurn = 0
        var appliedTurn = 0
        /// What they were made from. Nil has the next reading count as a change.
        var source: [Data]? = []
        var mailer: (any Mailer)?
        var services: [String: any Sendable] = [:]
    }

    private let state = Mutex(State())

    var mailer: (any Mailer)? { state.withLock { $0.mailer } }

    func service(named name: String) -> (any Sendable)? { state.withLock { $0.services[name] } }

    /// Taken before the database is read, so that a slow reading cannot undo a later one.
    package func takeTurn() -> Int {
        state.withLock { state in
            state.lastTurn += 1
            return state.lastTurn
        }
    }

    package func forgetSource() {
        state.withLock { $0.source = nil }
    }

    /// Returns whether anything has changed.
    func replace(mailer: (any Mailer)?, services: [String: any Sendable], from source: [Data], turn: Int) -> Bool {
        state.withLock { state in
            guard turn > state.appliedTurn else { return false }
            let hasChanged = source != state.source
            state.appliedTurn = turn
            state.source = source
            state.mailer = mailer
            state.services = services
            return hasChanged
        }
    }
}

/// An operator has connected, changed or disconnected a service.
package struct ConnectionChanged: Event {
    package static let kind = "connection.changed"

    package var service: ServiceConnection.Service

    package init(service: ServiceConnection.Service) {
        self.service = service
    }
}

extension Environment {
    /// The operator who chose the mail server in the back office, and who may so be able to read all mail.
    package var mailChooser: ID<Member>? {
        get { self[service: "mailChooser"] }
        set { self[service: "mailChooser"] = newValue }
    }
}
