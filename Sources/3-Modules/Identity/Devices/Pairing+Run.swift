import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Storage

extension StartPairing: Command {
    package var clearance: Clearance { .member(request) }

    /// Without a device or a grid card, the pairing's own code is the approval, and goes by the strongest way there is.
    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.member().hasSecondFactor
            ? ApprovalRequest(need: .pairing, action: Message("Pair another device")).withSecretResult : nil
    }

    package func run(in context: WriteContext) throws -> Pairing {
        guard termsAccepted else { throw Problem.invalid("termsAccepted", "Accept the terms to go on.") }
        let me = try context.member()
        let factors = try context.factors(of: me.id)
        try factors.protection.requireUnblocked(at: context.now)
        var record = PairingRecord(
            id: context.newID(), member: me.id, session: me.session, stepExpiresAt: context.now.adding(seconds: 600),
            createdAt: context.now, clientHash: needsKey == true ? nil : context.clientHash)
        record.channel =
            factors.hasSMS && !factors.isSMSPaused ? .sms : factors.hasMail && !factors.isMailPaused ? .email : nil

        // The phone that a code would go to may be the very one that the grid card is replacing.
        if factors.hasSecondFactor, try record.channel == nil || context.evidenceOfThisCall()?.method == .grid {
            record.channel = nil
            context.issueToken(for: &record)
        } else if let channel = record.channel {
            let code = context.newCode()
            record.codeHash = context.fingerprint("\(record.id) \(code)")
            try context.send(
                code: code, for: Message("Pair a device that approves your payments"), to: context.member(me.id),
                bySMS: channel == .sms)
        } else {
            record.channel = .operator
            record.stepExpiresAt = record.endsAt
        }
        try context.db.save(record)
        return try context.presented(record, key: context.key(of: record))
    }
}

extension ValidatePairing: StagedCommand {
    package typealias Prepared = Void

    package var clearance: Clearance { .none(because: "It goes on with a pairing whose start had its clearance.") }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<Pairing> {
        let me = try context.member().id
        var protection = try context.db.protection(of: me)
        try protection.requireUnblocked(at: context.now)
        var record = try context.ownPairing(id)
        guard record.token == nil, record.device == nil, context.now < record.stepExpiresAt else {
            throw Problem(.wrongState, "This code was already used, or has expired. Start again.")
        }
        guard context.fingerprint("\(record.id) \(Input.code(code))") == record.codeHash else {
            return .refused(try context.countWrongCode(of: &protection))
        }
        try context.noteRightCode(of: &protection, bySMS: record.channel == .sms)
        (record.codeHash, record.createdAt) = (nil, context.now)
        context.issueToken(for: &record)
        try context.db.save(record)
        return .done(try context.presented(record, key: context.key(of: record)))
    }
}

extension GetPairing: StagedQuery {
    package func run(on stage: Stage) async throws -> Pairing {
        let topic = try await stage.read { try $0.ownPairing(id).id.description }
        return try await stage.poll(topic, forSeconds: wait) { context in
            let pairing = try context.presented(context.ownPairing(ID(topic)), key: key)
            return (pairing, pairing.state == .awaitingDevice ? pairing.expiresAt.seconds(since: context.now) : nil)
        }
    }
}

extension RenewPairing: Command {
    package var clearance: Clearance { .none(because: "It goes on with a pairing whose start had its clearance.") }

    package func run(in context: WriteContext) throws -> Pairing {
        var record = try context.ownPairing(id)
        guard context.hasBegun(record, key: key) else { throw Problem.pairingBeganElsewhere }
        guard try context.presented(record, key: key).isRenewable else {
            throw Problem(.wrongState, "This pairing cannot be renewed. Start again.")
        }
        context.issueToken(for: &record)
        try context.db.save(record)
        return try context.presented(record, key: key)
    }
}

extension CreatePairingCode: Command {
    package var clearance: Clearance { .office(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.officeRequest(Message("Make a pairing code"), about: username).withSecretResult
    }

    package func pinned(in context: WriteContext) throws -> Self {
        CreatePairingCode(username: try context.pin(username))
    }

    package func run(in context: WriteContext) throws -> PairingCode {
        let member = try context.member(username: username).orNotFound().id
        guard
            var record = try context.db.pairing(
                where: "member_id = \(member) AND channel = 'operator' AND token IS NULL AND device_id IS NULL"),
            context.now < record.endsAt
        else { throw Problem(.wrongState, "This member is not waiting for a code. They must start pairing first.") }
        let code = context.newCode()
        (record.codeHash, record.stepExpiresAt) = (
            context.fingerprint("\(record.id) \(code)"), context.now.adding(seconds: 3600)
        )
        try context.db.save(record)
        try context.publish(AccessReset(member: member, resetter: context.actor.id))
        return PairingCode(code: code, expiresAt: record.stepExpiresAt)
    }
}

extension WriteContext {
    fileprivate func issueToken(for record: inout PairingRecord) {
        let token = environment.randomness.token()
        (record.token, record.tokenHash) = (environment.secretKey.seal(Data(token.utf8)), digest(token))
        record.stepExpiresAt = now.adding(seconds: 300)
    }

}

extension Context {
    fileprivate func ownPairing(_ id: ID<Pairing>) throws -> PairingRecord {
        let me = try member()
        let isNamed: SQL = id == ID("latest") ? "" : "AND id = \(id)"
        return try db.pairing(where: "member_id = \(me.id) AND session_id = \(me.session) \(isNamed)").orNotFound()
    }

    fileprivate var clientHash: Data { fingerprint("\(call.address) \(call.userAgent.cut(toScalars: 200))") }

    fileprivate func key(of record: PairingRecord) -> String { fingerprint("pairing \(record.id)").base64URL }

    /// A copy of the sign-in is the same session, so the session does not tell.
    fileprivate func hasBegun(_ record: PairingRecord, key given: String?) -> Bool {
        call.isFromHomeBanking ? record.clientHash == clientHash : secretsMatch(given ?? "", key(of: record))
    }

    fileprivate func presented(_ record: PairingRecord, key: String?) throws -> Pairing {
        let isOwn = hasBegun(record, key: key)
        let state: Pairing.State =
            record.device != nil
            ? .paired : now >= record.stepExpiresAt ? .expired : record.token == nil ? .awaitingCode : .awaitingDevice
        let token =
            state == .awaitingDevice && isOwn
            ? record.token.flatMap(environment.secretKey.open).map { String(decoding: $0, as: UTF8.self) } : nil
        let devices = try db.devices(of: record.member).map(\.device)
        var pairing = Pairing(
            id: record.id, state: state, channel: record.channel, isSubscribed: !devices.isEmpty, token: token,
            deepLink: token.map { link(.registerDevice.with(["payload": $0])) }, expiresAt: record.stepExpiresAt,
            isRenewable: record.token != nil && now < record.endsAt, device: devices.first { $0.id == record.device })
        pairing.key = isOwn ? key : nil
        return pairing
    }
}

extension Problem {
    package static let pairingBeganElsewhere = Problem(
        .forbidden, "Only the client that began this pairing can go on with it. Send its key, or start again.")
}
