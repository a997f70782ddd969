/// One connection to SQLite or PostgreSQL. It belongs to one thread.
protocol Connection: AnyObject, Sendable {
    /// Returns how many rows the statement changed.
    @discardableResult
    func run(_ sql: SQL, each: (inout Row) throws -> Void) throws -> Int
    func run(script: String) throws

    func beginReading() throws
    /// Waits until no other process is writing, then sets a savepoint named `command`.
    func beginWriting() throws
    /// Keeps what was done since the savepoint, and sets it anew.
    func keepCommand() throws
    /// Returns once the transaction is on disk.
    func commit() throws
    func script(for step: Migration.Step) -> String
    func close()
}

extension Connection {
    func run(_ sql: SQL) throws {
        try run(sql) { _ in }
    }
}
