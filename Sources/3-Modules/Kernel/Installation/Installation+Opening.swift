import CollettaAPI
import Cryptography
import Foundation
import Runtime
import Storage

/// A database cannot be used in the way that was asked for.
package struct OpeningRefusal: Error, CustomStringConvertible {
    package let description: String
}

extension Writing {
    /// Returns whether it is a sandbox.
    func openInstallation(sandbox: Bool?) throws -> Bool {
        if let isSandbox: Bool = try value("SELECT is_sandbox FROM installation") {
            guard isSandbox || sandbox != true else {
                throw OpeningRefusal(
                    description: "This data is live, and stays so for life. Use another folder for a sandbox.")
            }
            return isSandbox
        }
        guard let sandbox else { throw OpeningRefusal(description: "This database holds no Colletta data.") }
        let record = InstallationRecord(
            isSandbox: sandbox, isSetUp: sandbox, name: "Colletta", currency: .euro,
            timeZone: sandbox ? "Europe/Berlin" : "UTC", signUp: sandbox ? .open : .invitation,
            minimumPasswordLength: 10,
            clockOffsetSeconds: 0)
        try insertInstallation(
            record, iban: sandbox ? "DE89370400440532013000" : "", holder: sandbox ? "Colletta Sandbox" : "")
        return sandbox
    }
}

extension Dispatcher {
    /// What a server does once before it takes calls.
    package func prepareToServe() async throws {
        database.listen(waiters.wake)
        try await takeUpRestore()
        try await ownStage.write { context in
            try context.db.remember(context.environment.secretKey)
            try context.runNowIfStored(ForgetOldKey())
            if try !context.db.hasJob(kind: Housekeeping.kind) { try context.enqueue(Housekeeping()) }
            try context.publish(ServerStarted())
        }
    }

    /// Throws if the database does not answer.
    package func checkHealth() async throws {
        try await ownStage.read { _ in }
    }
}

package struct ServerStarted: Event {
    package static let kind = "server.started"
}
