import CollettaAPI
import Formats
import Foundation
import Testing

struct MailMessageTests {
    private func lines(name: String = "Example Fund", subject: String = "Hello", text: String = "Hi\n") -> [String] {
        let message = MailMessage(
            id: "abc", senderName: name, recipient: "anna@example.org", subject: subject, text: text,
            date: Timestamp(millisecondsSince1970: 1_767_323_045_000))
        return String(decoding: message.data(from: "fund@example.org"), as: UTF8.self).components(separatedBy: "\r\n")
    }

    private func body(of text: String) -> [String] {
        Array(lines(text: text).drop { !$0.hasPrefix("Content-Transfer-Encoding") })
    }

    @Test func `a mail in ASCII is not encoded at all`() {
        let expected = [
            "Date: Fri, 2 Jan 2026 03:04:05 +0000", "From: Example Fund <fund@example.org>", "To: anna@example.org",
            "Subject: Hello", "Message-ID: <abc@example.org>", "Auto-Submitted: auto-generated", "MIME-Version: 1.0",
            "Content-Type: text/plain; charset=UTF-8", "Content-Transfer-Encoding: 7bit", "", "a=b", "", "c", "",
        ]
        #expect(lines(text: "a=b\n\nc\n") == expected)
    }

    @Test func `a name with punctuation is quoted`() {
        #expect(lines(name: #"A, "B" \ <c@d>"#)[1] == #"From: "A, \"B\" \\ <c@d>" <fund@example.org>"#)
    }

    @Test func `text that looks encoded is encoded, so that it is shown as it was typed`() {
        #expect(lines(subject: "=?a?B?YQ==?=")[3] == "Subject: =?UTF-8?B?PT9hP0I/WVE9PT89?=")
        #expect(lines(name: "=?a?B?YQ==?=")[1] == "From: =?UTF-8?B?PT9hP0I/WVE9PT89?= <fund@example.org>")
    }

    @Test func `a body outside ASCII is quoted-printable`() {
        let expected = ["Content-Transfer-Encoding: quoted-printable", "", "K=C5=AF=C5=88 a=3Db=20", "=00", ""]
        #expect(body(of: "Kůň a=b \n\0") == expected)
    }

    @Test func `every kind of line end becomes CRLF`() {
        #expect(body(of: "a\rb\r\nc\nd") == ["Content-Transfer-Encoding: 7bit", "", "a", "b", "c", "d", ""])
    }

    @Test(arguments: ["a", "a ", "ž", "🎁", "\"", "="])
    func `long texts are folded into short lines`(piece: String) {
        let long = String(repeating: piece, count: 1200)
        let written = lines(name: long, subject: long, text: long)
        #expect(written.allSatisfy { $0.utf8.count <= 76 })
    }
}
