import Foundation

/// Undoes the ways in which editors and banks save text.
enum TextFile {
    /// The content in UTF-8 without a byte order mark, or nil if it is neither UTF-8 nor UTF-16.
    static func unicode(_ data: Data) -> Data? {
        let start = Array(data.prefix(4))
        if start.starts(with: [0xEF, 0xBB, 0xBF]) { return unicode(data.dropFirst(3)) }
        if start == [0xFF, 0xFE, 0, 0] { return converted(data.dropFirst(4), from: .utf32LittleEndian) }
        if start.starts(with: [0xFF, 0xFE]) { return converted(data.dropFirst(2), from: .utf16LittleEndian) }
        if start.starts(with: [0xFE, 0xFF]) { return converted(data.dropFirst(2), from: .utf16BigEndian) }
        // Without a mark, UTF-16 shows in the zero that each Latin letter has beside it.
        let sample = Array(data.prefix(400))
        for (first, encoding) in [(1, String.Encoding.utf16LittleEndian), (0, .utf16BigEndian)] {
            let zeros = stride(from: first, to: sample.count, by: 2).count { sample[$0] == 0 }
            if sample.count >= 4, 5 * zeros > sample.count { return converted(data, from: encoding) }
        }
        return data.withUnsafeBytes { (try? UTF8Span(validating: $0.bindMemory(to: UInt8.self).span)) != nil }
            ? data : nil
    }

    /// Central European if it has more of the bytes for š, ž, ť, ě, ý, ł, ą and ź than of those for à, ã and å.
    static func windowsCodePage(of sample: Data) -> String.Encoding {
        let central: Set<UInt8> = [0x8A, 0x8D, 0x8E, 0x9A, 0x9D, 0x9E, 0x9F, 0xB3, 0xB9, 0xEC, 0xFD]
        let western: Set<UInt8> = [0xE0, 0xE3, 0xE5]
        return sample.count(where: central.contains) > sample.count(where: western.contains)
            ? .windowsCP1250 : .windowsCP1252
    }

    static func legacyText(_ data: Data, codePage: String.Encoding) -> String {
        String(data: data, encoding: codePage) ?? String(decoding: data, as: UTF8.self)
    }

    private static func converted(_ data: Data, from encoding: String.Encoding) -> Data? {
        String(data: data, encoding: encoding).map { Data($0.utf8) }
    }
}
