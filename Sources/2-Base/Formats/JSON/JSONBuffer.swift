import Foundation

/// JSON text in the making. This is the one place where strings are escaped.
///
/// It has its own memory, since an array's checks on each of the many small appends took a tenth of a list's time.
package struct JSONBuffer: ~Copyable {
    private var storage = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 1000)
    private var count = 0

    package init() {}

    deinit {
        storage.deallocate()
    }

    package var data: Data { Data(buffer: UnsafeBufferPointer(rebasing: storage[..<count])) }

    package mutating func append(raw text: StaticString) {
        text.withUTF8Buffer { append(bytes: $0) }
    }

    /// Adds a comma, unless this is the start of an object or a list.
    package mutating func separate() {
        let last = count == 0 ? nil : storage[count - 1]
        if last != UInt8(ascii: "{") && last != UInt8(ascii: "[") { append(raw: ",") }
    }

    package mutating func append(_ value: Bool) {
        append(raw: value ? "true" : "false")
    }

    package mutating func append(_ value: Int) {
        var digits = String(value)
        digits.withUTF8 { append(bytes: $0) }
    }

    package mutating func append(_ value: String) {
        var text = value
        append(raw: "\"")
        text.withUTF8 { text in
            var start = 0
            for index in text.indices where text[index] < 0x20 || text[index] == 0x22 || text[index] == 0x5C {
                append(bytes: UnsafeBufferPointer(rebasing: text[start..<index]))
                appendEscape(text[index])
                start = index + 1
            }
            append(bytes: UnsafeBufferPointer(rebasing: text[start...]))
        }
        append(raw: "\"")
    }

    private mutating func appendEscape(_ byte: UInt8) {
        switch byte {
        case 0x22: append(raw: #"\""#)
        case 0x5C: append(raw: #"\\"#)
        case 0x0A: append(raw: #"\n"#)
        default:
            var escape = (byte < 16 ? "\\u000" : "\\u00") + String(byte, radix: 16)
            escape.withUTF8 { append(bytes: $0) }
        }
    }

    @inline(__always) private mutating func append(bytes: UnsafeBufferPointer<UInt8>) {
        if count + bytes.count > storage.count { grow(toFit: count + bytes.count) }
        count = storage[count...].initialize(fromContentsOf: bytes)
    }

    private mutating func grow(toFit needed: Int) {
        let larger = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 2 * needed)
        _ = larger.initialize(fromContentsOf: storage[..<count])
        storage.deallocate()
        storage = larger
    }
}
