import Foundation
import Runtime
import Synchronization

/// A pool of readers, two more for long reads, and one writer.
package final class Database: Sendable {
    package enum Location: Sendable {
        case sqlite(path: String)
        case postgres(url: String)
    }

    private let connections: [any Connection]
    private let readers: ThreadPool<Reader>
    private let longReaders: [LongReader]
    private let longReaderPool: ThreadPool<LongReader>
    private let writer: GroupWriter
    private let syncer: LogSyncer?
    private let finishedWrites = Atomic(0)
    private let location: Location
    private let listener = PostgresListener()

    /// Applies the migrations that it lacks. Only a server's commits run ahead of the disk.
    package init(_ location: Location, migrations: [Migration], readers readerCount: Int, isServer: Bool = true) throws
    {
        var opened = [try location.connect(isWriter: true)]
        do {
            try opened[0].migrate(migrations)
            for _ in 0..<readerCount { opened.append(try location.connect(isWriter: false)) }
            syncer = try (opened[0] as? SQLiteConnection)?.startLogThreads(isServer: isServer)
        } catch {
            for connection in opened { connection.close() }
            throw error
        }
        self.location = location
        connections = opened
        writer = GroupWriter(opened[0], syncer: syncer)
        readers = ThreadPool(name: "reader", resources: opened.dropFirst().map(Reader.init)) { $0.endSnapshot() }
        longReaders = [LongReader(of: location), LongReader(of: location)]
        longReaderPool = ThreadPool(name: "long reader", resources: longReaders)
    }

    /// For a task that does little but read.
    package var readingExecutor: any TaskExecutor { readers }

    /// A read that need not be fresh may share the snapshot of the one before it, if its task has not been suspended since.
    package func read<Value: Sendable>(
        isFresh: Bool = true, _ body: @escaping @Sendable (Reading) throws -> Value
    ) async throws -> Value {
        let writes = finishedWrites.load(ordering: .sequentiallyConsistent)
        return try await onceOnDisk { try await readers.run { try $0.read(isFresh: isFresh, after: writes, body) } }
    }

    /// For a task that reads long, or works long on what it has read.
    package var longReadingExecutor: any TaskExecutor { longReaderPool }

    /// For a read that grows with the data. It waits for others of its kind, and never holds up a short one.
    package func readLong<Value: Sendable>(_ body: @escaping @Sendable (Reading) throws -> Value) async throws -> Value
    {
        try await onceOnDisk {
            try await longReaderPool.run { reader in
                let connection = try reader.connection()
                try connection.beginReading()
                defer { try? connection.run("ROLLBACK") }
                return try body(Reading(connection))
            }
        }
    }

    /// A read, and its refusal too, must tell of nothing that a power cut could still undo.
    private func onceOnDisk<Value>(_ read: () async throws -> Value) async throws -> Value {
        do {
            let value = try await read()
            await syncer?.catchUp()
            return value
        } catch {
            await syncer?.catchUp()
            throw error
        }
    }

    /// Runs the body alone, and returns once its changes are on disk. A throw undoes them.
    ///
    /// The body may be run again after its changes were undone, so it must affect nothing but the database.
    package func write<Value: Sendable>(isUrgent: Bool = false, _ body: @escaping @Sendable (Writing) throws -> Value)
        async throws -> Value
    {
        defer { finishedWrites.add(1, ordering: .sequentiallyConsistent) }
        return try await writer.run(isUrgent: isUrgent, body)
    }

    /// Hears what other processes announce. `hear` gets nil whenever something may have been missed.
    package func listen(_ hear: @escaping @Sendable (_ topic: String?) -> Void) {
        if case .postgres(let url) = location { listener.start(url: url, hear: hear) }
    }

    /// Finishes the work that is waiting, then disconnects.
    package func close() {
        listener.close()
        readers.close()
        longReaderPool.close()
        for reader in longReaders { reader.close() }
        writer.close()
        syncer?.close()
        // The writer goes last, since SQLite's last connection folds the log into the database file.
        for connection in connections.reversed() { connection.close() }
    }
}
