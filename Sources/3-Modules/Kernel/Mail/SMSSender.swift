import CollettaAPI
import Cryptography
import Formats
import Foundation
import Storage

package protocol SMSSender: Sendable {
    /// Blocks until the service has taken the message. `phone` is in the form of E.164.
    func send(_ text: String, to phone: String) throws
}

extension Mail where DB == Writing {
    package func send(sms text: String, to member: Member) throws {
        guard let phone = member.phone else { return }
        if installation.isSandbox { try keepInOutbox(to: phone, subject: "", text: text, member: member.id) }
        guard environment.sms != nil else { return }
        try enqueue(
            SendSMS(
                sealed: environment.secretKey.seal(JSON.data(encoding: [phone, text])),
                uselessAfter: now.adding(seconds: 600)))
    }
}

struct SendSMS: BackgroundJob {
    static let kind = "send-sms"
    static let isDiscardable = true
    static let queue = JobQueue.sms

    /// The number and the text, which holds a code.
    var sealed: Data
    var uselessAfter: Timestamp

    func run(on stage: Stage) async throws {
        guard try await stage.read({ $0.now }) < uselessAfter, let sms = stage.environment.sms,
            let plain = stage.environment.secretKey.open(sealed)
        else { return }
        let parts: [String] = try JSON(parsing: plain).decoded()
        try await stage.callOut { try sms.send(parts[1], to: parts[0]) }
    }
}
