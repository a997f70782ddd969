/// A client may be older than its server. With this key in its decoder, what it does not know costs no more than it must.
extension CodingUserInfoKey {
    package static let isLenient = CodingUserInfoKey(rawValue: "isLenient")
}

extension Decoder {
    var isLenient: Bool { CodingUserInfoKey.isLenient.map { userInfo[$0] != nil } ?? false }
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

/// Input in which a misspelt field must not pass for one that was left out. The server refuses what it does not know.
package protocol StrictInput {
    /// For input in which a null says more than a field that is left out.
    mutating func take(nulls names: [String])
}

extension StrictInput {
    package mutating func take(nulls names: [String]) {}
}
