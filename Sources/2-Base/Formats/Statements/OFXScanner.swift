import CollettaAPI
import Foundation

/// Cuts OFX into its elements. Version 1 is SGML, whose values need no closing tag, and banks mix that into version 2.
struct OFXScanner {
    enum Event {
        case start(String)
        case value(String, String)
        case end(String)
    }

    /// The names of the elements around the present event, the nearest last.
    private(set) var open: [String] = []

    private static let maximumDepth = 64
    private static let maximumValueBytes = 4000

    mutating func scan(_ text: Data, visit: (Event, _ parent: String?) throws -> Void) throws {
        try text.withUnsafeBytes { buffer in
            var rest = buffer[...].drop { $0 != UInt8(ascii: "<") }
            while let close = rest.firstIndex(of: UInt8(ascii: ">")) {
                let tag = String(decoding: rest[..<close].dropFirst().prefix(60), as: UTF8.self).uppercased()
                rest = rest[(close + 1)...]
                let value = Self.value(from: &rest)
                try take(tag, value: value, visit: visit)
            }
        }
    }

    private mutating func take(_ tag: String, value: String, visit: (Event, String?) throws -> Void) throws {
        guard !tag.hasPrefix("?"), !tag.hasPrefix("!"), !tag.hasSuffix("/") else { return }
        if tag.hasPrefix("/") {
            guard let depth = open.lastIndex(of: String(tag.dropFirst())) else { return }
            while open.count > depth, let name = open.popLast() { try visit(.end(name), open.last) }
        } else if !value.isEmpty {
            try visit(.value(tag, value), open.last(where: Self.isAggregate))
        } else {
            guard open.count < Self.maximumDepth else {
                throw Problem(.unreadableFile, "OFX may be nested at most \(Self.maximumDepth) levels deep.")
            }
            try visit(.start(tag), open.last)
            open.append(tag)
        }
    }

    /// An empty value that is never closed looks like the start of an aggregate, so those that matter are named.
    private static func isAggregate(_ name: String) -> Bool {
        ["STMTTRN", "STMTTRNP", "LEDGERBAL", "AVAILBAL", "BAL", "CURRENCY", "ORIGCURRENCY", "BANKTRANLIST", "STATUS"]
            .contains(name) || name.hasSuffix("ACCTFROM") || name.hasSuffix("ACCTTO")
    }

    /// The text up to the next tag.
    private static func value(from rest: inout Slice<UnsafeRawBufferPointer>) -> String {
        let plain = rest.prefix { $0 != UInt8(ascii: "<") }
        rest = rest[plain.endIndex...]
        guard rest.starts(with: "<![CDATA[".utf8) else {
            let text = String(decoding: plain.prefix(maximumValueBytes), as: UTF8.self)
            return text.utf8.contains(UInt8(ascii: "&")) ? unescaped(text).oneLine : text.oneLine
        }
        let end = rest.firstRange(of: "]]>".utf8) ?? rest.endIndex..<rest.endIndex
        let literal = rest[..<end.lowerBound].dropFirst("<![CDATA[".count).prefix(maximumValueBytes)
        rest = rest[end.upperBound...].drop { $0 != UInt8(ascii: "<") }
        return String(decoding: literal, as: UTF8.self).oneLine
    }

    /// Banks also write a bare ampersand, which stays.
    private static func unescaped(_ text: String) -> String {
        let named: [Substring: String] = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " "]
        return text.replacing(/&(#x?)?([0-9A-Za-z]{2,6});/) { match in
            let code = match.1.flatMap { UInt32(match.2, radix: $0 == "#" ? 10 : 16) }
            return code.flatMap(Unicode.Scalar.init).map(String.init) ?? named[match.2] ?? String(match.0)
        }
    }
}
