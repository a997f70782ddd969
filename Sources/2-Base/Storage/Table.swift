import CollettaAPI

/// A value that is stored as one row. Its table names each column once, for reading and writing alike.
package protocol Record {
    static var table: Table<Self> { get }
}

package final class Table<Subject>: @unchecked Sendable {
    private let blank: Subject
    private let read: [ErasedColumn]
    private let inserted: [ErasedColumn]
    /// Those that an update sets, and then the key.
    private let updated: [ErasedColumn]
    fileprivate let selection: SQL
    private let insertion: SQL
    private let upsertion: SQL
    private let update: SQL

    /// Reading starts from `blank`, and sets each column in turn.
    package init(_ name: SQL, blank: Subject, _ typedColumns: [Column<Subject>]) {
        func list(_ columns: [ErasedColumn], by separator: StaticString = ", ", _ spell: (SQL) -> SQL) -> SQL {
            columns.map { spell(SQL(stringLiteral: $0.name)) }.joined(separator: separator)
        }
        let columns = typedColumns.map(\.erased)
        let keys = columns.filter { $0.role == .key }
        let changing = columns.filter { $0.role == .changing }
        self.blank = blank
        read = columns.filter(\.access.isRead)
        inserted = columns.filter { $0.role != .readOnly }
        updated = changing + keys

        let parameter: SQL = "\(SQLValue.null)"
        let changes = list(changing) { "\($0) = excluded.\($0)" }
        selection = "SELECT \(list(read) { $0 }) FROM \(name)"
        insertion = "INSERT INTO \(name) (\(list(inserted) { $0 })) VALUES (\(list(inserted) { _ in parameter }))"
        upsertion = "\(insertion) ON CONFLICT (\(list(keys) { $0 })) DO UPDATE SET \(changes)"
        update = """
            UPDATE \(name) SET \(list(changing) { "\($0) = \(parameter)" })
            WHERE \(list(keys, by: " AND ") { "\($0) = \(parameter)" })
            """
    }

    package func insert(_ subject: Subject, in db: Writing) throws {
        try db.execute(insertion.binding(values(of: subject, in: inserted)))
    }

    package func update(_ subject: Subject, in db: Writing) throws {
        try db.execute(update.binding(values(of: subject, in: updated)))
    }

    /// Stores a new row, or what can change of a stored one.
    package func save(_ subject: Subject, in db: Writing) throws {
        try db.execute(upsertion.binding(values(of: subject, in: inserted)))
    }

    private func values(of subject: Subject, in columns: [ErasedColumn]) -> [SQLValue] {
        withUnsafePointer(to: subject) { columns.values(in: $0) }
    }

    fileprivate func subject(of row: Row) throws -> Subject {
        var subject = blank
        try withUnsafeMutablePointer(to: &subject) { try read.store(row, in: $0) }
        return subject
    }
}

extension [ErasedColumn] {
    fileprivate func values(in record: UnsafeRawPointer) -> [SQLValue] {
        map { $0.access.value(in: record) }
    }

    fileprivate func store(_ row: Row, in record: UnsafeMutableRawPointer) throws {
        for (position, column) in enumerated() {
            guard try column.access.store(row.source.value(at: Int32(position)), in: record) else {
                throw StorageError("The column \(column.name) holds a value of another type.")
            }
        }
    }
}

extension Reading {
    /// The condition may go on with an order and a limit.
    package func records<Subject: Record>(where condition: SQL) throws -> [Subject] {
        try records(where: condition) { $0 }
    }

    package func record<Subject: Record>(where condition: SQL) throws -> Subject? {
        let table = Subject.table
        return try first("\(table.selection) WHERE \(condition)", table.subject)
    }

    /// Keeps only what `reduce` makes of each.
    package func records<Subject: Record, Value>(where condition: SQL, reduce: (Subject) -> Value) throws -> [Value] {
        let table = Subject.table
        return try all("\(table.selection) WHERE \(condition)") { try reduce(table.subject(of: $0)) }
    }
}

extension Writing {
    package func save<Subject: Record>(_ record: Subject) throws {
        try Subject.table.save(record, in: self)
    }
}

extension ID {
    package static var blank: ID { ID("") }
}

extension Timestamp {
    package static var blank: Timestamp { Timestamp(millisecondsSince1970: 0) }
}

extension Day {
    package static var blank: Day { Day(daysSince1970: 0) }
}
