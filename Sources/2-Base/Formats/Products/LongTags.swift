/// Unescaped JSON in an attribute reads as thousands of further attributes, and libxml2 holds each against all before it.
///
/// So does gumbo, which took 17 seconds for 1.6 MB. This drops the middle of such a tag first, in one pass.
struct LongTags {
    private let page: [UInt8]
    private var position = 0

    /// At each end of a tag.
    private static let keptAttributes = 100

    static func shortened(_ page: [UInt8]) -> [UInt8] {
        var reader = LongTags(page: page)
        var kept: [UInt8] = []
        var copied = 0
        while reader.skipToTag() {
            let starts = reader.readTag()
            guard starts.count > 2 * keptAttributes else { continue }
            kept += page[copied..<starts[keptAttributes]] + [UInt8(ascii: " ")]
            copied = starts[starts.count - keptAttributes]
        }
        return copied == 0 ? page : kept + page[copied...]
    }

    private mutating func skipToTag() -> Bool {
        while position + 1 < page.count {
            position += 1
            guard page[position - 1] == UInt8(ascii: "<") else { continue }
            if (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(page[position] | 0x20) { return true }
            if isAt("!--") { skip(to: "-->") }
        }
        return false
    }

    /// Returns where each attribute starts, and skips what a script or a style holds.
    private mutating func readTag() -> [Int] {
        let rawEnd = isAt("script") ? "</script" : isAt("style") ? "</style" : nil
        var starts: [Int] = []
        skip { !Self.isSpace($0) && $0 != UInt8(ascii: ">") }
        while true {
            skip(while: Self.isSpace)
            guard position < page.count, page[position] != UInt8(ascii: ">") else { break }
            starts.append(position)
            skipAttribute()
        }
        if let rawEnd { skip(to: rawEnd) }
        return starts
    }

    private mutating func skipAttribute() {
        position += 1
        skip { !Self.isSpace($0) && $0 != UInt8(ascii: ">") && $0 != UInt8(ascii: "=") }
        skip(while: Self.isSpace)
        guard isAt("=") else { return }
        position += 1
        skip(while: Self.isSpace)
        guard isAt("\"") || isAt("'") else { return skip { !Self.isSpace($0) && $0 != UInt8(ascii: ">") } }
        let quote = page[position]
        position += 1
        skip { $0 != quote }
        position = min(position + 1, page.count)
    }

    private mutating func skip(while isSkipped: (UInt8) -> Bool) {
        while position < page.count, isSkipped(page[position]) { position += 1 }
    }

    private mutating func skip(to text: String) {
        let first = text.utf8.first
        while position < page.count, page[position] != first || !isAt(text) { position += 1 }
    }

    /// In either case.
    private func isAt(_ text: String) -> Bool {
        page[position...].starts(with: text.utf8) { $0 == $1 || ($1 >= UInt8(ascii: "a") && $0 | 0x20 == $1) }
    }

    private static func isSpace(_ byte: UInt8) -> Bool { byte <= UInt8(ascii: " ") }
}
