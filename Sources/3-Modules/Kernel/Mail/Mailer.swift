import CollettaAPI
import Cryptography
import Formats
import Foundation
import Languages
import Storage

/// A mail server.
package protocol Mailer: Sendable {
    /// Blocks until the server has taken the message.
    func send(_ message: MailMessage) throws
}

/// The words of a mail, before they are put into its reader's language.
package struct Letter {
    package var subject: Message
    package var paragraphs: [Message]
    package var link: String?
    package var footnote: Message?

    package init(
        subject: Message, paragraphs: [Message], link: String? = nil, footnote: Message? = nil
    ) {
        self.subject = subject
        self.paragraphs = paragraphs
        self.link = link
        self.footnote = footnote
    }

}

extension Mail where DB == Writing {
    /// A sandbox can always "send": it keeps the mail for its recipient to read through the API.
    package var canSend: Bool { environment.mailer != nil || installation.isSandbox }

    package func requireServer() throws {
        guard canSend else { throw Problem(.wrongState, "This needs a mail server, and none is set up.") }
    }

    /// Does nothing where there is no mail server.
    ///
    /// Unless a queue is named, a caller's mail goes as a letter, and that of the server's own work as a mailing.
    package func send(_ letter: Letter, to address: String, in language: Language, by queue: JobQueue? = nil) throws {
        guard canSend else { return }
        let text =
            (letter.paragraphs.map(language.callAsFunction)
                + [letter.link, installation.name, letter.footnote.map(language.callAsFunction)].compactMap { $0 })
        let message = MailMessage(
            id: environment.randomness.token(), senderName: installation.name, recipient: address,
            subject: language(letter.subject), text: text.joined(separator: "\n\n") + "\n", date: now)
        if installation.isSandbox { try keepInOutbox(to: address, subject: message.subject, text: message.text) }
        guard environment.mailer != nil else { return }
        let job = SendMail(sealed: environment.secretKey.seal(try JSON.data(encoding: message)))
        let usual: JobQueue = call.credential == .console ? .mailings : .letters
        try context.enqueue(job, in: queue ?? usual)
    }

    package func send(_ letter: Letter, to member: Member, by queue: JobQueue? = nil) throws {
        try send(letter, to: member.email, in: Language.named(member.language) ?? .english, by: queue)
    }
}

struct SendMail: BackgroundJob {
    static let kind = "send-mail"
    static let isDiscardable = true

    /// Encrypted, since it may hold a link that opens an account.
    var sealed: Data

    func run(on stage: Stage) async throws {
        guard let mailer = stage.environment.mailer else {
            throw ServiceFailure(description: "No mail server is set up.")
        }
        guard let plain = stage.environment.secretKey.open(sealed) else {
            throw ServiceFailure(description: "The message was stored under another secret key.")
        }
        let message: MailMessage = try JSON(parsing: plain).decoded()
        try await stage.callOut { try mailer.send(message) }
    }
}

extension Mail where DB == Writing {
    /// An SMS names its member, since anyone can claim a phone number.
    func keepInOutbox(to recipient: String, subject: String, text: String, member: ID<Member>? = nil) throws {
        try db.execute(
            """
            INSERT INTO sandbox_outbox (id, recipient, subject, text, sent_at, member_id)
            VALUES (\(newID() as ID<OutboxMessage>), \(recipient), \(subject), \(text), \(now), \(member))
            """)
    }

}

extension Writing {
    func emptyOutbox(of member: Member) throws {
        try execute("DELETE FROM sandbox_outbox WHERE recipient = \(member.email) OR member_id = \(member.id)")
    }
}
