/// One row of a result. It is valid only inside the closure that it was passed to.
@usableFromInline
package struct Row {
    let source: any RowSource
    private let positions: ColumnPositions

    init(_ source: some RowSource) {
        self.source = source
        positions = source.positions
    }

    /// By the name that the `SELECT` gives it. An expression needs an `AS`, and no two may have the same name.
    @inlinable package subscript<Value: SQLConvertible>(name: StaticString) -> Value {
        get throws {
            guard let value = Value(sqlValue: try value(named: name)) else { throw Self.mismatch(name, Value.self) }
            return value
        }
    }

    /// For a result of one column.
    func only<Value: SQLConvertible>() throws -> Value {
        guard let value = Value(sqlValue: try source.value(at: 0)) else { throw Self.mismatch("1", Value.self) }
        return value
    }

    @usableFromInline func value(named name: StaticString) throws -> SQLValue {
        try source.value(at: positions.next(ifNamed: name) ?? positions.find(name, in: source))
    }

    @usableFromInline static func mismatch(_ name: StaticString, _ type: Any.Type) -> any Error {
        StorageError("The column \(name) does not hold a \(type).")
    }
}

protocol RowSource: AnyObject {
    var columnCount: Int32 { get }
    var positions: ColumnPositions { get }

    func name(at column: Int32) -> String
    func value(at column: Int32) throws -> SQLValue
}

/// Remembers where a result's columns are. Each row is read in the same order, so the next name is nearly always known.
final class ColumnPositions {
    private var byName: [String: Int32] = [:]
    /// Literals are told apart by address.
    @exclusivity(unchecked) private var asked: [(name: UInt, position: Int32)] = []
    @exclusivity(unchecked) private var turn = 0

    fileprivate func next(ifNamed name: StaticString) -> Int32? {
        let address = name.address
        for _ in 0..<asked.count {
            turn = turn + 1 < asked.count ? turn + 1 : 0
            if asked[turn].name == address { return asked[turn].position }
        }
        return nil
    }

    @inline(never) fileprivate func find(_ name: StaticString, in source: some RowSource) throws -> Int32 {
        if byName.isEmpty {
            let names = (0..<source.columnCount).map { (source.name(at: $0), $0) }
            byName = Dictionary(names) { _, _ in -1 }
        }
        guard let position = byName[name.description], position >= 0 else {
            throw StorageError("The result has no column \(name), or has several.")
        }
        asked.append((name.address, position))
        return position
    }
}
