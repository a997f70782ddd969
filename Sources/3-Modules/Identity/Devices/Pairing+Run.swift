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
        let factors = try context.protections.factors(of: me.id)
        try factors.protection.requireUnblocked(at: context.now)
        var record = PairingRecord(
            id: context.newID(), member: me.id, session: me.session, stepExpiresAt: context.now.adding(seconds: 600),
            createdAt: context.now, clientHash: needsKey == true ? nil : context.pairings.clientHash)
        record.channel =
            factors.hasSMS && !factors.isSMSPaused ? .sms : factors.hasMail && !factors.isMailPaused ? .email : nil

        // The phone that a code would go to may be the very one that the grid card is replacing.
        if factors.hasSecondFactor,
            try record.channel == nil || context.protections.evidenceOfThisCall()?.method == .grid
        {
            record.channel = nil
            context.pairings.issueToken(for: &record)
        } else if let channel = record.channel {
            let code = context.approvals.newCode()
            record.codeHash = context.fingerprint("\(record.id) \(code)")
            try context.approvals.send(
                code: code, for: Message("Pair a device that approves your payments"), to: context.members.find(me.id),
                bySMS: channel == .sms)
        } else {
            record.channel = .operator
            record.stepExpiresAt = record.endsAt
        }
        try context.db.save(record)
        return try context.pairings.presented(record, key: context.pairings.key(of: record))
    }
}

extension ValidatePairing: StagedCommand {
    package static let checksSecret = true
    package typealias Prepared = Void

    package var clearance: Clearance { .none(because: "It goes on with a pairing whose start had its clearance.") }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<Pairing> {
        let me = try context.member().id
        var protection = try context.db.protection(of: me)
        try protection.requireUnblocked(at: context.now)
        var record = try context.pairings.own(id)
        guard record.token == nil, record.device == nil, context.now < record.stepExpiresAt else {
            throw Problem(.wrongState, "This code was already used, or has expired. Start again.")
        }
        guard context.fingerprint("\(record.id) \(Input.code(code))") == record.codeHash else {
            return .refused(try context.protections.countWrongCode(of: &protection))
        }
        try context.protections.noteRightCode(of: &protection, bySMS: record.channel == .sms)
        record.codeHash = nil
        record.createdAt = context.now
        context.pairings.issueToken(for: &record)
        try context.db.save(record)
        return .done(try context.pairings.presented(record, key: context.pairings.key(of: record)))
    }
}

extension GetPairing: StagedQuery {
    package func run(on stage: Stage) async throws -> Pairing {
        let topic = try await stage.read { try $0.pairings.own(id).id.description }
        return try await stage.poll(topic, forSeconds: wait) { context in
            let pairing = try context.pairings.presented(context.pairings.own(ID(topic)), key: key)
            return (pairing, pairing.state == .awaitingDevice ? pairing.expiresAt.seconds(since: context.now) : nil)
        }
    }
}

extension RenewPairing: Command {
    package var clearance: Clearance { .none(because: "It goes on with a pairing whose start had its clearance.") }

    package func run(in context: WriteContext) throws -> Pairing {
        var record = try context.pairings.own(id)
        guard context.pairings.hasBegun(record, key: key) else { throw Problem.pairingBeganElsewhere }
        guard try context.pairings.presented(record, key: key).isRenewable else {
            throw Problem(.wrongState, "This pairing cannot be renewed. Start again.")
        }
        context.pairings.issueToken(for: &record)
        try context.db.save(record)
        return try context.pairings.presented(record, key: key)
    }
}

extension Pairings where DB == Writing {
    fileprivate func issueToken(for record: inout PairingRecord) {
        let token = environment.randomness.token()
        record.token = environment.secretKey.seal(Data(token.utf8))
        record.tokenHash = digest(token)
        record.stepExpiresAt = now.adding(seconds: 300)
    }

}

extension Pairings {
    fileprivate func own(_ id: ID<Pairing>) throws -> PairingRecord {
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
