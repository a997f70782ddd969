import Addresses

/// A piece of markup. Only string literals are markup: an interpolated string is escaped, so it stays text.
///
/// Attribute values are always written in double quotes, and an address attribute takes only a `Link`.
/// Its steps stay out of line: pages have thousands of them, and copies took much of a release build.
package struct HTML: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    package private(set) var bytes: [UInt8] = []

    @inline(never) package init(stringLiteral markup: StaticString) {
        appendLiteral(markup)
    }

    package init(stringInterpolation: HTML) {
        self = stringInterpolation
    }

    @inline(never) package init(literalCapacity: Int, interpolationCount: Int) {
        bytes.reserveCapacity(literalCapacity + 32 * interpolationCount)
    }

    @inline(never) package mutating func appendLiteral(_ markup: StaticString) {
        markup.withUTF8Buffer { bytes.append(contentsOf: $0) }
    }

    @inline(never) package mutating func appendInterpolation(_ text: String) {
        appendEscaped(isAtStartOfAddress ? "about:invalid" : text)
    }

    @inline(never) package mutating func appendInterpolation(_ link: Link) {
        appendEscaped(link.description)
    }

    @inline(never) package mutating func appendInterpolation(_ number: Int) {
        bytes.append(contentsOf: String(number).utf8)
    }

    @inline(never) package mutating func appendInterpolation(_ markup: HTML?) {
        if let markup { bytes.append(contentsOf: markup.bytes) }
    }

    @inline(never) package mutating func appendInterpolation(_ pieces: [HTML]) {
        for piece in pieces { bytes.append(contentsOf: piece.bytes) }
    }

    package mutating func appendInterpolation(if condition: Bool, _ markup: @autoclosure () -> HTML) {
        if condition { appendInterpolation(markup()) }
    }

    private var isAtStartOfAddress: Bool {
        guard bytes.last == UInt8(ascii: "\"") else { return false }
        return Self.addressAttributes.contains { bytes.suffix($0.count).elementsEqual($0) }
    }

    private static let addressAttributes = [#"href=""#, #"src=""#, #"action=""#].map { Array($0.utf8) }

    private mutating func appendEscaped(_ text: String) {
        var text = text
        text.withUTF8 { text in
            var start = 0
            for index in text.indices {
                guard let entity = Self.entity(for: text[index]) else { continue }
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start..<index]))
                appendLiteral(entity)
                start = index + 1
            }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[start...]))
        }
    }

    private static func entity(for byte: UInt8) -> StaticString? {
        switch byte {
        case UInt8(ascii: "&"): "&amp;"
        case UInt8(ascii: "<"): "&lt;"
        case UInt8(ascii: ">"): "&gt;"
        case UInt8(ascii: "\""): "&quot;"
        case UInt8(ascii: "'"): "&#39;"
        default: nil
        }
    }
}
