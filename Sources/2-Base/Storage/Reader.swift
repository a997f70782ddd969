/// A connection for short reads. Its snapshot stays open until its thread turns to other work, so that the queries of
/// one page can share it.
final class Reader: @unchecked Sendable {
    private let connection: any Connection
    private var isOpen = false
    private var writesBeforeSnapshot = 0

    init(_ connection: any Connection) {
        self.connection = RememberingConnection(connection)
    }

    /// `writes` counts those that this process has finished. No snapshot is shared across one.
    func read<Value>(isFresh: Bool, after writes: Int, _ body: (Reading) throws -> Value) throws -> Value {
        // A statement that fails ends PostgreSQL's transaction.
        if isFresh || writes != writesBeforeSnapshot || !connection.isInTransaction { endSnapshot() }
        if !isOpen { try connection.beginReading() }
        isOpen = true
        writesBeforeSnapshot = writes
        return try body(Reading(connection))
    }

    func endSnapshot() {
        guard isOpen else { return }
        isOpen = false
        try? connection.run("ROLLBACK")
    }
}
