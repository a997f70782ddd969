/// One connection to SQLite or PostgreSQL. It belongs to one thread.
protocol Connection: AnyObject, Sendable {
    /// Returns how many rows the statement changed.
    @discardableResult
    func run(_ sql: SQL, each: (Row) throws -> Void) throws -> Int
    func run(script: String) throws

    /// Runs a change no later than the next other call, which may be the one that throws its failure.
    func runSoon(_ sql: SQL) throws
    /// Runs what `runSoon` has put off.
    func catchUp() throws

    /// Runs an `INSERT` into a log, and returns the new row's `id`.
    func append(_ sql: SQL) throws -> Int

    /// Set by every statement that may have changed something, or that failed.
    var isTouched: Bool { get set }
    /// Whether a transaction is open and can still be committed.
    var isInTransaction: Bool { get }

    func beginReading() throws
    /// Waits until no other process is writing.
    func beginWriting() throws

    /// Asked after each `beginWriting`. False only if nobody else has committed since the last time.
    func othersMayHaveWritten() throws -> Bool

    /// Returns once the transaction is on disk, unless a `LogSyncer` sees to that.
    func commit() throws
    /// Tells the other processes on this database, once the transaction commits.
    func announce(_ topic: String) throws
    func script(for step: Migration.Step) -> String
    /// For the length of a migration step.
    func script(allowingUpdates: Bool, of log: String) -> String
    func close()
}

extension Connection {
    func run(_ sql: SQL) throws {
        try run(sql) { _ in }
    }
}
