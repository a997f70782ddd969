import Runtime

/// Runs waiting commands one after another in one transaction, so that they share one sync to disk.
///
/// None is answered before the sync: even a refusal may rest on what an earlier command of the same batch did.
/// A savepoint copies every page that its command touches, and most refusals come before any change. So a batch runs
/// without them, and only when a command fails half-way is it run afresh with a savepoint each.
final class GroupWriter: Sendable {
    private let queue = WorkQueue<any PendingWrite>(capacity: 10_000)

    /// PostgreSQL slows down for everyone once a transaction has more than 64 savepoints.
    private static let batchLimit = 60
    private static let batchDuration = Duration.milliseconds(50)

    init(_ connection: any Connection) {
        queue.startWorker(named: "writer") { [queue] in
            while let first = queue.take() { Self.runBatch(from: first, then: queue, on: connection) }
        }
    }

    func run<Value: Sendable>(isUrgent: Bool, _ body: @escaping @Sendable (Writing) throws -> Value) async throws
        -> Value
    {
        try await withCheckedThrowingContinuation { continuation in
            if !queue.add(Write(body, continuation), isUrgent: isUrgent) { continuation.resume(throwing: Overloaded()) }
        }
    }

    func close() {
        queue.close()
    }

    private static func runBatch(
        from first: any PendingWrite, then queue: WorkQueue<any PendingWrite>, on connection: any Connection
    ) {
        var batch = [first]
        do {
            try connection.beginWriting()
            let deadline = ContinuousClock.now + batchDuration
            var isClean = runsCleanly(first, on: connection)
            while isClean, batch.count < batchLimit, ContinuousClock.now < deadline, let next = queue.takeIfWaiting() {
                batch.append(next)
                isClean = runsCleanly(next, on: connection)
            }
            if !isClean {
                // SQLite has dropped the transaction by itself if the disk was full.
                try? connection.run("ROLLBACK")
                try connection.beginWriting()
                for write in batch { try runInSavepoint(write, on: connection) }
            }
            try connection.commit()
            for write in batch { write.answer() }
        } catch {
            try? connection.run("ROLLBACK")
            let failure = StorageError("The transaction failed. \(error)", isTransient: true)
            for write in batch { write.fail(failure) }
        }
    }

    /// False if it failed with something to undo.
    private static func runsCleanly(_ write: any PendingWrite, on connection: any Connection) -> Bool {
        connection.isTouched = false
        return write.succeeds(in: Writing(connection)) ? connection.isInTransaction : !connection.isTouched
    }

    private static func runInSavepoint(_ write: any PendingWrite, on connection: any Connection) throws {
        try connection.run("SAVEPOINT command")
        if !write.succeeds(in: Writing(connection)) { try connection.run("ROLLBACK TO command") }
        try connection.run("RELEASE command")
    }
}

private protocol PendingWrite: AnyObject {
    func succeeds(in transaction: Writing) -> Bool
    func answer()
    func fail(_ error: any Error)
}

private final class Write<Value: Sendable>: PendingWrite {
    private let body: (Writing) throws -> Value
    private let continuation: CheckedContinuation<Value, any Error>
    private var result: Result<Value, any Error> = .failure(Overloaded())

    init(_ body: @escaping (Writing) throws -> Value, _ continuation: CheckedContinuation<Value, any Error>) {
        self.body = body
        self.continuation = continuation
    }

    func succeeds(in transaction: Writing) -> Bool {
        result = transaction.outcome { try body(transaction) }
        if case .success = result { return true }
        return false
    }

    func answer() { continuation.resume(with: result) }
    func fail(_ error: any Error) { continuation.resume(throwing: error) }
}
