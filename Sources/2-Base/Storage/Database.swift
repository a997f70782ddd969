import Foundation
import Runtime

/// A pool of readers, two more for long reads, and one writer.
package final class Database: Sendable {
    package enum Location: Sendable {
        case sqlite(path: String)
        case postgres(url: String)
    }

    private let connections: [any Connection]
    private let readers: ThreadPool<any Connection>
    private let longReaders: [LongReader]
    private let longReaderPool: ThreadPool<LongReader>
    private let writer: GroupWriter
    private let location: Location
    private let listener = PostgresListener()

    /// Applies the migrations that it lacks.
    package init(_ location: Location, migrations: [Migration], readers readerCount: Int) throws {
        var opened = [try location.connect(isWriter: true)]
        do {
            try opened[0].migrate(migrations)
            if case .sqlite(let path) = location { try (opened[0] as? SQLiteConnection)?.startCheckpointer(path: path) }
            for _ in 0..<readerCount { opened.append(try location.connect(isWriter: false)) }
        } catch {
            for connection in opened { connection.close() }
            throw error
        }
        self.location = location
        connections = opened
        writer = GroupWriter(opened[0])
        readers = ThreadPool(name: "reader", resources: Array(opened.dropFirst()))
        longReaders = [LongReader(of: location), LongReader(of: location)]
        longReaderPool = ThreadPool(name: "long reader", resources: longReaders)
    }

    /// For a task that does little but read.
    package var readingExecutor: any TaskExecutor { readers }

    package func read<Value: Sendable>(_ body: @escaping @Sendable (Reading) throws -> Value) async throws -> Value {
        try await readers.run { try self.read(on: $0, body) }
    }

    /// For a task that reads long, or works long on what it has read.
    package var longReadingExecutor: any TaskExecutor { longReaderPool }

    /// For a read that grows with the data. It waits for others of its kind, and never holds up a short one.
    package func readLong<Value: Sendable>(_ body: @escaping @Sendable (Reading) throws -> Value) async throws -> Value
    {
        try await longReaderPool.run { try self.read(on: $0.connection(), body) }
    }

    private func read<Value>(on connection: any Connection, _ body: (Reading) throws -> Value) throws -> Value {
        try connection.beginReading()
        defer { try? connection.run("ROLLBACK") }
        return try body(Reading(connection))
    }

    /// Runs the body alone, and returns once its changes are on disk. A throw undoes them.
    ///
    /// The body may be run again after its changes were undone, so it must affect nothing but the database.
    package func write<Value: Sendable>(isUrgent: Bool = false, _ body: @escaping @Sendable (Writing) throws -> Value)
        async throws -> Value
    {
        try await writer.run(isUrgent: isUrgent, body)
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
        // The writer goes last, since SQLite's last connection folds the log into the database file.
        for connection in connections.reversed() { connection.close() }
    }
}
