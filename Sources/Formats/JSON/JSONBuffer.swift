import Foundation

/// JSON text in the making. This is the one place where strings are escaped.
package struct JSONBuffer {
    private var bytes: [UInt8] = []

    package init() {
        bytes.reserveCapacity(1000)
    }

    package var data: Data { bytes.withUnsafeBufferPointer { Data(buffer: $0) } }

    package mutating func append(raw text: StaticString) {
        text.withUTF8Buffer { bytes.append(contentsOf: $0) }
    }

    /// Adds a comma, unless this is the start of an object or a list.
    package mutating func separate() {
        if bytes.last != UInt8(ascii: "{") && bytes.last != UInt8(ascii: "[") { bytes.append(UInt8(ascii: ",")) }
    }

    package mutating func append(_ value: Bool) {
        append(raw: value ? "true" : "false")
    }

    package mutating func append(_ value: Int) {
        var digits = String(value)
        digits.withUTF8 { bytes.append(contentsOf: $0) }
    }

    package mutating func append(_ value: String) {
        var text = value
        bytes.append(UInt8(ascii: "\""))
        text.withUTF8 { text in
            var start = 0
            for index in text.indices where text[index] < 0x20 || text[index] == 0x22 || text[index] == 0x5C {
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start..<index]))
                appendEscape(text[index])
                start = index + 1
            }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start...]))
        }
        bytes.append(UInt8(ascii: "\""))
    }

    private mutating func appendEscape(_ byte: UInt8) {
        switch byte {
        case 0x22, 0x5C: bytes += [0x5C, byte]
        case 0x0A: append(raw: "\\n")
        default: bytes += ((byte < 16 ? "\\u000" : "\\u00") + String(byte, radix: 16)).utf8
        }
    }
}
