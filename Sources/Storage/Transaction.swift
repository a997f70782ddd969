/// A consistent view of the database. It is valid only inside the closure that it was passed to.
package class Reading {
    let connection: any Connection

    init(_ connection: any Connection) {
        self.connection = connection
    }

    package func all<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try connection.run(sql) { values.append(try read(&$0)) }
        return values
    }

    package func first<Value>(_ sql: SQL, _ read: (inout Row) throws -> Value) throws -> Value? {
        var value: Value?
        try connection.run(sql) { row in
            if value == nil { value = .some(try read(&row)) }
        }
        return value
    }

    /// The first column of the first row, or nil if there is no row or it is NULL.
    package func value<Value: SQLConvertible>(_ sql: SQL) throws -> Value? {
        try first(sql) { try $0.next() as Value? } ?? nil
    }

    package func values<Value: SQLConvertible>(_ sql: SQL) throws -> [Value] {
        try all(sql) { try $0.next() }
    }

    /// A count or a sum; zero over no rows.
    package func number(_ sql: SQL) throws -> Int {
        try value(sql) ?? 0
    }

    package func exists(_ sql: SQL) throws -> Bool {
        try first("\(sql) LIMIT 1") { _ in true } ?? false
    }
}

/// The write transaction, in which a command runs as if it were alone.
package final class Writing: Reading {
    /// Returns how many rows it changed.
    @discardableResult
    package func execute(_ sql: SQL) throws -> Int {
        try connection.run(sql) { _ in }
    }

    /// Runs an `INSERT` into a log, and returns the new row's `id`.
    package func append(_ sql: SQL) throws -> Int {
        try connection.append(sql)
    }
}

/// One row of a result, read column by column in the order of its `SELECT`.
@usableFromInline
package struct Row {
    let source: any RowSource
    private var column: Int32 = 0

    init(_ source: any RowSource) {
        self.source = source
    }

    @inlinable package mutating func next<Value: SQLConvertible>() throws -> Value {
        guard let value = Value(sqlValue: try nextValue()) else { throw mismatch(Value.self) }
        return value
    }

    @usableFromInline mutating func nextValue() throws -> SQLValue {
        column += 1
        return try source.value(at: column - 1)
    }

    @usableFromInline func mismatch(_ type: Any.Type) -> any Error {
        StorageError("Column \(column) does not hold a \(type).")
    }
}

protocol RowSource: AnyObject {
    func value(at column: Int32) throws -> SQLValue
}

/// A failure of the database. Its text never holds a bound value.
package struct StorageError: Error, CustomStringConvertible {
    package let description: String
    /// Whether the database is out of reach, full or busy, rather than the statement being wrong.
    package let isTransient: Bool

    package init(_ description: String, isTransient: Bool = false) {
        self.description = description
        self.isTransient = isTransient
    }
}
