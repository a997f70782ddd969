import CollettaAPI

extension StagedCommand {
    /// Whoever knows an idempotency key could try secrets under it, until one got the stored reply.
    ///
    /// So the first that differs voids that reply, and each wrong one is counted. A right one does not run.
    func refusal(ofGuess submission: Submission<Self>, on stage: Stage) async throws -> Problem {
        try await stage.write(submission.voidReply)
        let prepared = try await prepare(on: stage)
        return try await stage.write { context in
            let trial = try? context.rehearse { try run(prepared, in: $0) }
            guard case .refused(let problem) = trial, problem.approval == nil else { return .keyReused }
            _ = try run(prepared, in: context)
            try submission.audit(refusal: problem, in: context)
            return problem
        }
    }
}

extension Problem {
    static let keyReused = Problem(
        .idempotencyKeyReused, "This idempotency key was already used for a different request.")
}
