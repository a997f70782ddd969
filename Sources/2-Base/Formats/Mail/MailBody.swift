/// A mail's text in the plainest form that every mail server carries unchanged.
struct MailBody {
    private static let longestPlainLine = 998
    /// Without the `=` that continues it.
    private static let longestEncodedLine = 75

    let transferEncoding: String
    /// Without their line ends.
    let lines: [String]

    init(_ text: String) {
        var given = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
        if given.last?.isEmpty == true { given.removeLast() }
        if given.allSatisfy(Self.canStayPlain) {
            transferEncoding = "7bit"
            lines = given.map { String($0) }
        } else {
            transferEncoding = "quoted-printable"
            lines = given.flatMap(Self.quotedPrintable)
        }
    }

    private static func canStayPlain(_ line: Substring) -> Bool {
        line.utf8.count <= longestPlainLine && line.utf8.allSatisfy { $0 == 0x09 || ($0 >= 0x20 && $0 < 0x7F) }
    }

    /// RFC 2045, section 6.7.
    private static func quotedPrintable(_ line: Substring) -> [String] {
        let bytes = Array(line.utf8)
        var finished = [String]()
        var current = ""
        for (index, byte) in bytes.enumerated() {
            let isVisible = byte > 0x20 && byte < 0x7F && byte != UInt8(ascii: "=")
            // Servers may drop a space at the end of a line.
            let isInnerSpace = byte == 0x20 && index < bytes.count - 1
            let piece = isVisible || isInnerSpace ? String(Unicode.Scalar(byte)) : escaped(byte)
            if current.utf8.count + piece.utf8.count > longestEncodedLine {
                finished.append(current + "=")
                current = ""
            }
            current += piece
        }
        return finished + [current]
    }

    private static func escaped(_ byte: UInt8) -> String {
        (byte < 0x10 ? "=0" : "=") + String(byte, radix: 16, uppercase: true)
    }
}
