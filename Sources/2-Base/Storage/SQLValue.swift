import CollettaAPI
import Foundation

/// The only types that are stored. There is no floating point.
@usableFromInline
package enum SQLValue: Sendable, Hashable {
    case null
    case integer(Int)
    case text(String)
    case blob(Data)
}

/// The conformances are inlinable: unspecialised, they take much of the time of a list.
@usableFromInline
package protocol SQLConvertible {
    var sqlValue: SQLValue { get }
    init?(sqlValue: SQLValue)
}

extension SQLValue: SQLConvertible {
    @inlinable package var sqlValue: SQLValue { self }

    @inlinable package init?(sqlValue: SQLValue) {
        self = sqlValue
    }
}

extension Int: SQLConvertible {
    @inlinable package var sqlValue: SQLValue { .integer(self) }

    @inlinable package init?(sqlValue: SQLValue) {
        guard case .integer(let value) = sqlValue else { return nil }
        self = value
    }
}

/// Stored as 0 or 1 on both databases.
extension Bool: SQLConvertible {
    @inlinable package var sqlValue: SQLValue { .integer(self ? 1 : 0) }

    @inlinable package init?(sqlValue: SQLValue) {
        guard case .integer(let value) = sqlValue else { return nil }
        self = value != 0
    }
}

extension String: SQLConvertible {
    @inlinable package var sqlValue: SQLValue { .text(self) }

    @inlinable package init?(sqlValue: SQLValue) {
        guard case .text(let value) = sqlValue else { return nil }
        self = value
    }
}

extension Data: SQLConvertible {
    @inlinable package var sqlValue: SQLValue { .blob(self) }

    @inlinable package init?(sqlValue: SQLValue) {
        guard case .blob(let value) = sqlValue else { return nil }
        self = value
    }
}

extension Optional: SQLConvertible where Wrapped: SQLConvertible {
    @inlinable package var sqlValue: SQLValue { self?.sqlValue ?? .null }

    @inlinable package init?(sqlValue: SQLValue) {
        if case .null = sqlValue {
            self = .none
        } else {
            guard let value = Wrapped(sqlValue: sqlValue) else { return nil }
            self = .some(value)
        }
    }
}

extension SQLConvertible where Self: RawRepresentable<String> {
    @inlinable package var sqlValue: SQLValue { .text(rawValue) }

    @inlinable package init?(sqlValue: SQLValue) {
        guard case .text(let text) = sqlValue else { return nil }
        self.init(rawValue: text)
    }
}

extension SQLConvertible where Self: TextValue {
    @inlinable package var sqlValue: SQLValue { .text(description) }

    @inlinable package init?(sqlValue: SQLValue) {
        guard case .text(let text) = sqlValue else { return nil }
        self.init(text)
    }
}

extension ID: SQLConvertible {}
extension Currency: SQLConvertible {}
extension Day: SQLConvertible {}

/// Stored as milliseconds since 1970.
extension Timestamp: SQLConvertible {
    @inlinable package var sqlValue: SQLValue { .integer(millisecondsSince1970) }

    @inlinable package init?(sqlValue: SQLValue) {
        guard case .integer(let value) = sqlValue else { return nil }
        self.init(millisecondsSince1970: value)
    }
}
