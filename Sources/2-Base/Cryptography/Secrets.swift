import CSodium
import Foundation

/// libsodium must be started once before use. It fails only where the system has no source of randomness.
let sodiumIsReady: Bool = {
    precondition(sodium_init() >= 0, "libsodium could not start")
    return true
}()

/// Where random bytes come from.
package struct Randomness: Sendable {
    package let bytes: @Sendable (_ count: Int) -> [UInt8]

    package init(bytes: @escaping @Sendable (_ count: Int) -> [UInt8]) {
        self.bytes = bytes
    }

    package static let system = Randomness { count in
        _ = sodiumIsReady
        var bytes = [UInt8](repeating: 0, count: count)
        randombytes_buf(&bytes, count)
        return bytes
    }

    /// 192 bits as 32 characters that are safe in a URL.
    package func token() -> String {
        Data(bytes(24)).base64URL
    }

    /// For small ranges, over which the bias of the remainder is negligible.
    package func number(in range: Range<Int>) -> Int {
        range.lowerBound + bytes(7).reduce(0) { $0 << 8 | Int($1) } % range.count
    }
}

/// BLAKE2b-256. Tokens are stored and looked up by this, so a copy of the database opens nothing.
package func digest(_ data: Data, key: [UInt8] = []) -> Data {
    _ = sodiumIsReady
    var output = [UInt8](repeating: 0, count: 32)
    _ = data.withUnsafeBytes { bytes in
        let start = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
        return crypto_generichash(&output, 32, start, UInt64(bytes.count), key, key.count)
    }
    return Data(output)
}

package func digest(_ text: String) -> Data {
    digest(Data(text.utf8))
}

/// Compares in constant time.
package func secretsMatch(_ left: String, _ right: String) -> Bool {
    sodium_memcmp(Array(digest(left)), Array(digest(right)), 32) == 0
}

extension Data {
    package var hexadecimal: String {
        String(unsafeUninitializedCapacity: 2 * count) { text in
            func digit(_ value: UInt8) -> UInt8 { value + (value < 10 ? UInt8(ascii: "0") : UInt8(ascii: "a") - 10) }
            for (index, byte) in enumerated() {
                (text[2 * index], text[2 * index + 1]) = (digit(byte >> 4), digit(byte & 15))
            }
            return 2 * count
        }
    }

    package var base64URL: String {
        let alphabet = base64EncodedData().compactMap { byte -> UInt8? in
            switch byte {
            case UInt8(ascii: "+"): UInt8(ascii: "-")
            case UInt8(ascii: "/"): UInt8(ascii: "_")
            case UInt8(ascii: "="): nil
            default: byte
            }
        }
        return String(decoding: alphabet, as: UTF8.self)
    }
}
