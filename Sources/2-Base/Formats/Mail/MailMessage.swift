import CollettaAPI
import Foundation

/// A plain-text mail. No text in it can start a header of its own.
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
        let body = MailBody(text)
        let headers = [
            "Date: \(dateHeader)",
            MailHeader.from(name: senderName, address: sender),
            "To: \(recipient)",
            MailHeader.subject(subject),
            "Message-ID: <\(id)@\(sender.split(separator: "@").last ?? "localhost")>",
            "Auto-Submitted: auto-generated",
            "MIME-Version: 1.0",
            "Content-Type: text/plain; charset=UTF-8",
            "Content-Transfer-Encoding: \(body.transferEncoding)",
        ]
        let lines = headers + [""] + body.lines
        return Data(lines.map { $0 + "\r\n" }.joined().utf8)
    }

    private var dateHeader: String {
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.timeZone = .gmt
        formatter.dateFormat = "EEE, d MMM yyyy HH:mm:ss Z"
        return formatter.string(from: date.date)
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
