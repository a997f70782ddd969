import Runtime

/// Runs waiting commands one after another in one transaction, so that they share one sync to disk.
///
/// None is answered before the sync: even a refusal may rest on what an earlier command of the same batch did.
/// A savepoint copies every page that its command touches, and most refusals come before any change. So a batch runs
/// without them, and only when a command fails half-way is it run afresh with a savepoint each.
final class GroupWriter: Sendable {
    private let queue = WorkQueue<any PendingWrite>(capacity: 10_000)
    private let connection: any Connection
    /// Absent where a commit itself waits for the disk.
    private let syncer: LogSyncer?

    /// PostgreSQL slows down for everyone once a transaction has more than 64 savepoints.
    private static let batchLimit = 60
    private static let batchDuration = Duration.milliseconds(50)
    /// A smaller batch is not worth a commit of its own while more is waiting.
    private static let shortestBatch = 8

    init(_ connection: any Connection, syncer: LogSyncer?) {
        self.connection = RememberingConnection(connection)
        self.syncer = syncer
        queue.startWorker(named: "writer") { [self] in
            while let first = queue.take() { runBatch(from: first) }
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

    private func runBatch(from first: any PendingWrite) {
        var batch = [first]
        do {
            try connection.beginWriting()
            let deadline = ContinuousClock.now + Self.batchDuration
            var isClean = runsCleanly(first)
            while isClean, ContinuousClock.now < deadline, let next = next(after: batch.count) {
                batch.append(next)
                isClean = runsCleanly(next)
            }
            // PostgreSQL would skip a rollback that travels behind a statement which fails.
            let isCaughtUp = (try? connection.catchUp()) != nil
            if !isClean || !isCaughtUp {
                // SQLite has dropped the transaction by itself if the disk was full.
                try? connection.run("ROLLBACK")
                try connection.beginWriting()
                for write in batch { try runInSavepoint(write) }
            }
            try commit(batch)
        } catch {
            try? connection.run("ROLLBACK")
            let failure = StorageError("The transaction failed. \(error)", isTransient: true)
            for write in batch { write.fail(failure) }
        }
    }

    /// While the disk is idle, half of the waiting commands are left for the next batch, which runs during this one's sync.
    private func next(after count: Int) -> (any PendingWrite)? {
        guard count < Self.batchLimit else { return nil }
        if syncer?.isIdle == true, count >= Self.shortestBatch, (Self.shortestBatch...count).contains(queue.count) {
            return nil
        }
        return queue.takeIfWaiting()
    }

    private func commit(_ batch: [any PendingWrite]) throws {
        let answer: @Sendable () -> Void = { for write in batch { write.answer() } }
        if let syncer { return try syncer.commit(on: connection, then: answer) }
        try connection.commit()
        answer()
    }

    /// False if it failed with something to undo. Its last changes may reach PostgreSQL only with the next command,
    /// and if they fail, that one is not clean.
    private func runsCleanly(_ write: any PendingWrite) -> Bool {
        connection.isTouched = false
        let isDone = write.succeeds(in: Writing(connection), catchingUp: false)
        return (isDone || !connection.isTouched) && connection.isInTransaction
    }

    private func runInSavepoint(_ write: any PendingWrite) throws {
        try connection.run("SAVEPOINT command")
        if !write.succeeds(in: Writing(connection), catchingUp: true) { try connection.run("ROLLBACK TO command") }
        try connection.run("RELEASE command")
    }
}

/// It passes from the writer's thread to the one that answers it.
private protocol PendingWrite: AnyObject, Sendable {
    func succeeds(in transaction: Writing, catchingUp: Bool) -> Bool
    func answer()
    func fail(_ error: any Error)
}

private final class Write<Value: Sendable>: PendingWrite, @unchecked Sendable {
    private let body: (Writing) throws -> Value
    private let continuation: CheckedContinuation<Value, any Error>
    private var value: Value?
    private var failure: (any Error)?

    init(_ body: @escaping (Writing) throws -> Value, _ continuation: CheckedContinuation<Value, any Error>) {
        self.body = body
        self.continuation = continuation
    }

    func succeeds(in transaction: Writing, catchingUp: Bool) -> Bool {
        do {
            value = try catchingUp ? transaction.outcome { try body(transaction) }.get() : body(transaction)
            return true
        } catch {
            (value, failure) = (nil, error)
            return false
        }
    }

    func answer() {
        guard let value = value.take() else { return fail(failure ?? Overloaded()) }
        continuation.resume(returning: value)
    }

    func fail(_ error: any Error) { continuation.resume(throwing: error) }
}
