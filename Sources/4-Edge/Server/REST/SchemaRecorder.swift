import CollettaAPI
import Formats
import Foundation

/// Learns a type's JSON Schema by running its `init(from:)` against a decoder that notes what it is asked for.
final class SchemaRecorder {
    struct Field {
        var name: String
        var schema: JSON
        var isRequired: Bool
    }

    private(set) var components: [String: JSON] = [:]

    func schema(of type: (some Decodable).Type) throws -> JSON {
        try sample(type).schema
    }

    func fields<Value: Decodable>(of type: Value.Type) throws -> [Field] {
        let probe = Probe(recorder: self)
        _ = try Value(from: probe)
        return probe.fields
    }

    static func object(_ fields: [Field]) -> JSON {
        [
            "type": "object", "properties": .object(Dictionary(fields.map { ($0.name, $0.schema) }) { $1 }),
            "required": .array(fields.filter(\.isRequired).map { .string($0.name) }),
        ]
    }

    /// A schema, and some value of the type with which the decoding of its parent can go on.
    func sample<Value: Decodable>(_ type: Value.Type) throws -> (value: Value, schema: JSON) {
        if let scalar = Self.scalar(type), let value = scalar.value as? Value { return (value, scalar.schema) }
        let probe = Probe(recorder: self)
        let value = try Value(from: probe)
        if let item = probe.item { return (value, ["type": "array", "items": item]) }
        // `CollettaAPI.Page<CollettaAPI.Pot>` becomes `PagePot`.
        let name = String(reflecting: type).replacingOccurrences(of: "CollettaAPI.", with: "").filter(\.isLetter)
        let fields = probe.fields.map { field in
            // The last page's cursor is the only null that is written.
            name.hasPrefix("Page") && field.name == "next"
                ? Field(name: "next", schema: ["type": ["string", "null"]], isRequired: true) : field
        }
        components[name] = Self.object(fields)
        return (value, ["$ref": .string("#/components/schemas/" + name)])
    }

    private static func scalar(_ type: Any.Type) -> (value: Any, schema: JSON)? {
        switch type {
        case is String.Type: return ("", ["type": "string"])
        case is Int.Type: return (0, ["type": "integer", "format": "int64"])
        case is JSONValue.Type: return (JSONValue.null, [:])
        case is Bool.Type: return (false, ["type": "boolean"])
        case is Data.Type: return (Data(), ["type": "string", "contentEncoding": "base64"])
        case let text as any TextValue.Type:
            let schema: [String: JSON?] = [
                "type": "string", "format": text.format.map(JSON.string),
                "examples": [.string(text.example.description)],
            ]
            return (text.example, .object(schema.compactMapValues { $0 }))
        case let choice as any Choice.Type:
            return firstCase(of: choice).map {
                ($0, ["type": "string", "enum": .array(choice.words.map(JSON.string))])
            }
        default: return nil
        }
    }

    private static func firstCase(of type: (some Choice).Type) -> Any? {
        type.allCases.first
    }
}

private struct UnsupportedShape: Error {}

private final class Probe: Decoder, UnkeyedDecodingContainer {
    let recorder: SchemaRecorder
    var fields: [SchemaRecorder.Field] = []
    /// For a list, which pretends to hold one item.
    var item: JSON?

    init(recorder: SchemaRecorder) {
        self.recorder = recorder
    }

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }
    var count: Int? { 1 }
    var isAtEnd: Bool { item != nil }
    var currentIndex: Int { isAtEnd ? 1 : 0 }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(FieldProbe(probe: self))
    }

    func unkeyedContainer() -> any UnkeyedDecodingContainer { self }
    func decodeNil() -> Bool { false }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        let (value, schema) = try recorder.sample(type)
        item = schema
        return value
    }

    func singleValueContainer() throws -> any SingleValueDecodingContainer { throw UnsupportedShape() }
    func nestedContainer<Key>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> { throw UnsupportedShape() }
    func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer { throw UnsupportedShape() }
    func superDecoder() throws -> any Decoder { throw UnsupportedShape() }
}

private final class FieldProbe<Key: CodingKey>: KeyedDecodingContainerProtocol {
    private let probe: Probe
    /// Only an optional field is asked about before it is read.
    private var optionalNames: Set<String> = []

    init(probe: Probe) {
        self.probe = probe
    }

    var codingPath: [any CodingKey] { [] }
    var allKeys: [Key] { [] }

    func contains(_ key: Key) -> Bool {
        optionalNames.insert(key.stringValue)
        return true
    }

    func decodeNil(forKey key: Key) -> Bool { false }

    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
        let (value, schema) = try probe.recorder.sample(type)
        probe.fields.append(
            .init(name: key.stringValue, schema: schema, isRequired: !optionalNames.contains(key.stringValue)))
        return value
    }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<Nested> {
        throw UnsupportedShape()
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer { throw UnsupportedShape() }
    func superDecoder() throws -> any Decoder { throw UnsupportedShape() }
    func superDecoder(forKey key: Key) throws -> any Decoder { throw UnsupportedShape() }
}
