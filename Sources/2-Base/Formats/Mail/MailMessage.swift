import CollettaAPI
import Foundation

/// A plain-text mail. Names, subject and body are always encoded, so no text can start a header of its own.
package struct MailMessage: Sendable, Codable {
    /// Stays the same over retries, so that a reader's program can drop a second copy.
    package var id: String
    package var senderName: String
    /// A checked address.
    package var recipient: String
    package var subject: String
    package var text: String
    package var date: Timestamp

    package init(id: String, senderName: String, recipient: String, subject: String, text: String, date: Timestamp) {
        self.id = id
        self.senderName = senderName
        self.recipient = recipient
        self.subject = subject
        self.text = text
        self.date = date
    }

    /// RFC 5322.
    package func data(from sender: String) -> Data {
        let body = Data(text.replacingOccurrences(of: "\n", with: "\r\n").utf8)
        let lines = [
            "From: \(Self.encoded(senderName)) <\(sender)>", "To: <\(recipient)>", "Subject: \(Self.encoded(subject))",
            "Date: \(dateHeader)", "Message-ID: <\(id)@\(sender.split(separator: "@").last ?? "localhost")>",
            "Auto-Submitted: auto-generated", "MIME-Version: 1.0", "Content-Type: text/plain; charset=utf-8",
            "Content-Transfer-Encoding: base64", "", body.base64EncodedString(options: .lineLength76Characters), "",
        ]
        return Data(lines.joined(separator: "\r\n").utf8)
    }

    private var dateHeader: String {
        let (year, month, day) = date.day(in: .gmt).parts
        let name = "JanFebMarAprMayJunJulAugSepOctNovDec".dropFirst(3 * month - 3).prefix(3)
        return "\(day) \(name) \(year) \(date.description.dropFirst(11).prefix(8)) +0000"
    }

    /// RFC 2047 words, each short enough for a line and never cut inside a character.
    private static func encoded(_ text: String) -> String {
        var words = [""]
        for scalar in text.oneLine.unicodeScalars {
            if words[words.count - 1].utf8.count > 35 { words.append("") }
            words[words.count - 1].unicodeScalars.append(scalar)
        }
        return words.map { "=?utf-8?B?\(Data($0.utf8).base64EncodedString())?=" }.joined(separator: "\r\n ")
    }
}

/// An address that is safe to put in a header and an SMTP command.
package struct EmailAddress: Sendable {
    /// In lower case, without surrounding spaces.
    package let text: String

    package init?(_ input: String) {
        guard input.utf8.count <= 1000 else { return nil }
        text = input.oneLine.lowercased()
        let parts = text.utf8.split(separator: UInt8(ascii: "@"), omittingEmptySubsequences: false)
        guard parts.count == 2, parts[0].count <= 64, text.utf8.count <= 254, parts[1].contains(UInt8(ascii: ".")),
            Self.isDotted(parts[0], allowing: "!#$%&'*+-/=?^_`{|}~"), Self.isDotted(parts[1], allowing: "-")
        else { return nil }
    }

    private static func isDotted(_ text: Substring.UTF8View, allowing symbols: String) -> Bool {
        text.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false).allSatisfy { label in
            !label.isEmpty && label.allSatisfy { $0.isDigit || (97...122).contains($0) || symbols.utf8.contains($0) }
        }
    }
}
