import Foundation

extension JSON {
    /// Writes a value as it encodes itself, with no tree in between.
    ///
    /// `file` says how `Data` is spelt.
    package static func data(
        encoding value: some Encodable, file: @escaping (Data) -> String = { $0.base64EncodedString() }
    ) throws -> Data {
        let writer = JSONWriter(file: file)
        try writer.encode(value)
        return writer.buffer.data
    }

    package static func text(encoding value: some Encodable) throws -> String {
        let writer = JSONWriter { $0.base64EncodedString() }
        try writer.encode(value)
        return writer.buffer.text
    }
}

/// Relies on each nested container being finished before its parent goes on, as synthesised code does.
private final class JSONWriter: Encoder, SingleValueEncodingContainer {
    private(set) var buffer = JSONBuffer()
    /// The closing brackets of the containers that are open.
    private var closers: [StaticString] = []
    private let file: (Data) -> String

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    init(file: @escaping (Data) -> String) {
        self.file = file
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
        KeyedEncodingContainer(Members<Key>(writer: self, depth: open("{", "}")))
    }

    func unkeyedContainer() -> any UnkeyedEncodingContainer { Items(writer: self, depth: open("[", "]")) }
    func singleValueContainer() -> any SingleValueEncodingContainer { self }

    func encodeNil() { buffer.append(raw: "null") }
    func encode(_ value: Bool) { buffer.append(value) }
    func encode(_ value: Int) { buffer.append(value) }
    func encode(_ value: String) { buffer.append(value) }

    func encode<Value: Encodable>(_ value: Value) throws {
        if Value.self == Data.self, let data = value as? Data { return encode(file(data)) }
        if Value.self == Double.self {
            throw EncodingError.invalidValue(
                value, .init(codingPath: [], debugDescription: "Floating point is not used."))
        }
        let depth = closers.count
        try value.encode(to: self)
        close(to: depth)
    }

    /// Starts the next member or item of the container at that depth.
    func separate(at depth: Int) {
        close(to: depth)
        buffer.separate()
    }

    func name(_ name: String, at depth: Int) {
        separate(at: depth)
        buffer.append(name)
        buffer.append(raw: ":")
    }

    private func open(_ opener: StaticString, _ closer: StaticString) -> Int {
        buffer.append(raw: opener)
        closers.append(closer)
        return closers.count
    }

    private func close(to depth: Int) {
        while closers.count > depth { buffer.append(raw: closers.removeLast()) }
    }
}

private struct Members<Key: CodingKey>: KeyedEncodingContainerProtocol {
    let writer: JSONWriter
    let depth: Int

    var codingPath: [any CodingKey] { [] }

    func encodeNil(forKey key: Key) { at(key).encodeNil() }
    func encode(_ value: Bool, forKey key: Key) { at(key).encode(value) }
    func encode(_ value: Int, forKey key: Key) { at(key).encode(value) }
    func encode(_ value: String, forKey key: Key) { at(key).encode(value) }
    func encode(_ value: some Encodable, forKey key: Key) throws { try at(key).encode(value) }

    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedEncodingContainer<Nested> {
        at(key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer { at(key).unkeyedContainer() }
    func superEncoder() -> any Encoder { writer }
    func superEncoder(forKey key: Key) -> any Encoder { at(key) }

    private func at(_ key: Key) -> JSONWriter {
        writer.name(key.stringValue, at: depth)
        return writer
    }
}

private struct Items: UnkeyedEncodingContainer {
    let writer: JSONWriter
    let depth: Int
    var count = 0

    var codingPath: [any CodingKey] { [] }

    mutating func encodeNil() { next().encodeNil() }
    mutating func encode(_ value: some Encodable) throws { try next().encode(value) }

    mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) -> KeyedEncodingContainer<Nested> {
        next().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { next().unkeyedContainer() }
    mutating func superEncoder() -> any Encoder { next() }

    private mutating func next() -> JSONWriter {
        count += 1
        writer.separate(at: depth)
        return writer
    }
}
