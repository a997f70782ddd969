/// One column of a `Table`, and the field of the record that it holds.
@usableFromInline
package struct Column<Subject> {
    let erased: ErasedColumn

    @usableFromInline init(_ name: StaticString, _ role: ErasedColumn.Role, _ access: FieldAccess) {
        erased = ErasedColumn(name: name, role: role, access: access)
    }

    @inlinable
    package static func key(_ name: StaticString, _ field: WritableKeyPath<Subject, some SQLConvertible>) -> Column {
        Column(name, .key, FieldAccess(field))
    }

    /// It keeps the value that it was first stored with.
    @inlinable
    package static func fixed(_ name: StaticString, _ field: WritableKeyPath<Subject, some SQLConvertible>) -> Column {
        Column(name, .fixed, FieldAccess(field))
    }

    @inlinable
    package static func changing(_ name: StaticString, _ field: WritableKeyPath<Subject, some SQLConvertible>) -> Column
    {
        Column(name, .changing, FieldAccess(field))
    }

    /// An expression, or a column that other statements keep.
    @inlinable
    package static func readOnly(_ name: StaticString, _ field: WritableKeyPath<Subject, some SQLConvertible>) -> Column
    {
        Column(name, .readOnly, FieldAccess(field))
    }

    /// Written with each change and never read back, such as for an index.
    package static func derived(_ name: StaticString, _ value: @escaping (Subject) -> some SQLConvertible) -> Column {
        Column(name, .changing, FieldAccess(writing: value))
    }

    /// What a new row starts with, in a column that other statements keep.
    package static func initially(_ name: StaticString, _ value: @escaping (Subject) -> some SQLConvertible) -> Column {
        Column(name, .fixed, FieldAccess(writing: value))
    }
}

@usableFromInline
struct ErasedColumn {
    @usableFromInline enum Role {
        case key, fixed, changing, readOnly
    }

    let name: StaticString
    let role: Role
    let access: FieldAccess
}

/// Reaches a field by its place in the record. Key paths would take a third of a list's time.
///
/// Only a `Table` uses one, and only on the type of record that its key path starts from.
@usableFromInline
struct FieldAccess {
    private let offset: Int
    private let get: (UnsafeRawPointer) -> SQLValue
    private let set: ((UnsafeMutableRawPointer, SQLValue) -> Bool)?

    @usableFromInline init(
        offset: Int, get: @escaping (UnsafeRawPointer) -> SQLValue,
        set: ((UnsafeMutableRawPointer, SQLValue) -> Bool)?
    ) {
        self.offset = offset
        self.get = get
        self.set = set
    }

    @inlinable init<Subject, Value: SQLConvertible>(_ field: WritableKeyPath<Subject, Value>) {
        self = MemoryLayout<Subject>.offset(of: field).map { Self.stored(Value.self, at: $0) } ?? Self.computed(field)
    }

    init<Subject>(writing value: @escaping (Subject) -> some SQLConvertible) {
        self.init(offset: 0, get: { value($0.assumingMemoryBound(to: Subject.self).pointee).sqlValue }, set: nil)
    }

    @inlinable static func stored<Value: SQLConvertible>(_ type: Value.Type, at offset: Int) -> FieldAccess {
        func get(_ field: UnsafeRawPointer) -> SQLValue {
            field.assumingMemoryBound(to: Value.self).pointee.sqlValue
        }
        func set(_ field: UnsafeMutableRawPointer, to stored: SQLValue) -> Bool {
            guard let value = Value(sqlValue: stored) else { return false }
            field.assumingMemoryBound(to: Value.self).pointee = value
            return true
        }
        return FieldAccess(offset: offset, get: get, set: set)
    }

    @usableFromInline
    static func computed<Subject, Value: SQLConvertible>(_ field: WritableKeyPath<Subject, Value>) -> FieldAccess {
        func get(_ record: UnsafeRawPointer) -> SQLValue {
            record.assumingMemoryBound(to: Subject.self).pointee[keyPath: field].sqlValue
        }
        func set(_ record: UnsafeMutableRawPointer, to stored: SQLValue) -> Bool {
            guard let value = Value(sqlValue: stored) else { return false }
            record.assumingMemoryBound(to: Subject.self).pointee[keyPath: field] = value
            return true
        }
        return FieldAccess(offset: 0, get: get, set: set)
    }

    var isRead: Bool { self.set != nil }

    func value(in record: UnsafeRawPointer) -> SQLValue { get(record + offset) }

    /// Returns false for a value of another type.
    func store(_ value: SQLValue, in record: UnsafeMutableRawPointer) -> Bool {
        set?(record + offset, value) ?? false
    }
}
