import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Storage

extension CreatePairingCode: Command {
    package var clearance: Clearance { .office(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.approvals.officeRequest(Message("Make a pairing code"), about: username).withSecretResult
    }

    package func pinned(in context: WriteContext) throws -> Self {
        CreatePairingCode(username: try context.members.pin(username))
    }

    package func run(in context: WriteContext) throws -> PairingCode {
        let member = try context.members.find(username: username).orNotFound().id
        guard
            var record = try context.db.pairing(
                where: "member_id = \(member) AND channel = 'operator' AND token IS NULL AND device_id IS NULL"),
            context.now < record.endsAt
        else { throw Problem(.wrongState, "This member is not waiting for a code. They must start pairing first.") }
        let code = context.approvals.newCode()
        record.codeHash = context.fingerprint("\(record.id) \(code)")
        record.stepExpiresAt = context.now.adding(seconds: 3600)
        try context.db.save(record)
        try context.publish(AccessReset(member: member, resetter: context.actor.id))
        return PairingCode(code: code, expiresAt: record.stepExpiresAt)
    }
}
