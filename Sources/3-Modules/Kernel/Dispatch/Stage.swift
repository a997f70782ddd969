import CollettaAPI
import Cryptography
import Foundation
import Runtime
import Storage

/// One call on its way through the dispatcher. Every transaction that it opens checks the caller afresh.
package final class Stage: Sendable {
    package let dispatcher: Dispatcher
    package let call: Call
    package let route: Route?
    package let tokenHash: Data?
    package let grant: Grant?
    private let readsLong: Bool

    /// For an operation that runs because it was approved: who asked for it.
    package struct Grant {
        package var approval: ID<Approval>
        package var member: ID<Member>
        /// Absent for the approval of a sign-in.
        package var session: ID<Session>?
        package var outlivesSession: Bool
        package var isInApp: Bool

        package init(
            approval: ID<Approval>, member: ID<Member>, session: ID<Session>?, outlivesSession: Bool, isInApp: Bool
        ) {
            self.approval = approval
            self.member = member
            self.session = session
            self.outlivesSession = outlivesSession
            self.isInApp = isInApp
        }

    }

    package var environment: Environment { dispatcher.environment }
    private var gatekeeper: any Gatekeeper { dispatcher.registry.gatekeeper }

    package init(dispatcher: Dispatcher, call: Call, route: Route?, grant: Grant? = nil, readsLong: Bool = false) {
        self.readsLong = readsLong
        self.grant = grant
        self.dispatcher = dispatcher
        self.call = call
        self.route = route
        tokenHash = if case .token(let token) = call.credential { digest(token) } else { nil }
    }

    package func read<Value: Sendable>(_ body: @escaping @Sendable (ReadContext) throws -> Value) async throws -> Value
    {
        try await read(isFresh: true, body)
    }

    func read<Value: Sendable>(isFresh: Bool, _ body: @escaping @Sendable (ReadContext) throws -> Value) async throws
        -> Value
    {
        if readsLong { return try await readLong(body) }
        let (value, idleSession) = try await dispatcher.database.read(isFresh: isFresh) { db in
            let context = try self.enter(db)
            return (try body(context), context.idleSession)
        }
        if let idleSession { await noteUse(of: idleSession) }
        return value
    }

    /// For a read that grows with the data. It leaves the ordinary readers free.
    package func readLong<Value: Sendable>(_ body: @escaping @Sendable (ReadContext) throws -> Value) async throws
        -> Value
    {
        let (value, idleSession) = try await dispatcher.database.readLong { db in
            let context = try self.enter(db)
            return (try body(context), context.idleSession)
        }
        if let idleSession { await noteUse(of: idleSession) }
        return value
    }

    private func noteUse(of session: ID<Session>) async {
        _ = try? await dispatcher.ownStage.write { try self.gatekeeper.noteUse(of: session, in: $0) }
    }

    /// A transaction with no audit record: a step of a job, or of a command that has its record already.
    @discardableResult
    package func write<Value: Sendable>(_ body: @escaping @Sendable (WriteContext) throws -> Value) async throws
        -> Value
    {
        let (value, hasNewJobs, hasNewEvents, topics) = try await dispatcher.database.write(
            isUrgent: route?.traits.contains(.urgent) == true
        ) { db in
            let context = try self.enter(db)
            if let session = context.idleSession { try self.gatekeeper.noteUse(of: session, in: context) }
            return (try body(context), context.hasNewJobs, context.hasNewEvents, context.changedTopics)
        }
        for topic in topics { dispatcher.waiters.wake(topic) }
        if hasNewJobs { dispatcher.jobSignal.raise() }
        if hasNewEvents { dispatcher.eventSignal.raise() }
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
            let outcome = try self.gatekeeper.runIfCleared(submission.operation, in: context, run)
            try submission.record(outcome, in: context)
            return Committed(outcome: outcome, isReplay: false)
        }
    }

    /// Runs work that keeps a processor busy.
    package func compute<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await dispatcher.computePool.run { try work() }
    }

    /// Runs the resizer, on threads that do nothing else.
    package func convertPicture<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await dispatcher.picturePool.run { try work() }
    }

    /// Hashes a password or checks a signature, on threads that do nothing else.
    package func checkCredential<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value
    {
        try await dispatcher.credentialPool.run { try work() }
    }

    /// Runs work that waits for another server.
    ///
    /// Callers share a pool. A job, of which each queue runs only a few, gets a thread of its own.
    package func callOut<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        guard route == nil else { return try await dispatcher.networkPool.run { try work() } }
        return try await withCheckedThrowingContinuation { continuation in
            Thread.detachNewThread { continuation.resume(with: Result { try work() }) }
        }
    }

    /// The same on a thread of its own, for a server that may hang and must then use up none of the shared ones.
    ///
    /// Once the task is cancelled, the work is left to end by itself.
    package func callOutAlone<Value: Sendable>(_ work: @escaping @Sendable () -> Value) async throws -> Value {
        let (results, continuation) = AsyncStream<Value>.makeStream()
        Thread.detachNewThread { continuation.yield(work()) }
        for await result in results { return result }
        throw CancellationError()
    }

    /// The same, for a caller who waits: they are told that it failed, and the log says why.
    package func callProvider<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        do {
            return try await callOut(work)
        } catch let error where !(error is Problem) {
            environment.log(.warning, "provider failed", ["error": "\(error)"])
            throw Problem(.unreachable, "This way to pay is not available just now. Try again, or choose another.")
        }
    }

    /// Runs work that waits for a disk.
    package func wait<Value: Sendable>(for work: @escaping @Sendable () throws -> Value) async throws -> Value {
        try await dispatcher.filePool.run { try work() }
    }

    private func enter<DB: Reading>(_ db: DB) throws -> Context<DB> {
        let installation = try db.installation()
        let now = environment.clock().adding(seconds: installation.clockOffsetSeconds)
        let actor = try gatekeeper.caller(on: self, db: db, installation: installation, now: now)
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
