import Foundation

/// Undoes the ways in which editors and banks save text.
enum TextFile {
    /// The content in UTF-8 without a byte order mark, or nil if it is neither UTF-8 nor UTF-16.
    static func unicode(_ data: Data) -> Data? {
        let start = Array(data.prefix(4))
        if start.starts(with: [0xEF, 0xBB, 0xBF]) { return unicode(data.dropFirst(3)) }
        if start.starts(with: [0xFF, 0xFE]) { return converted(data.dropFirst(2), from: .utf16LittleEndian) }
        if start.starts(with: [0xFE, 0xFF]) { return converted(data.dropFirst(2), from: .utf16BigEndian) }
        if start.count == 4, start[1] == 0, start[3] == 0 { return converted(data, from: .utf16LittleEndian) }
        if start.count == 4, start[0] == 0, start[2] == 0 { return converted(data, from: .utf16BigEndian) }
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

    private static func converted(_ data: Data, from encoding: String.Encoding) -> Data? {
        String(data: data, encoding: encoding).map { Data($0.utf8) }
    }
}
