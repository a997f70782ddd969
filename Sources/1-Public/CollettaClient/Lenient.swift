import CollettaAPI
import Foundation

/// Reads what it can of a newer server's value: an unreadable optional field is nil, and an unreadable item is left out.
struct Lenient<Value: Decodable>: Decodable {
    let value: Value
    /// Of a list: the items that were left out.
    let skipped: [JSONValue]

    init(from decoder: any Decoder) throws {
        if let type = Value.self as? any DecodableList.Type {
            let (list, unreadable) = try type.readable(from: decoder)
            value = try list as? Value ?? Value(from: decoder)
            skipped = unreadable
        } else {
            value = try Self.single(from: decoder)
            skipped = []
        }
    }

    private static func single(from decoder: any Decoder) throws -> Value {
        // Only the underlying decoder knows that data travels as base64.
        if Value.self == Data.self { return try decoder.singleValueContainer().decode(Value.self) }
        let notes = ReadingNotes()
        let value = try Value(from: LenientDecoder(base: decoder, notes: notes))
        guard var keeper = value as? any KeepsUnread else { return value }
        let members = try [String: TolerantJSON](from: decoder).mapValues(\.value)
        keeper.unread.fields = members.filter { notes.skippedByField[$0.key] == nil && $0.value != .null }
        keeper.unread.items = notes.skippedByField.filter { !$0.value.isEmpty }
        return keeper as? Value ?? value
    }
}

private protocol DecodableList {
    static func readable(from decoder: any Decoder) throws -> (list: Any, skipped: [JSONValue])
}

extension Array: DecodableList where Element: Decodable {
    fileprivate static func readable(from decoder: any Decoder) throws -> (list: Any, skipped: [JSONValue]) {
        let items = try [ListItem<Element>](from: decoder)
        let list: [Element] = items.compactMap { $0.value }
        return (list, items.compactMap { $0.unread })
    }
}

private struct ListItem<Value: Decodable>: Decodable {
    var value: Value?
    var unread: JSONValue?

    init(from decoder: any Decoder) throws {
        do {
            value = try Lenient<Value>(from: decoder).value
        } catch {
            unread = try TolerantJSON(from: decoder).value
        }
    }
}

private final class ReadingNotes {
    /// It has an entry for each field that was read.
    var skippedByField: [String: [JSONValue]] = [:]
}

private struct LenientDecoder: Decoder {
    let base: any Decoder
    let notes: ReadingNotes

    var codingPath: [any CodingKey] { base.codingPath }
    var userInfo: [CodingUserInfoKey: Any] { base.userInfo }

    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(LenientMembers(base: try base.container(keyedBy: type), notes: notes))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { try base.unkeyedContainer() }
    func singleValueContainer() throws -> any SingleValueDecodingContainer { try base.singleValueContainer() }
}

private struct LenientMembers<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let base: KeyedDecodingContainer<Key>
    let notes: ReadingNotes

    var codingPath: [any CodingKey] { base.codingPath }
    var allKeys: [Key] { base.allKeys }

    func contains(_ key: Key) -> Bool { base.contains(key) }
    func decodeNil(forKey key: Key) throws -> Bool { try base.decodeNil(forKey: key) }

    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
        let read = try base.decode(Lenient<Value>.self, forKey: key)
        notes.skippedByField[key.stringValue] = read.skipped
        return read.value
    }

    func decodeIfPresent(_ type: Bool.Type, forKey key: Key) throws -> Bool? { try optional(type, at: key) }
    func decodeIfPresent(_ type: Int.Type, forKey key: Key) throws -> Int? { try optional(type, at: key) }
    func decodeIfPresent(_ type: String.Type, forKey key: Key) throws -> String? { try optional(type, at: key) }

    func decodeIfPresent<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value? {
        try optional(type, at: key)
    }

    func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) throws
        -> KeyedDecodingContainer<Nested>
    {
        try base.nestedContainer(keyedBy: type, forKey: key)
    }

    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
        try base.nestedUnkeyedContainer(forKey: key)
    }

    func superDecoder() throws -> any Decoder { try base.superDecoder() }
    func superDecoder(forKey key: Key) throws -> any Decoder { try base.superDecoder(forKey: key) }

    private func optional<Value: Decodable>(_ type: Value.Type, at key: Key) throws -> Value? {
        guard base.contains(key), try !base.decodeNil(forKey: key) else { return nil }
        return try? decode(type, forKey: key)
    }
}
