import Addresses
import CollettaAPI
import Cryptography
import Formats
import Foundation
import Identity
import Inbox
import Kernel
import Languages
import Runtime
import Storage

extension ServiceConnections where DB == Writing {
    /// It runs before the change. A new mail server could drop the warning about itself, so the former one sends it.
    func tellOperators(ofChangeTo service: ServiceConnection.Service) throws {
        try publish(ConnectionChanged(service: service))
        let (words, page) = service.warning
        let former = try state(of: .mail) == .connected ? try find(.mail)?.sealed : nil
        for id in try db.operators() {
            let reader = try members.find(id)
            if service != .mail {
                try mail.send(Letter(subject: words, paragraphs: [words], link: link(page)), to: reader)
            } else if let former {
                let letter = message(words, link: link(page), to: reader)
                try enqueue(WarnThroughFormerMailServer(sealedSettings: former, message: letter))
            }
        }
    }
}

extension ServiceConnections {
    /// For a mail that does not go through the queue.
    func message(_ words: Message, link: String, to reader: Member) -> MailMessage {
        let text = (Language.named(reader.language) ?? .english)(words)
        return MailMessage(
            id: environment.randomness.token(), senderName: installation.name, recipient: reader.email, subject: text,
            text: [text, link, installation.name].joined(separator: "\n\n") + "\n", date: now)
    }
}

/// It is tried once, since a server is often replaced because it no longer works. The inbox has the warning anyway.
struct WarnThroughFormerMailServer: BackgroundJob {
    static let kind = "warn-through-former-mail-server"
    static let isDiscardable = true
    static let queue = JobQueue.letters

    var sealedSettings: Data
    var message: MailMessage

    func run(on stage: Stage) async throws {
        guard let connector = stage.environment.connector,
            let settings = try stage.environment.unseal(MailSettings.self, from: sealedSettings),
            let mailer = connector.mailer(settings.overridden(by: connector.onServer))
        else { return }
        do {
            try await stage.callOut { try mailer.send(message) }
        } catch let error where !(error is CancellationError) {
            stage.environment.log(.warning, "the former mail server took no warning", ["error": "\(error)"])
        }
    }
}
