import Foundation

/// JSON text in the making. This is the one place where strings are escaped.
///
/// It has its own memory, since an array's checks on each of the many small appends took a tenth of a list's time.
package struct JSONBuffer: ~Copyable {
    private var storage: UnsafeMutablePointer<UInt8>
    private var capacity = 1000
    private var count = 0

    package init() {
        storage = .allocate(capacity: capacity)
    }

    deinit {
        storage.deallocate()
    }

    package var data: Data { Data(bytes: storage, count: count) }
    var text: String { String(decoding: UnsafeBufferPointer(start: storage, count: count), as: UTF8.self) }

    /// Inlined, so that copying a literal takes no call.
    @inline(__always) package mutating func append(raw text: StaticString) {
        append(bytes: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    /// Adds a comma, unless this is the start of an object or a list.
    package mutating func separate() {
        let last = count == 0 ? nil : storage[count - 1]
        if last != UInt8(ascii: "{") && last != UInt8(ascii: "[") { append(raw: ",") }
    }

    package mutating func append(_ value: Bool) {
        if value { append(raw: "true") } else { append(raw: "false") }
    }

    package mutating func append(_ value: Int) {
        var digits = String(value)
        digits.withUTF8 { append(bytes: $0) }
    }

    package mutating func append(_ value: String) {
        var text = value
        append(raw: "\"")
        text.withUTF8 { append(escaping: $0) }
        append(raw: "\"")
    }

    private mutating func append(escaping text: UnsafeBufferPointer<UInt8>) {
        var start = 0
        for index in Self.plainLength(of: text)..<text.count
        where text[index] < 0x20 || text[index] == 0x22 || text[index] == 0x5C {
            append(bytes: UnsafeBufferPointer(rebasing: text[start..<index]))
            appendEscape(text[index])
            start = index + 1
        }
        append(bytes: UnsafeBufferPointer(rebasing: text[start...]))
    }

    /// How far the text surely needs no escape. It looks at eight bytes at once.
    private static func plainLength(of text: UnsafeBufferPointer<UInt8>) -> Int {
        let ones: UInt64 = 0x0101_0101_0101_0101
        func has(_ word: UInt64, below limit: UInt64) -> Bool { (word &- ones &* limit) & ~word & (ones << 7) != 0 }
        func has(_ word: UInt64, _ byte: UInt64) -> Bool { has(word ^ (ones &* byte), below: 1) }
        var length = 0
        while length + 8 <= text.count {
            let word = UnsafeRawBufferPointer(text).loadUnaligned(fromByteOffset: length, as: UInt64.self)
            if has(word, below: 0x20) || has(word, 0x22) || has(word, 0x5C) { break }
            length += 8
        }
        return length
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
        guard let start = bytes.baseAddress else { return }
        if bytes.count > capacity - count { grow(toFit: count + bytes.count) }
        (storage + count).initialize(from: start, count: bytes.count)
        count += bytes.count
    }

    @inline(never) private mutating func grow(toFit needed: Int) {
        capacity = needed < 100_000 ? 6 * needed : 2 * needed
        let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
        larger.initialize(from: storage, count: count)
        storage.deallocate()
        storage = larger
    }
}
