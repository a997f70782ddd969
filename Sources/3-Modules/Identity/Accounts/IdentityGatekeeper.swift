import CollettaAPI
import Foundation
import Kernel
import Storage

/// Knows callers by their sessions, and clears commands by approvals.
package struct IdentityGatekeeper: Gatekeeper {
    private static let idleSeconds = 300

    package init() {}

    package func caller(on stage: Stage, db: Reading, installation: InstallationRecord, now: Timestamp) throws -> Actor
    {
        if let tokenHash = stage.tokenHash {
            guard let member = try db.signedInMember(tokenHash: tokenHash, at: now) else {
                throw Self.ended(stage.call)
            }
            if let key = member.key { return .member(try member.admitted(by: key, to: stage.route)) }
            let isIdle = member.device == nil && now.seconds(since: member.sessionUsedAt) >= Self.idleSeconds
            if isIdle, installation.endsIdleSignIns { throw Self.ended(stage.call) }
            guard member.device == nil || stage.route?.traits.contains(.forDevices) == true else {
                throw Problem(.forbidden, "A device's token can only read and decide approvals.")
            }
            return .member(member)
        }
        if let grant = stage.grant, let session = grant.session {
            let isSignedIn = try db.exists("SELECT 1 FROM sessions WHERE id = \(session) AND expires_at > \(now)")
            guard isSignedIn || grant.outlivesSession,
                let member = try db.signedInMember(grant.member, as: session, isInApp: grant.isInApp, at: now)
            else {
                throw Problem(.notSignedIn, "The sign-in that asked for this has ended.")
            }
            return .member(try member.key.map { try member.admitted(by: $0, to: stage.route) } ?? member)
        }
        return stage.call.credential == .console ? .console : .guest
    }

    private static func ended(_ call: Call) -> Problem {
        if case .token(let token) = call.credential, token.hasPrefix(APIKey.tokenPrefix) { return .keyEnded }
        return Problem(.notSignedIn, "This sign-in has ended. Please sign in again.")
    }

    package func noteUse(of session: ID<Session>, in context: WriteContext) throws {
        try context.db.touchSession(session, at: context.now)
    }

    package func runIfCleared<Operation: Runnable>(
        _ operation: Operation, in context: WriteContext, _ run: (WriteContext) throws -> Outcome<Operation.Output>
    ) throws -> Outcome<Operation.Output> {
        try context.approvals.runIfCleared(operation, run)
    }

    package func approval(_ id: ID<Approval>, key: String?, in context: Context<some Reading>) throws -> Approval {
        try context.approvals.presented(context.db.approval(id), key: key)
    }
}
