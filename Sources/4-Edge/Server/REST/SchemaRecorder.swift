import CollettaAPI
import Cryptography
import Formats
import Foundation

/// Learns a type's JSON Schema by running its `init(from:)` against a decoder that notes what it is asked for.
///
/// Descriptions and examples come from the type's doc comments.
final class SchemaRecorder {
    struct Sample<Value> {
        /// Some value of the type, with which the decoding of its parent can go on.
        var value: Value
        var schema: JSON
        /// Nil where the type alone suggests none, as for plain text.
        var example: JSON?
    }

    struct Field {
        var name: String
        var schema: JSON
        var isRequired: Bool
        /// Nil where an example leaves the field out.
        var example: JSON?
    }

    private(set) var components: [String: JSON] = [:]
    /// A `Sample` of each type that was seen.
    private var samples: [ObjectIdentifier: Any] = [:]

    func schema(of type: (some Decodable).Type) throws -> JSON {
        try sample(type).schema
    }

    func fields<Value: Decodable>(of type: Value.Type) throws -> [Field] {
        let probe = Probe(recorder: self)
        _ = try Value(from: probe)
        return probe.fields.map { Self.described($0, in: type) }
    }

    static func object(_ fields: [Field]) -> JSON {
        [
            "type": "object", "properties": .object(Dictionary(fields.map { ($0.name, $0.schema) }) { $1 }),
            "required": .array(fields.filter(\.isRequired).map { .string($0.name) }),
        ]
    }

    static func example(of fields: [Field]) -> JSON {
        var members: [String: JSON] = [:]
        for field in fields { members[field.name] = field.example }
        return .object(members)
    }

    func sample<Value: Decodable>(_ type: Value.Type) throws -> Sample<Value> {
        if let known = samples[ObjectIdentifier(type)] as? Sample<Value> { return known }
        let recorded = try record(type)
        samples[ObjectIdentifier(type)] = recorded
        return recorded
    }

    private func record<Value: Decodable>(_ type: Value.Type) throws -> Sample<Value> {
        if let scalar = Self.scalar(type), let value = scalar.value as? Value {
            return Sample(value: value, schema: scalar.schema, example: scalar.example)
        }
        let probe = Probe(recorder: self)
        let value = try Value(from: probe)
        if let item = probe.item {
            let examples: [JSON] = probe.itemExample.map { [$0] } ?? []
            return Sample(value: value, schema: ["type": "array", "items": item], example: JSON.array(examples))
        }
        // `CollettaAPI.Page<CollettaAPI.Pot>` becomes `PagePot`.
        let name = String(reflecting: type).replacingOccurrences(of: "CollettaAPI.", with: "").filter(\.isLetter)
        let fields = probe.fields.map { field in
            Self.described(name.hasPrefix("Page") && field.name == "next" ? Self.nextCursor : field, in: type)
        }
        let example = Self.example(of: fields)
        components[name] = Self.object(fields)
            .adding("description", text: DocComment.of(type)?.text)
            .adding("examples", JSON.array([example]))
        return Sample(value: value, schema: ["$ref": .string("#/components/schemas/" + name)], example: example)
    }

    /// The last page's cursor is the only null that is written.
    private static let nextCursor = Field(
        name: "next", schema: ["type": ["string", "null"]], isRequired: true, example: JSON.null)

    /// An example holds the required fields, and those whose comment has one.
    private static func described(_ bare: Field, in owner: Any.Type) -> Field {
        var field = bare
        let comment = DocComment.of(field.name, in: owner)
        if !field.isRequired, comment?.showsExampleOfType != true { field.example = nil }
        guard let comment else { return field }
        let paragraphs: [String?] = [comment.text.nonEmpty, field.schema["description"]?.text]
        let description = paragraphs.compactMap { $0 }.joined(separator: "\n\n")
        field.schema = field.schema.adding("description", text: description)
        if let example = comment.example {
            field.example = example
            field.schema = field.schema.adding("examples", JSON.array([example]))
        }
        return field
    }

    private static func scalar(_ type: Any.Type) -> Sample<Any>? {
        switch type {
        case is String.Type: return Sample<Any>(value: "", schema: ["type": "string"])
        case is Int.Type:
            return Sample<Any>(value: 0, schema: ["type": "integer", "format": "int64"], example: JSON.number("1"))
        case is JSONValue.Type: return Sample<Any>(value: JSONValue.null, schema: [:])
        case is Bool.Type: return Sample<Any>(value: false, schema: ["type": "boolean"], example: JSON.bool(false))
        case is Data.Type: return Sample<Any>(value: Data(), schema: ["type": "string", "contentEncoding": "base64"])
        case let text as any TextValue.Type: return scalar(ofText: text)
        case let choice as any Choice.Type: return scalar(ofChoice: choice)
        default: return nil
        }
    }

    private static func scalar<Text: TextValue>(ofText type: Text.Type) -> Sample<Any> {
        let isID = DocComment.name(of: type) == "ID"
        let example = JSON.string(isID ? exampleID(of: type) : Text.example.description)
        let schema: JSON = ["type": "string", "examples": [example]]
        // An id, a day and a time need no explaining beside each field.
        let needsWords = Text.format == nil && !isID
        let words: String? = needsWords ? DocComment.of(type)?.text : nil
        return Sample<Any>(
            value: Text.example, schema: schema.adding("format", text: Text.format).adding("description", text: words),
            example: example)
    }

    /// Each subject has its own, so that a reader can tell which fields of an example name the same thing.
    private static func exampleID(of type: Any.Type) -> String {
        let alphabet = Array("0123456789abcdefghjkmnpqrstvwxyz")
        let bytes = [UInt8](digest(String(reflecting: type)))
        let ending: [Character] = bytes.prefix(16).map { alphabet[Int($0) % alphabet.count] }
        return "03a5k2vq80" + String(ending)
    }

    private static func scalar<Word: Choice>(ofChoice type: Word.Type) -> Sample<Any>? {
        guard let first = Word.allCases.first else { return nil }
        let name = DocComment.name(of: type)
        var meanings: [String: JSON] = [:]
        for word in Word.words {
            if let comment = DocComment.all[name + "." + word] { meanings[word] = JSON.string(comment.text) }
        }
        var schema: JSON = ["type": "string", "enum": .array(Word.words.map(JSON.string))]
        schema = schema.adding("description", text: DocComment.all[name]?.text)
        if !meanings.isEmpty { schema = schema.adding("x-enumDescriptions", JSON.object(meanings)) }
        return Sample<Any>(value: first, schema: schema, example: JSON.string(first.rawValue))
    }
}

extension JSON {
    /// The same object with one more member, unless that is nil.
    func adding(_ name: String, _ value: JSON?) -> JSON {
        guard case .object(var members) = self, let value else { return self }
        members[name] = value
        return .object(members)
    }

    func adding(_ name: String, text: String?) -> JSON {
        guard let text, !text.isEmpty else { return self }
        return adding(name, JSON.string(text))
    }
}

private struct UnsupportedShape: Error {}

private final class Probe: Decoder, UnkeyedDecodingContainer {
    let recorder: SchemaRecorder
    var fields: [SchemaRecorder.Field] = []
    /// For a list, which pretends to hold one item.
    var item: JSON?
    var itemExample: JSON?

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
        let sample = try recorder.sample(type)
        item = sample.schema
        itemExample = sample.example
        return sample.value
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
        let sample = try probe.recorder.sample(type)
        let isRequired = !optionalNames.contains(key.stringValue)
        probe.fields.append(
            .init(name: key.stringValue, schema: sample.schema, isRequired: isRequired, example: sample.example))
        return sample.value
    }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<Nested> {
        throw UnsupportedShape()
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer { throw UnsupportedShape() }
    func superDecoder() throws -> any Decoder { throw UnsupportedShape() }
    func superDecoder(forKey key: Key) throws -> any Decoder { throw UnsupportedShape() }
}
