import CollettaAPI
import Foundation

/// A JSON value. A number keeps its spelling, so that an amount never passes through floating point.
package enum JSON: Sendable, Equatable {
    case null
    case bool(Bool)
    case number(String)
    case string(String)
    case array([JSON])
    case object([String: JSON])
    /// Text from a path or a query string, which may spell a number or a boolean. Never the result of parsing.
    case parameter(String)
    /// A request's body as a file. Never the result of parsing.
    case file(Data)

    package static let maximumDepth = 32

    /// Throws a `Problem` for anything but strict JSON in UTF-8, and for a NUL or a repeated name.
    package init(parsing data: Data) throws {
        var parser = JSONParser(bytes: Array(data))
        self = try parser.document()
    }

    var isNull: Bool {
        if case .null = self { true } else { false }
    }

    package subscript(name: String) -> JSON? {
        if case .object(let members) = self { members[name] } else { nil }
    }
}

extension JSON: Encodable {
    private struct Name: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    package func encode(to encoder: any Encoder) throws {
        if case .object(let members) = self {
            var container = encoder.container(keyedBy: Name.self)
            for name in members.keys.sorted() { try container.encode(members[name], forKey: Name(stringValue: name)) }
            return
        }
        var container = encoder.singleValueContainer()
        switch self {
        case .null, .object: try container.encodeNil()
        case .bool(let value): try container.encode(value)
        case .number(let text): try container.encode(Int(text))
        case .string(let text), .parameter(let text): try container.encode(text)
        case .array(let items): try container.encode(items)
        case .file(let data): try container.encode(data)
        }
    }
}

extension JSON: ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    package init(stringLiteral text: String) { self = .string(text) }
    package init(arrayLiteral items: JSON...) { self = .array(items) }
    package init(dictionaryLiteral members: (String, JSON)...) { self = .object(Dictionary(members) { $1 }) }
}
