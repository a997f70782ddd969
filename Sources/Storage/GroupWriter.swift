import Runtime

/// Runs waiting commands one after another in one transaction, so that they share one sync to disk.
///
/// Each has a savepoint of its own, and none is answered before the sync: even a refusal may rest on what an
/// earlier command of the same batch did.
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

    func run<Value: Sendable>(_ body: @escaping @Sendable (Writing) throws -> Value) async throws -> Value {
        try await withCheckedThrowingContinuation { continuation in
            if !queue.add(Write(body, continuation)) { continuation.resume(throwing: Overloaded()) }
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
            try run(first, on: connection)
            while batch.count < batchLimit, ContinuousClock.now < deadline, let next = queue.takeIfWaiting() {
                batch.append(next)
                try run(next, on: connection)
            }
            try connection.commit()
            for write in batch { write.answer() }
        } catch {
            try? connection.run("ROLLBACK")
            let failure = StorageError("The transaction failed. \(error)", isTransient: true)
            for write in batch { write.fail(failure) }
        }
    }

    private static func run(_ write: any PendingWrite, on connection: any Connection) throws {
        if write.succeeds(in: Writing(connection)) {
            try connection.keepCommand()
        } else {
            // This throws if the database has dropped the whole transaction, as SQLite does on a full disk.
            try connection.run("ROLLBACK TO command")
        }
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
        result = Result { try body(transaction) }
        if case .success = result { return true }
        return false
    }

    func answer() { continuation.resume(with: result) }
    func fail(_ error: any Error) { continuation.resume(throwing: error) }
}
