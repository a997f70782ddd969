/// A client may be older than its server. With this key in its decoder, what it does not know costs no more than it must.
extension CodingUserInfoKey {
    package static let isLenient = CodingUserInfoKey(rawValue: "isLenient")
}

extension Decoder {
    var isLenient: Bool { CodingUserInfoKey.isLenient.map { userInfo[$0] != nil } ?? false }
}

/// Nil where the value cannot be read.
struct Attempt<Value: Decodable>: Decodable {
    let value: Value?

    init(from decoder: any Decoder) {
        value = try? Value(from: decoder)
    }
}

extension Choice {
    init(from decoder: any Decoder, orIfLenient fallback: Self) throws {
        let container = try decoder.singleValueContainer()
        guard let value = Self(rawValue: try container.decode(String.self)) ?? (decoder.isLenient ? fallback : nil)
        else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "Unknown \(Self.self)")
        }
        self = value
    }
}
