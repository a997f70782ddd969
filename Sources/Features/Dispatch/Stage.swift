import CollettaAPI
import Cryptography
import Foundation
import Storage

/// One call on its way through the dispatcher. Every transaction that it opens checks the caller afresh.
struct Stage: Sendable {
    let dispatcher: Dispatcher
    let call: Call
    private let route: Route?
    private let tokenHash: Data?

    var environment: Environment { dispatcher.environment }

    init(dispatcher: Dispatcher, call: Call, route: Route?) {
        self.dispatcher = dispatcher
        self.call = call
        self.route = route
        tokenHash = if case .token(let token) = call.credential { digest(token) } else { nil }
    }

    func read<Value: Sendable>(_ body: @escaping @Sendable (ReadContext) throws -> Value) async throws -> Value {
        let (value, idleSession) = try await dispatcher.database.read { db in
            let context = try enter(db)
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
        let (value, hasNewJobs) = try await dispatcher.database.write { db in
            let context = try enter(db)
            if let session = context.idleSession { try db.touchSession(session, at: context.now) }
            return (try body(context), context.hasNewJobs)
        }
        if hasNewJobs { dispatcher.jobSignal.raise() }
        return value
    }

    /// Replays a known idempotency key, or else runs the command and records it.
    func commit<Operation>(
        _ submission: Submission<Operation>,
        _ run: @escaping @Sendable (WriteContext) throws -> Outcome<Operation.Output>
    ) async throws -> Committed<Operation.Output> {
        try await write { context in
            if let earlier = try submission.earlierOutcome(in: context) {
                return Committed(outcome: earlier, isReplay: true)
            }
            let outcome = try run(context)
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

    /// Runs work that waits for a disk.
    func wait<Value: Sendable>(for work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await dispatcher.porters.run { try work() }
    }

    private func enter<DB: Reading>(_ db: DB) throws -> Context<DB> {
        let installation = try db.installation()
        let now = environment.clock().adding(seconds: installation.clockOffsetSeconds)
        var actor: Actor = call.credential == .console ? .console : .guest
        if let tokenHash {
            guard let member = try db.signedInMember(tokenHash: tokenHash, at: now) else {
                throw Problem(.notSignedIn, "This sign-in has ended. Please sign in again.")
            }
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
