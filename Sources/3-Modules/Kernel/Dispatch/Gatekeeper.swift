import CollettaAPI
import Foundation
import Storage

/// Says who is calling, and stands before every command. The kernel knows no accounts or approvals but through this.
package protocol Gatekeeper: Sendable {
    /// Throws for a sign-in that has ended.
    func caller(on stage: Stage, db: Reading, installation: InstallationRecord, now: Timestamp) throws -> Actor
    func noteUse(of session: ID<Session>, in context: WriteContext) throws
    /// Runs the command if it has the clearance that it declares. Otherwise the outcome says whose approval it awaits.
    func runIfCleared<Operation: Runnable>(
        _ operation: Operation, in context: WriteContext, _ run: (WriteContext) throws -> Outcome<Operation.Output>
    ) throws -> Outcome<Operation.Output>
    /// As it stands now, for a request that is repeated.
    func approval(_ id: ID<Approval>, key: String?, in context: Context<some Reading>) throws -> Approval
}
