import CollettaAPI

/// A value that is stored as one row. Its table names each column once, for reading and writing alike.
package protocol Record {
    static var table: Table<Self> { get }
}

package struct Table<Subject>: @unchecked Sendable {
    private let blank: Subject
    private let read: [Column<Subject>]
    private let inserted: [Column<Subject>]
    /// Those that an update sets, and then the key.
    private let updated: [Column<Subject>]
    fileprivate let selection: SQL
    private let insertion: SQL
    private let upsertion: SQL
    private let update: SQL

    /// Reading starts from `blank`, and sets each column in turn.
    package init(_ name: SQL, blank: Subject, _ columns: [Column<Subject>]) {
        func list(_ columns: [Column<Subject>], by separator: StaticString = ", ", _ spell: (SQL) -> SQL) -> SQL {
            columns.map { spell(SQL(stringLiteral: $0.name)) }.joined(separator: separator)
        }
        let keys = columns.filter { $0.role == .key }
        let changing = columns.filter { $0.role == .changing }
        self.blank = blank
        read = columns.filter { $0.set != nil }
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
        try db.execute(insertion.binding(inserted.map { $0.get(subject) }))
    }

    package func update(_ subject: Subject, in db: Writing) throws {
        try db.execute(update.binding(updated.map { $0.get(subject) }))
    }

    /// Stores a new row, or what can change of a stored one.
    package func save(_ subject: Subject, in db: Writing) throws {
        try db.execute(upsertion.binding(inserted.map { $0.get(subject) }))
    }

    fileprivate func subject(of row: Row) throws -> Subject {
        var subject = blank
        for (position, column) in read.enumerated() {
            guard try column.set?(&subject, row.source.value(at: Int32(position))) == true else {
                throw StorageError("The column \(column.name) holds a value of another type.")
            }
        }
        return subject
    }
}

package struct Column<Subject> {
    fileprivate enum Role {
        case key, fixed, changing, readOnly
    }

    fileprivate let name: StaticString
    fileprivate let role: Role
    fileprivate let get: (Subject) -> SQLValue
    /// Returns false for a value of another type.
    fileprivate let set: ((inout Subject, SQLValue) -> Bool)?

    package static func key(_ name: StaticString, _ field: WritableKeyPath<Subject, some SQLConvertible>) -> Column {
        Column(name, .key, field)
    }

    /// It keeps the value that it was first stored with.
    package static func fixed(_ name: StaticString, _ field: WritableKeyPath<Subject, some SQLConvertible>) -> Column {
        Column(name, .fixed, field)
    }

    package static func changing(_ name: StaticString, _ field: WritableKeyPath<Subject, some SQLConvertible>) -> Column
    {
        Column(name, .changing, field)
    }

    /// An expression, or a column that other statements keep.
    package static func readOnly(_ name: StaticString, _ field: WritableKeyPath<Subject, some SQLConvertible>) -> Column
    {
        Column(name, .readOnly, field)
    }

    /// Written with each change and never read back, such as for an index.
    package static func derived(_ name: StaticString, _ value: @escaping (Subject) -> some SQLConvertible) -> Column {
        Column(name: name, role: .changing, get: { value($0).sqlValue }, set: nil)
    }

    /// What a new row starts with, in a column that other statements keep.
    package static func initially(_ name: StaticString, _ value: @escaping (Subject) -> some SQLConvertible) -> Column {
        Column(name: name, role: .fixed, get: { value($0).sqlValue }, set: nil)
    }
}

extension Column {
    private init<Value: SQLConvertible>(_ name: StaticString, _ role: Role, _ field: WritableKeyPath<Subject, Value>) {
        self.name = name
        self.role = role
        get = { $0[keyPath: field].sqlValue }
        set = { subject, stored in
            guard let value = Value(sqlValue: stored) else { return false }
            subject[keyPath: field] = value
            return true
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
