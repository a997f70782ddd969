import Dispatch
import Runtime

/// Copies SQLite's log into its database file on a thread of its own, so that writes do not stand still for that.
///
/// The log starts over only if a write finds all of it copied. So the writer copies the last few pages itself.
/// Only the writer's thread calls this.
final class Checkpointer {
    private static let startPages = 4000
    /// While a long read keeps the log from starting over, it is tried again after this many further pages.
    private static let retryPages = 500
    /// When the writer is this far ahead, it waits.
    private static let leadPages = 8000
    private static let lastPages = 200
    private static let mostPasses = 5

    private let copier: LogCopier
    private let queue = WorkQueue<Void>(capacity: 1)
    private let copied = DispatchSemaphore(value: 0)
    private var duePages = startPages
    private var isCopying = false

    init(path: String) throws {
        copier = try LogCopier(path: path)
        // After a failed sync the log may be whole only in the kernel's memory, so it is copied before it grows.
        copier.copy(on: copier.connection)
        queue.startWorker(named: "checkpointer") { [copier, queue, copied] in
            while queue.take() != nil {
                Self.copyMost(with: copier)
                copied.signal()
            }
        }
    }

    /// To be called after each commit.
    func follow(_ writer: SQLiteConnection, logPages: Int) {
        if isCopying {
            let isFarAhead = logPages > duePages + Self.leadPages
            guard copied.wait(timeout: isFarAhead ? .distantFuture : .now()) == .success else { return }
            copier.copy(on: writer)
            isCopying = false
            duePages = logPages + Self.retryPages
        } else if logPages < Self.startPages {
            duePages = Self.startPages
        } else if logPages >= duePages {
            isCopying = queue.add(())
        }
    }

    func close() {
        queue.close()
        copier.close()
    }

    /// Each pass takes what was written during the one before.
    private static func copyMost(with copier: LogCopier) {
        var copied = 0
        for _ in 0..<mostPasses {
            let before = copied
            copied = copier.copy(on: copier.connection)
            copier.connection.syncDatabaseFile()
            if copied - before < lastPages { break }
        }
    }
}

/// Checkpoints in a way that is safe from the "WAL-reset bug" of SQLite before 3.51.3.
///
/// There, a commit that starts the log over just as a checkpoint begins makes later checkpoints skip committed pages.
/// An open read prevents it in every process: it keeps either the log from starting over, or the checkpoint from copying.
struct LogCopier {
    let connection: SQLiteConnection
    private let reader: SQLiteConnection

    private static let anyRead: SQL = "SELECT 1 FROM sqlite_master LIMIT 1"

    init(path: String) throws {
        connection = try SQLiteConnection(path: path, isWriter: false)
        reader = try SQLiteConnection(path: path, isWriter: false)
        // A connection finds the log when it first reads.
        try connection.run(Self.anyRead)
    }

    /// Returns how many of the log's pages are copied.
    @discardableResult
    func copy(on connection: SQLiteConnection) -> Int {
        defer { try? reader.run("ROLLBACK") }
        do {
            try reader.beginReading()
            try reader.run(Self.anyRead)
        } catch {
            return 0
        }
        return connection.checkpoint()
    }

    func close() {
        reader.close()
        connection.close()
    }
}
