import CollettaAPI
import Foundation

extension JSON {
    package static func decoding<Value: Decodable>(_ text: String) throws -> Value {
        try JSON(parsing: Data(text.utf8)).decoded()
    }

    /// Throws a `Problem` that names the field and what it should hold.
    package func decoded<Value: Decodable>(as type: Value.Type = Value.self) throws -> Value {
        try FieldDecoder(json: self).value(type)
    }
}

private final class FieldDecoder: Decoder, SingleValueDecodingContainer {
    let json: JSON
    private let name: String
    private let parent: FieldDecoder?

    /// The items of a list have no name of their own.
    init(json: JSON, named name: String = "", in parent: FieldDecoder? = nil) {
        self.json = json
        self.name = name
        self.parent = parent
    }

    /// Such as `amount.minor`.
    var field: String { parent?.field(name) ?? name }

    func field(_ member: String) -> String {
        let own = field
        return own.isEmpty || member.isEmpty ? own + member : own + "." + member
    }

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
        guard case .object(let members) = json else { throw refusal("Expected an object.") }
        return KeyedDecodingContainer(Members(members: members, parent: self))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
        guard case .array(let items) = json else { throw refusal("Expected a list.") }
        return Items(items: items, parent: self)
    }

    func singleValueContainer() -> any SingleValueDecodingContainer { self }

    func decodeNil() -> Bool { json.isNull }

    func decode(_ type: String.Type) throws -> String {
        switch json {
        case .string(let text), .parameter(let text): return text
        default: throw refusal("Expected text.")
        }
    }

    func decode(_ type: Bool.Type) throws -> Bool {
        switch json {
        case .bool(let value): return value
        case .parameter(let text) where text == "true" || text == "false": return text == "true"
        default: throw refusal("Expected true or false.")
        }
    }

    func decode(_ type: Int.Type) throws -> Int {
        switch json {
        case .number(let text), .parameter(let text):
            if let number = Int(text) { return number }
            guard text.utf8.count > 18, text.utf8.dropFirst().allSatisfy(\.isDigit) else { fallthrough }
            throw refusal("This number is too large.")
        default: throw refusal("Expected a whole number.")
        }
    }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        // Other numbers would decode themselves through this very method, for ever.
        if type != Int.self, type is any Numeric.Type { throw refusal("Expected a whole number.") }
        return try value(type)
    }

    func value<Value: Decodable>(_ type: Value.Type) throws -> Value {
        if type == Data.self, let data = try file() as? Value { return data }
        do {
            let value = try Value(from: self)
            guard case .object(let members) = json, type is any StrictInput.Type, var strict = value as? any StrictInput
            else { return value }
            try refuseUnknown(members.keys, of: value)
            strict.take(nulls: members.filter { $0.value == .null }.keys.sorted())
            return strict as? Value ?? value
        } catch is DecodingError {
            if let text = type as? any TextValue.Type { throw refusal(text.expectation) }
            guard let choice = type as? any Choice.Type else { throw refusal("This value is not allowed here.") }
            throw refusal("Expected one of: \(choice.words.joined(separator: ", ")).")
        }
    }

    private func refuseUnknown(_ names: some Sequence<String>, of value: some Any) throws {
        let known = Mirror(reflecting: value).children.compactMap(\.label).filter { $0 != Unread.propertyName }
        guard let name = names.filter({ !known.contains($0) }).min()?.cut(toScalars: 100) else { return }
        throw Problem.invalid(
            field(name),
            "There is no such field. Expected one of: \(known.joined(separator: ", ")).")
    }

    private func file() throws -> Data {
        if case .file(let data) = json { return data }
        guard let data = Data(base64Encoded: try decode(String.self)) else { throw refusal("Expected base64 text.") }
        return data
    }

    private func refusal(_ message: Message) -> Problem {
        Problem(.invalidInput, message, field: field.isEmpty ? nil : field)
    }
}

private struct Members<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let members: [String: JSON]
    let parent: FieldDecoder

    var codingPath: [any CodingKey] { [] }
    var allKeys: [Key] { members.keys.compactMap(Key.init(stringValue:)) }

    func contains(_ key: Key) -> Bool { members[key.stringValue] != nil }
    func decodeNil(forKey key: Key) throws -> Bool { try decoder(key).decodeNil() }
    func decode(_ type: String.Type, forKey key: Key) throws -> String { try decoder(key).decode(type) }
    func decode(_ type: Int.Type, forKey key: Key) throws -> Int { try decoder(key).decode(type) }
    func decode(_ type: Bool.Type, forKey key: Key) throws -> Bool { try decoder(key).decode(type) }
    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value { try decoder(key).value(type) }

    // The standard library's versions of these look each name up three times.
    func decodeIfPresent(_ type: String.Type, forKey key: Key) throws -> String? { try present(key)?.decode(type) }
    func decodeIfPresent(_ type: Int.Type, forKey key: Key) throws -> Int? { try present(key)?.decode(type) }
    func decodeIfPresent(_ type: Bool.Type, forKey key: Key) throws -> Bool? { try present(key)?.decode(type) }

    func decodeIfPresent<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value? {
        try present(key)?.value(type)
    }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<Nested> {
        try decoder(key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
        try decoder(key).unkeyedContainer()
    }

    func superDecoder() -> any Decoder { parent }
    func superDecoder(forKey key: Key) throws -> any Decoder { try decoder(key) }

    private func decoder(_ key: Key) throws -> FieldDecoder {
        let name = key.stringValue
        guard let json = members[name] else { throw Problem.required(parent.field(name)) }
        return FieldDecoder(json: json, named: name, in: parent)
    }

    private func present(_ key: Key) -> FieldDecoder? {
        let name = key.stringValue
        guard let json = members[name], !json.isNull else { return nil }
        return FieldDecoder(json: json, named: name, in: parent)
    }
}

private struct Items: UnkeyedDecodingContainer {
    let items: [JSON]
    let parent: FieldDecoder
    var currentIndex = 0

    var codingPath: [any CodingKey] { [] }
    var count: Int? { items.count }
    var isAtEnd: Bool { currentIndex >= items.count }

    mutating func decodeNil() -> Bool {
        guard !isAtEnd, items[currentIndex].isNull else { return false }
        currentIndex += 1
        return true
    }

    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try next().value(type) }

    mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested> {
        try next().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer { try next().unkeyedContainer() }
    mutating func superDecoder() throws -> any Decoder { try next() }

    private mutating func next() throws -> FieldDecoder {
        guard !isAtEnd else { throw Problem.invalid(parent.field, "This list is too short.") }
        currentIndex += 1
        return FieldDecoder(json: items[currentIndex - 1], in: parent)
    }
}

extension Choice {
    package static var words: [String] { allCases.map(\.rawValue) }
}
