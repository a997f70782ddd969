/// A value that travels as one string.
public protocol TextValue: Codable, Sendable, Hashable, LosslessStringConvertible {
    /// What a valid string looks like, for error messages.
    static var expectation: Message { get }
    /// A valid value, for the OpenAPI document.
    static var example: Self { get }
    /// Its JSON Schema `format`, if it has one.
    static var format: String? { get }
}

extension TextValue {
    public static var format: String? { nil }

    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let value = Self(try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: Self.expectation.description)
        }
        self = value
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(description)
    }
}

/// One of a fixed set of words.
public protocol Choice: Codable, Sendable, Hashable, CaseIterable, RawRepresentable where RawValue == String {}

/// The unguessable name of one `Subject`. Ids sort in the order in which they were made.
public struct ID<Subject>: TextValue, Comparable {
    public let description: String

    @inlinable public init(_ description: String) {
        self.description = description
    }

    public static var expectation: Message { "Expected an id." }
    public static var example: ID { ID("03a5k2vq80w7m9x4c1hjdzr6te") }

    public static func < (left: ID, right: ID) -> Bool { left.description < right.description }
}
