import Formats
import Storage

/// A value that takes one column, as JSON.
package protocol StoredAsJSON: SQLConvertible, Codable {}

extension StoredAsJSON {
    package var sqlValue: SQLValue { (try? JSON.text(encoding: self)).sqlValue }

    package init?(sqlValue: SQLValue) {
        guard case .text(let text) = sqlValue, let value: Self = try? JSON.decoding(text) else { return nil }
        self = value
    }
}

/// For a type that cannot be given the conformance, such as a dictionary.
package struct JSONColumn<Value: Codable>: StoredAsJSON {
    package let value: Value

    package init(_ value: Value) {
        self.value = value
    }

    package init(from decoder: any Decoder) throws {
        value = try decoder.singleValueContainer().decode(Value.self)
    }

    package func encode(to encoder: any Encoder) throws {
        try value.encode(to: encoder)
    }
}
