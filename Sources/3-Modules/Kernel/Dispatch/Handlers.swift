import CollettaAPI

/// An operation that the server can run. Conform to one of the four refinements below.
package protocol Runnable: APIOperation {
    /// What approvals, idempotency keys, the audit log and the OpenAPI document know it by. It never changes.
    static var operationName: String { get }
    /// The same, unless it is only the second half of another operation, and so has no door of its own.
    static var publishedName: String { get }
    /// Whether its work grows with the data, as an export's does. It then runs apart from all other calls.
    static var readsLong: Bool { get }

    /// Whose approval it needs. Only a query has a default, so a command that does not say does not compile.
    var clearance: Clearance { get }
    /// The same operation, with ids in place of names that could come to mean someone else while it waits.
    func pinned(in context: WriteContext) throws -> Self
    /// What the audit log keeps of an operator's input.
    var withoutSecrets: Self { get }

    func dispatch(on stage: Stage) async throws -> Output
}

extension Runnable {
    package static var publishedName: String { operationName }
    package static var readsLong: Bool { Output.self == Download.self }

    package func pinned(in context: WriteContext) throws -> Self { self }
    package var withoutSecrets: Self { self }
}

/// Reads from one snapshot of the database.
package protocol Query: Runnable {
    func run(in context: ReadContext) throws -> Output
}

/// Changes the database, as if it were alone. A throw undoes everything.
package protocol Command: Runnable {
    func run(in context: WriteContext) throws -> Output
    /// Runs after the commit, and again for a repeated request.
    func finish(_ output: Output, on stage: Stage) async throws -> Output
}

/// A query that also needs something outside the database, such as a file.
package protocol StagedQuery: Runnable {
    func run(on stage: Stage) async throws -> Output
}

/// A command with slow work before or after its transaction.
package protocol StagedCommand: Runnable {
    associatedtype Prepared: Sendable

    /// Whether its input holds a password, a PIN or a code, which a repeat of it would confirm.
    static var checksSecret: Bool { get }

    /// For a check that a repeated request must pass too.
    func admit(in context: ReadContext) throws
    /// Runs after the access check. What it reads may be stale by the time of `run`, which must check again.
    func prepare(on stage: Stage) async throws -> Prepared
    func run(_ prepared: Prepared, in context: WriteContext) throws -> Outcome<Output>
    /// Undoes `prepare` when `run` is known to have changed nothing.
    func discard(_ prepared: Prepared, on stage: Stage) async
    /// Runs after the commit, and again for a repeated request.
    func finish(_ output: Output, on stage: Stage) async throws -> Output
}

package enum Outcome<Output: Sendable>: Sendable {
    case done(Output)
    /// A refusal whose changes are kept, such as the count of a wrong password.
    case refused(Problem)

    package func get() throws -> Output {
        switch self {
        case .done(let output): output
        case .refused(let problem): throw problem
        }
    }
}

extension Query {
    package var clearance: Clearance { .none(because: "It only reads.") }

    package func dispatch(on stage: Stage) async throws -> Output {
        try await stage.read(isFresh: false, run)
    }
}

extension StagedQuery {
    package var clearance: Clearance { .none(because: "It only reads.") }

    package func dispatch(on stage: Stage) async throws -> Output {
        try await stage.read { _ in }
        return try await run(on: stage)
    }
}

extension Command {
    package func dispatch(on stage: Stage) async throws -> Output {
        let committed = try await stage.commit(try Submission(self, on: stage)) { .done(try run(in: $0)) }
        return try await finish(committed.outcome.get(), on: stage)
    }

    package func finish(_ output: Output, on stage: Stage) async throws -> Output { output }
}

extension StagedCommand {
    package func dispatch(on stage: Stage) async throws -> Output {
        let submission = try Submission(self, on: stage)
        if Self.checksSecret, try await stage.read(submission.reusesKey) {
            throw try await refusal(ofGuess: submission, on: stage)
        }
        let earlier = try await stage.read { context in
            try admit(in: context)
            return try submission.earlierOutcome(in: context)
        }
        if let earlier {
            return try await finish(earlier.get(), on: stage)
        }
        let prepared = try await prepare(on: stage)
        let committed: Committed<Output>
        do {
            committed = try await stage.commit(submission) { try run(prepared, in: $0) }
        } catch let problem as Problem {
            await discard(prepared, on: stage)
            throw problem
        }
        if committed.isReplay { await discard(prepared, on: stage) }
        return try await finish(committed.outcome.get(), on: stage)
    }

    package static var checksSecret: Bool { false }

    package func admit(in context: ReadContext) throws {}
    package func discard(_ prepared: Prepared, on stage: Stage) async {}
    package func finish(_ output: Output, on stage: Stage) async throws -> Output { output }
}

extension StagedCommand where Prepared == Void {
    package func prepare(on stage: Stage) async throws {}
}
