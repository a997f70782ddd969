import CollettaAPI
import Cryptography
import Foundation
import Storage

/// One call on its way through the dispatcher. Every transaction that it opens checks the caller afresh.
final class Stage: Sendable {
    let dispatcher: Dispatcher
    let call: Call
    private let route: Route?
    private let tokenHash: Data?
    let grant: Grant?

    /// For an operation that runs because it was approved: who asked for it.
    struct Grant {
        var approval: ID<Approval>
        var member: ID<Member>
        /// Absent for the approval of a sign-in.
        var session: ID<Session>?
        var outlivesSession: Bool
    }

    var environment: Environment { dispatcher.environment }

    init(dispatcher: Dispatcher, call: Call, route: Route?, grant: Grant? = nil) {
        self.grant = grant
        self.dispatcher = dispatcher
        self.call = call
        self.route = route
        tokenHash = if case .token(let token) = call.credential { digest(token) } else { nil }
    }

    func read<Value: Sendable>(_ body: @escaping @Sendable (ReadContext) throws -> Value) async throws -> Value {
        let (value, idleSession) = try await dispatcher.database.read { db in
            let context = try self.enter(db)
            return (try body(context), context.idleSession)
        }
        if let idleSession {
            _ = try? await dispatcher.ownStage.write { try $0.db.touchSession(idleSession, at: $0.now) }
        }
        return value
    }

    /// A transaction with no audit record: a step of a job, or of a command that has its record already.
    @discardableResult
    func write<Value: Sendable>(_ body: @escaping @Sendable (WriteContext) throws -> Value) async throws -> Value {
        let (value, hasNewJobs, topics) = try await dispatcher.database.write(
            isUrgent: route?.traits.contains(.urgent) == true
        ) { db in
            let context = try self.enter(db)
            if let session = context.idleSession { try db.touchSession(session, at: context.now) }
            return (try body(context), context.hasNewJobs, context.changedTopics)
        }
        for topic in topics { dispatcher.waiters.wake(topic) }
        if hasNewJobs { dispatcher.jobSignal.raise() }
        return value
    }

    /// Replays a known idempotency key, or else runs the command or asks for its approval, and records that.
    func commit<Operation>(
        _ submission: Submission<Operation>,
        _ run: @escaping @Sendable (WriteContext) throws -> Outcome<Operation.Output>
    ) async throws -> Committed<Operation.Output> {
        try await write { context in
            if let earlier = try submission.earlierOutcome(in: context) {
                return Committed(outcome: earlier, isReplay: true)
            }
            let outcome = try context.runIfCleared(submission.operation, run)
            try submission.record(outcome, in: context)
            return Committed(outcome: outcome, isReplay: false)
        }
    }

    /// Runs work that keeps a processor busy.
    func compute<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await dispatcher.workers.run { try work() }
    }

    /// Runs work that waits for another server.
    func callOut<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await dispatcher.couriers.run { try work() }
    }

    /// The same, for a caller who waits: they are told that it failed, and the log says why.
    func callProvider<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        do {
            return try await callOut(work)
        } catch let error where !(error is Problem) {
            environment.log(.warning, "provider failed", ["error": "\(error)"])
            throw Problem(.unreachable, "This way to pay is not available just now. Try again, or choose another.")
        }
    }

    /// Runs work that waits for a disk.
    func wait<Value: Sendable>(for work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await dispatcher.porters.run { try work() }
    }

    private func enter<DB: Reading>(_ db: DB) throws -> Context<DB> {
        let installation = try db.installation()
        let now = environment.clock().adding(seconds: installation.clockOffsetSeconds)
        var actor: Actor = call.credential == .console ? .console : .guest
        if let tokenHash {
            guard let member = try db.signedInMember(tokenHash: tokenHash, at: now),
                !installation.endsIdleSignIns || member.device != nil
                    || now.seconds(since: member.sessionUsedAt) < 300
            else {
                throw Problem(.notSignedIn, "This sign-in has ended. Please sign in again.")
            }
            guard member.device == nil || route?.traits.contains(.forDevices) == true else {
                throw Problem(.forbidden, "A device's token can only read and decide approvals.")
            }
            actor = .member(member)
        } else if let grant, let session = grant.session {
            guard
                try grant.outlivesSession
                    || db.exists("SELECT 1 FROM sessions WHERE id = \(session) AND expires_at > \(now)"),
                let member = try db.signedInMember(grant.member, as: session, at: now)
            else { throw Problem(.notSignedIn, "The sign-in that asked for this has ended.") }
            actor = .member(member)
        }
        if let route {
            guard installation.isSetUp || route.traits.contains(.beforeSetUp) else {
                throw Problem(
                    .notSetUp, "This server is not set up yet. Open the link that it printed when it started.")
            }
            try actor.check(route.access)
        }
        return Context(db: db, stage: self, installation: installation, actor: actor, now: now)
    }
}

struct Committed<Output: Sendable>: Sendable {
    var outcome: Outcome<Output>
    var isReplay: Bool
}
