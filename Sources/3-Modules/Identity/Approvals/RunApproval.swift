import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Storage

struct RunApproval: BackgroundJob {
    static let kind = "run-approval"
    static let isDiscardable = false
    static let queue = JobQueue.approvals

    var approval: ID<Approval>

    /// The operation goes through the dispatcher as the sign-in that asked, so its rights and rules are checked again.
    func run(on stage: Stage) async throws {
        do {
            let due = try await stage.read { context -> (any Runnable, Call, Stage.Grant)? in
                guard let record = try context.db.approvals(where: "id = \(approval) AND state = 'granted'").first
                else { return nil }
                let call = Call(
                    credential: .guest, address: record.details.address, userAgent: record.details.userAgent)
                // Other owners may take days, and the asker may have signed out meanwhile.
                let grant = Stage.Grant(
                    approval: approval, member: record.member, session: record.session,
                    outlivesSession: record.organisation != nil, isInApp: record.details.isFromApp == true)
                return (try context.approvals.operation(of: record), call, grant)
            }
            guard let (operation, call, grant) = due else { return }
            _ = try await operation.dispatch(
                on: Stage(dispatcher: stage.dispatcher, call: call, route: type(of: operation).route, grant: grant))
        } catch {
            // What is only a fault of the moment is tried again.
            guard let problem = Problem(refusal: error) else { throw error }
            guard problem.code != .approvalRequired else { return }
            try await stage.write { context in
                var record = try context.db.approval(approval)
                if record.state == .granted { try context.approvals.fail(&record, with: problem) }
            }
        }
    }
}

extension Stage {
    func outcome(of decided: Approval, key: String?) async throws -> Approval {
        guard decided.state == .pending else { return decided }
        try await RunApproval(approval: decided.id).run(on: dispatcher.ownStage)
        do {
            return try await read { try $0.approvals.presented($0.db.approval(decided.id), key: key) }
        } catch let problem as Problem where problem.code == .notSignedIn {
            // The operation itself may have ended the caller's sign-in, as when a device approves its own removal.
            return try await dispatcher.ownStage.read { try $0.approvals.presented($0.db.approval(decided.id)) }
        }
    }
}
