/// Percent escapes, and the `name=value&…` form of query strings and form bodies.
package enum URLEncoding {
    /// Returns nil for a broken escape, invalid UTF-8 or a NUL.
    package static func decode(_ bytes: some Sequence<UInt8>, plusIsSpace: Bool = false) -> String? {
        var decoded: [UInt8] = []
        decoded.reserveCapacity(bytes.underestimatedCount)
        var rest = bytes.makeIterator()
        while let byte = rest.next() {
            if byte == UInt8(ascii: "%") {
                guard let high = rest.next().flatMap(hexValue), let low = rest.next().flatMap(hexValue) else {
                    return nil
                }
                decoded.append(high << 4 | low)
            } else {
                decoded.append(plusIsSpace && byte == UInt8(ascii: "+") ? UInt8(ascii: " ") : byte)
            }
        }
        return decoded.contains(0) ? nil : String(validating: decoded, as: UTF8.self)
    }

    /// A form can have a box for each of a member's 2,000 friends.
    static let maximumFields = 2100

    /// Of a repeated name the last value counts. Returns nil also for too many fields.
    package static func fields(_ bytes: some Collection<UInt8>) -> [String: String]? {
        bytes.isEmpty ? [:] : fields(in: Array(bytes))
    }

    private static func fields(in bytes: [UInt8]) -> [String: String]? {
        var fields: [String: String] = [:]
        let pairs = bytes.split(separator: UInt8(ascii: "&"), maxSplits: maximumFields)
        guard pairs.count <= maximumFields else { return nil }
        for pair in pairs {
            let name = pair.prefix { $0 != UInt8(ascii: "=") }
            guard let key = decode(name, plusIsSpace: true),
                let value = decode(pair.dropFirst(name.count + 1), plusIsSpace: true)
            else { return nil }
            fields[key] = value
        }
        return fields
    }

    package static func encode(_ text: String) -> String {
        guard !text.utf8.allSatisfy(isUnreserved) else { return text }
        return text.utf8.map { byte in
            isUnreserved(byte)
                ? String(Unicode.Scalar(byte)) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
        }.joined()
    }

    package static func query(_ fields: KeyValuePairs<String, String>) -> String {
        fields.map { $0 + "=" + encode($1) }.joined(separator: "&")
    }

    private static func isUnreserved(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "a"..."z", "A"..."Z", "0"..."9", "-", "_", ".", "~": true
        default: false
        }
    }

    private static func hexValue(_ byte: UInt8) -> UInt8? {
        Character(Unicode.Scalar(byte)).hexDigitValue.map(UInt8.init)
    }
}
