/// A statement, or part of one. Interpolated values are bound as parameters and other `SQL` is nested.
///
/// Only literals become text, so there is no way to put input into a statement.
@usableFromInline
package struct SQL: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    enum Piece: Equatable {
        case literal(StaticString)
        case parameter

        /// Literals are told apart by address, which finds a prepared statement without building its text.
        var identity: UInt {
            guard case .literal(let text) = self else { return 0 }
            return text.address
        }

        static func == (left: Piece, right: Piece) -> Bool { left.identity == right.identity }
    }

    /// What two statements with the same text have in common.
    struct Shape: Hashable {
        let pieces: [Piece]
        let schemaText: String?

        func hash(into hasher: inout Hasher) {
            hasher.combine(pieces.reduce(0 as UInt) { $0 &* 31 &+ $1.identity })
        }
    }

    var shape: Shape { Shape(pieces: pieces, schemaText: schemaText) }

    /// In place of the pieces, for a statement that is made from the names in the migrations. `?` marks a parameter.
    private var schemaText: String?

    init(schemaText: String, values: [SQLValue] = []) {
        self.schemaText = schemaText
        self.values = values
    }

    private(set) var pieces: [Piece] = []
    private(set) var values: [SQLValue] = []
    private(set) var isRemembered = false

    @usableFromInline package init(stringLiteral text: StaticString) {
        pieces = [.literal(text)]
    }

    @usableFromInline package init(stringInterpolation: SQL) {
        self = stringInterpolation
    }

    @usableFromInline package init(literalCapacity: Int, interpolationCount: Int) {
        pieces.reserveCapacity(2 * interpolationCount + 1)
        values.reserveCapacity(interpolationCount)
    }

    @usableFromInline package mutating func appendLiteral(_ text: StaticString) {
        pieces.append(.literal(text))
    }

    @inlinable package mutating func appendInterpolation(_ value: some SQLConvertible) {
        bind(value.sqlValue)
    }

    @usableFromInline mutating func bind(_ value: SQLValue) {
        pieces.append(.parameter)
        values.append(value)
    }

    /// Nil is bound as NULL.
    @inlinable package mutating func appendInterpolation(_ value: (some SQLConvertible)?) {
        bind(value.sqlValue)
    }

    /// For `IN (…)`. An empty list matches nothing.
    package mutating func appendInterpolation(list: [some SQLConvertible]) {
        // Lengths are rounded up, or each would be a prepared statement of its own.
        var length = 1
        while length < list.count { length *= 2 }
        for index in 0..<length {
            if index > 0 { appendLiteral(", ") }
            bind(index < list.count ? list[index].sqlValue : list.last.sqlValue)
        }
    }

    package mutating func appendInterpolation(_ fragment: SQL) {
        pieces += fragment.pieces
        values += fragment.values
        isRemembered = isRemembered || fragment.isRemembered
    }

    func text(parameter: (_ number: Int) -> String) -> String {
        if let parts = schemaText?.split(separator: "?", omittingEmptySubsequences: false) {
            return parts.enumerated().map { ($0 == 0 ? "" : parameter($0)) + $1 }.joined()
        }
        var number = 0
        return pieces.map { piece in
            if case .literal(let text) = piece { return text.description }
            number += 1
            return parameter(number)
        }.joined()
    }
}

extension Sequence<SQL> {
    package func joined(separator: StaticString) -> SQL {
        var joined = SQL(literalCapacity: 0, interpolationCount: underestimatedCount)
        for (index, fragment) in enumerated() {
            if index > 0 { joined.appendLiteral(separator) }
            joined.appendInterpolation(fragment)
        }
        return joined
    }
}

extension Optional {
    /// The fragment for a value that is present, and nothing otherwise: for optional conditions.
    package func sql(_ fragment: (Wrapped) -> SQL) -> SQL {
        map(fragment) ?? ""
    }
}

extension SQL {
    /// Marks a `SELECT`, or a part of one, whose rows are kept in memory until one of its tables may have changed.
    ///
    /// It is for the few rows that nearly every call reads.
    package static func remembered(_ sql: SQL) -> SQL {
        var marked = sql
        marked.isRemembered = true
        return marked
    }

    /// The same statement with other values, which saves building a long one again.
    package func replacingValues(_ replace: (SQLValue) -> SQLValue) -> SQL {
        binding(values.map(replace))
    }

    /// The same statement with other values, one for each of its parameters.
    func binding(_ values: [SQLValue]) -> SQL {
        var bound = self
        bound.values = values
        return bound
    }
}

extension StaticString {
    var address: UInt { hasPointerRepresentation ? UInt(bitPattern: utf8Start) : UInt(unicodeScalar.value) }
}
