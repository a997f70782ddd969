import CUchardet
import Foundation

/// Turns a file's bytes into text, through uchardet and iconv.
package enum TextFile {
    /// The content in UTF-8 without a byte order mark, and the name of the encoding that it was read in.
    ///
    /// `stated` counts for whatever is not Unicode.
    static func decode(_ data: Data, stated: String? = nil) -> (utf8: Data, encoding: String) {
        let encoding = encoding(of: data, stated: stated)
        let utf8 = encoding == "UTF-8" ? data : TextDecoder(encoding: encoding)?.utf8(completedBy: data) ?? data
        return (utf8.starts(with: byteOrderMark) ? utf8.dropFirst(byteOrderMark.count) : utf8, encoding)
    }

    package static func isKnown(encoding: String) -> Bool {
        encoding.wholeMatch(of: /[A-Za-z0-9_\-]{2,30}/) != nil && TextDecoder(encoding: encoding) != nil
    }

    static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

    static func encoding(of data: Data, stated: String? = nil) -> String {
        // uchardet knows UTF-16 only by its mark. Without one, the first letter has a zero beside it.
        if data.count >= 4, data.prefix(2).count(where: { $0 == 0 }) == 1 {
            return data.first == 0 ? "UTF-16BE" : "UTF-16LE"
        }
        // uchardet 0.0.7 takes UTF-8 with few accents for something else: "Müller" comes out as ISO-8859-1.
        let isUTF8 = data.withUnsafeBytes { (try? UTF8Span(validating: $0.bindMemory(to: UInt8.self).span)) != nil }
        if isUTF8 { return "UTF-8" }
        let detected = detectEncoding(of: data)
        if detected.hasPrefix("UTF") { return detected }
        if let stated { return stated }
        // These bytes are letters in Windows-1250, and control codes in ISO-8859-2.
        if detected == "ISO-8859-2", data.contains(where: { $0 >= 0x80 && $0 < 0xA0 }) { return "WINDOWS-1250" }
        return guessesForWestern.contains(detected) ? "WINDOWS-1252" : detected
    }

    /// What uchardet answers for a Windows-1252 file with one or two accents, such as in "José".
    private static let guessesForWestern: Set = ["", "ASCII", "ISO-8859-1", "ISO-8859-3", "MAC-CENTRALEUROPE"]

    private static func detectEncoding(of data: Data) -> String {
        let detector = uchardet_new()
        defer { uchardet_delete(detector) }
        data.withUnsafeBytes {
            _ = uchardet_handle_data(detector, $0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count)
        }
        uchardet_data_end(detector)
        return String(cString: uchardet_get_charset(detector))
    }
}

/// Turns text into UTF-8 as its pieces arrive. A piece may end inside a character.
final class TextDecoder {
    private let converter: iconv_t
    private var unfinished = Data()

    init?(encoding: String) {
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else { return nil }
        self.converter = converter
    }

    deinit {
        iconv_close(converter)
    }

    /// A byte that the encoding does not have becomes U+FFFD.
    func utf8(completedBy piece: Data) -> Data {
        let input = unfinished.isEmpty ? piece : unfinished + piece
        var output = Data(capacity: input.count + input.count / 16)
        var left = input.count
        input.withUnsafeBytes { bytes in
            var next = UnsafeMutablePointer(mutating: bytes.baseAddress?.assumingMemoryBound(to: CChar.self))
            withUnsafeTemporaryAllocation(of: CChar.self, capacity: 1 << 16) { buffer in
                while left > 0 {
                    var end = buffer.baseAddress
                    var room = buffer.count
                    let failure = iconv(converter, &next, &left, &end, &room) == -1 ? errno : 0
                    output.append(UnsafeBufferPointer(start: buffer.baseAddress, count: buffer.count - room))
                    if failure == EINVAL { return }
                    guard failure == EILSEQ else { continue }
                    output.append(contentsOf: "\u{FFFD}".utf8)
                    next = next?.successor()
                    left -= 1
                }
            }
        }
        unfinished = Data(input.suffix(left))
        return output
    }
}
