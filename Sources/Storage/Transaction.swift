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
}

/// One row of a result, read column by column in the order of its `SELECT`.
package struct Row {
    let source: any RowSource
    private var column: Int32 = 0

    init(_ source: any RowSource) {
        self.source = source
    }

    package mutating func next<Value: SQLConvertible>() throws -> Value {
        defer { column += 1 }
        guard let value = Value(sqlValue: try source.value(at: column)) else {
            throw StorageError("Column \(column + 1) does not hold a \(Value.self).")
        }
        return value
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
