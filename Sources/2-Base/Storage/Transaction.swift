/// A consistent view of the database. It is valid only inside the closure that it was passed to.
@usableFromInline
package class Reading {
    let connection: any Connection

    init(_ connection: any Connection) {
        self.connection = connection
    }

    @inlinable package func all<Value>(_ sql: SQL, _ read: (Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try each(sql) { values.append(try read($0)) }
        return values
    }

    @inlinable package func first<Value>(_ sql: SQL, _ read: (Row) throws -> Value) throws -> Value? {
        var value: Value?
        try each(sql) { row in
            if value == nil { value = .some(try read(row)) }
        }
        return value
    }

    @usableFromInline package func each(_ sql: SQL, _ read: (Row) throws -> Void) throws {
        try connection.run(sql, each: read)
    }

    /// The first column of the first row, or nil if there is no row or it is NULL.
    package func value<Value: SQLConvertible>(_ sql: SQL) throws -> Value? {
        try first(sql) { try $0.only() as Value? } ?? nil
    }

    package func values<Value: SQLConvertible>(_ sql: SQL) throws -> [Value] {
        try all(sql) { try $0.only() }
    }

    /// A count or a sum; zero over no rows.
    package func number(_ sql: SQL) throws -> Int {
        try value(sql) ?? 0
    }

    package func exists(_ sql: SQL) throws -> Bool {
        try first("\(sql) LIMIT 1") { _ in true } ?? false
    }

    /// Counts no further than the limit. `rows` follows `FROM`.
    package func count(upTo limit: Int, _ rows: SQL) throws -> Int {
        try number("SELECT COUNT(*) FROM (SELECT 1 FROM \(rows) LIMIT \(limit)) AS first")
    }
}

/// The write transaction, in which a command runs as if it were alone.
package final class Writing: Reading {
    /// PostgreSQL gets it together with the next statement that has a result, so its failure may be thrown there.
    package func execute(_ sql: SQL) throws {
        try connection.runSoon(sql)
    }

    /// Executes it, and returns how many rows it changed.
    package func countChanges(_ sql: SQL) throws -> Int {
        try connection.run(sql) { _ in }
    }

    /// What the body gives, unless one of its statements turns out to have failed.
    func outcome<Value>(of body: () throws -> Value) -> Result<Value, any Error> {
        let result = Result(catching: body)
        return Result(catching: connection.catchUp).flatMap { result }
    }

    /// Runs the body, and undoes whatever it changed.
    package func rehearse<Value>(_ body: () throws -> Value) throws -> Value {
        try connection.run("SAVEPOINT rehearsal")
        let result = outcome(of: body)
        try connection.run("ROLLBACK TO rehearsal")
        try connection.run("RELEASE rehearsal")
        return try result.get()
    }

    /// Runs the body, and undoes whatever it changed if it throws.
    package func attempt(_ body: () throws -> Void) throws {
        try connection.run("SAVEPOINT attempt")
        let result = outcome(of: body)
        if case .failure = result { try connection.run("ROLLBACK TO attempt") }
        try connection.run("RELEASE attempt")
        try result.get()
    }

    /// Reaches `Database.listen` in every process, if this transaction commits.
    package func announce(_ topic: String) throws {
        try connection.announce(topic)
    }

    /// Runs an `INSERT` into a log, and returns the new row's `id`.
    package func append(_ sql: SQL) throws -> Int {
        try connection.append(sql)
    }
}

/// A failure of the database. Its text never holds a bound value.
package struct StorageError: Error, Equatable, CustomStringConvertible {
    package let description: String
    /// Whether the database is out of reach, full or busy, rather than the statement being wrong.
    package let isTransient: Bool

    package init(_ description: String, isTransient: Bool = false) {
        self.description = description
        self.isTransient = isTransient
    }
}
