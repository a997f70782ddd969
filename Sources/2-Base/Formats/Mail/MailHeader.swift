import CollettaAPI
import Foundation

/// Writes anyone's text into a header, so that a reader's program shows that text and takes none of it as syntax.
/// ASCII stays plain, since spam filters count needless encoding against a mail.
enum MailHeader {
    private static let foldedLength = 76
    /// A line may have 998 characters, and quoting may double a word.
    private static let longestWord = 400
    /// Of these, an encoded word with the header's name is 73 characters long.
    private static let bytesPerEncodedWord = 39

    static func subject(_ text: String) -> String {
        let line = text.oneLine
        return folded(["Subject:"] + (canStayPlain(line) ? words(of: line) : encodedWords(of: line)))
    }

    static func from(name: String, address: String) -> String {
        folded(["From:"] + phrase(name.oneLine) + ["<\(address)>"])
    }

    private static func phrase(_ name: String) -> [String] {
        guard canStayPlain(name) else { return encodedWords(of: name) }
        guard name.contains(where: { "()<>[]:;@\\,.\"".contains($0) }) else { return words(of: name) }
        let escaped = name.replacingOccurrences(of: "\\", with: "\\\\").replacingOccurrences(of: "\"", with: "\\\"")
        return words(of: "\"" + escaped + "\"")
    }

    /// A reader would decode whatever looks like an encoded word, even inside quotes.
    private static func canStayPlain(_ line: String) -> Bool {
        guard line.utf8.allSatisfy({ $0 < 0x7F }), !line.contains("=?") else { return false }
        return words(of: line).allSatisfy { $0.utf8.count <= longestWord }
    }

    private static func words(of line: String) -> [String] {
        line.components(separatedBy: " ").filter { !$0.isEmpty }
    }

    /// RFC 2047 words, never cut inside a character.
    private static func encodedWords(of line: String) -> [String] {
        var pieces = [Data()]
        for scalar in line.unicodeScalars {
            let bytes = Data(String(scalar).utf8)
            if pieces[pieces.count - 1].count + bytes.count > bytesPerEncodedWord { pieces.append(Data()) }
            pieces[pieces.count - 1].append(bytes)
        }
        return pieces.map { "=?UTF-8?B?\($0.base64EncodedString())?=" }
    }

    /// The first word is the header's name. The second stays beside it, or some readers would show a space before it.
    private static func folded(_ words: [String]) -> String {
        var lines = [words.prefix(2).joined(separator: " ")]
        for word in words.dropFirst(2) {
            if lines[lines.count - 1].utf8.count + 1 + word.utf8.count > foldedLength { lines.append("") }
            lines[lines.count - 1] += " " + word
        }
        return lines.joined(separator: "\r\n")
    }
}
