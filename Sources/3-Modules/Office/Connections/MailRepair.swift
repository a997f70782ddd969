import Addresses
import CollettaAPI
import Cryptography
import Formats
import Foundation
import Identity
import Kernel
import Storage

/// Whether the connected mail server took a mail. An operator whose codes come by mail could not otherwise replace one
/// that has stopped working.
private struct MailFinding: Codable, Sendable {
    static let lifeSeconds = 600

    var works: Bool
}

extension ServiceConnections {
    /// What it takes to change or disconnect the mail server.
    func needToChangeMail() throws -> ApprovalRequest.Need {
        guard let subject = try mailTrialSubject(), let trial = try trial(MailFinding.self, of: subject) else {
            return .office
        }
        let isRecent = now < trial.at.adding(seconds: MailFinding.lifeSeconds)
        return isRecent && !trial.finding.works ? .mailRepair : .office
    }

    /// Nil unless the caller's codes would go through a server that was connected in the back office.
    fileprivate func mailTrialSubject() throws -> String? {
        guard let me = actor.member, !me.hasSecondFactor, !installation.isSandbox,
            try members.find(me.id).isEmailVerified, try state(of: .mail) == .connected,
            let sealed = try find(.mail)?.sealed
        else { return nil }
        return "mail to \(me.id) through \(sealed.base64URL)"
    }

    func testMail() throws -> MailMessage {
        message(Message("A test mail"), link: link(.officeMail), to: try members.find(member().id))
    }
}

extension Stage {
    /// Finds out, by a test mail, whether a code would reach the caller.
    func tryConnectedMailServer() async throws {
        guard grant == nil, let mailer = environment.mailer else { return }
        guard let subject = try await read({ try $0.connections.mailTrialSubject() }) else { return }
        let message = try await read { try $0.connections.testMail() }
        let works = try await callOut { (try? mailer.send(message)) != nil }
        try await write { try $0.connections.keep(MailFinding(works: works), of: subject) }
    }
}
