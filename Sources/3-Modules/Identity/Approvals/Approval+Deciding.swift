import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Storage

extension DecideApproval: StagedCommand {
    package var clearance: Clearance { .none(because: "It is the approval itself.") }

    /// A wrong signature is not counted towards a block: nobody can guess one, and anyone can send one.
    package func prepare(on stage: Stage) async throws -> Evidence {
        let (approval, signer) = try await stage.read { try lookUp(in: $0) }
        let text = Data(approval.textToSign(decision).utf8)
        guard try await stage.checkCredential({ isSigned(text, by: signer, origin: stage.environment.publicURL) })
        else {
            throw Self.notSigned
        }
        let isPasskey = signer.device.credential != nil
        return Evidence(
            statement: approval.statement, decision: decision, method: .device, at: approval.createdAt, device: device,
            publicKey: signer.device.publicKey, signature: signature, clientDataJSON: isPasskey ? clientDataJSON : nil,
            authenticatorData: isPasskey ? authenticatorData : nil)
    }

    package func run(_ evidence: Evidence, in context: WriteContext) throws -> Outcome<Approval> {
        _ = try lookUp(in: context)
        var record = try context.db.approval(id)
        guard try context.approvals.methods(forOpen: record).contains(.device) else { throw Problem.methodNotOffered }
        var protection = try context.db.protection(of: record.member)
        if decision == .accept, protection.failures > 0 {
            try context.protections.noteRightCode(of: &protection, bySMS: false)
        }
        try context.approvals.decide(&record, on: evidence)
        return .done(try context.approvals.presented(record))
    }

    package func finish(_ approval: Approval, on stage: Stage) async throws -> Approval {
        try await stage.outcome(of: approval, key: nil)
    }

    private static let notSigned = Problem(
        .forbidden, "This is not a paired device's signature of this approval and decision.")

    private func lookUp(in context: Context<some Reading>) throws -> (Approval, DeviceRecord) {
        let record = try context.db.approval(id)
        guard context.actor.id ?? record.member == record.member else { throw Problem.notFound }
        guard let signer = try context.db.devices(of: record.member).first(where: { $0.device.id == device }) else {
            throw Self.notSigned
        }
        return (try context.approvals.presented(record), signer)
    }

    private func isSigned(_ text: Data, by signer: DeviceRecord, origin: String) -> Bool {
        guard let signature = Data(base64URL: signature) else { return false }
        guard signer.device.credential != nil else {
            return signer.key.verifies(signature, of: text)
                || (signature.count == 64 && signer.key.verifies(signature, of: text, isRaw: true))
        }
        let proof = try? RelyingParty(origin: origin).checkSignIn(
            authenticatorData: Data(base64URL: authenticatorData ?? "") ?? Data(),
            clientData: Data(base64URL: clientDataJSON ?? "") ?? Data(),
            signature: signature, key: signer.key)
        return proof?.challenge == sha256(text).base64URL
    }
}

extension ConfirmApproval: StagedCommand {
    package static let checksSecret = true
    package var clearance: Clearance { .none(because: "It is the approval itself.") }

    package func prepare(on stage: Stage) async throws -> PasswordCheck? {
        guard method == .signIn, let code, !code.isEmpty else { return nil }
        let email = try await stage.read { try $0.members.find(offered(in: $0).member).email }
        return try await PasswordCheck(email: email, password: code, on: stage)
    }

    package func run(_ password: PasswordCheck?, in context: WriteContext) throws -> Outcome<Approval> {
        var record = try offered(in: context)
        context.isAnonymous = record.details.isPrivate
        var protection = try context.db.protection(of: record.member)
        let typed = Input.code(code ?? "")
        if method != .signIn, typed.isEmpty { throw Problem.required("code") }

        let isRight: Bool
        switch method {
        case .device: throw Problem.methodNotOffered
        case .sms, .email:
            isRight = record.codeMethod == method && context.fingerprint("\(id) \(typed)") == record.codeHash
        case .grid: isRight = try context.protections.answersGrid(typed, of: &protection)
        case .signIn:
            // Anyone may hold the approval's key, and another member's sign-in shows nothing.
            guard context.actor.id == record.member else { throw Problem.methodNotOffered }
            guard try password != nil || context.sessions.isFresh() else { throw Problem.required("code") }
            isRight = try password?.passes(in: context) ?? true
            // Signing in afresh ends the sign-in that asked, though not an API key.
            if isRight, record.details.isFromKey != true { record.session = try context.member().session }
        }
        guard isRight else { return .refused(try context.protections.countWrongCode(of: &protection)) }
        try context.protections.noteRightCode(of: &protection, bySMS: method == .sms)
        try context.approvals.decide(
            &record, on: Evidence(statement: record.statement, decision: .accept, method: method, at: context.now))
        return .done(try context.approvals.presented(record, key: key))
    }

    package func finish(_ approval: Approval, on stage: Stage) async throws -> Approval {
        try await stage.outcome(of: approval, key: key)
    }

    private func offered(in context: Context<some Reading>) throws -> ApprovalRecord {
        let record = try context.approvals.own(id, key: key)
        guard try context.approvals.methods(forOpen: record).contains(method) else { throw Problem.methodNotOffered }
        return record
    }
}

extension Approvals where DB == Writing {
    func end(_ record: inout ApprovalRecord, as state: ApprovalRecord.State) throws {
        record.state = state
        record.input = nil
        record.codeHash = nil
        try db.save(record)
        try wake(record.id.description)
        if record.organisation != nil, state != .declined || actor.id != record.member {
            try publish(ProposalEnded(approval: record.id, asker: record.member))
        }
    }

    func fail(_ record: inout ApprovalRecord, with problem: Problem) throws {
        record.failure = .init(code: problem.code, message: problem.message)
        try end(&record, as: .error)
    }

    /// The evidence goes into the audit log too, unless its statement would tell the staff what they may not know.
    fileprivate func decide(_ record: inout ApprovalRecord, on given: Evidence) throws {
        var evidence = given
        evidence.at = now
        let text = try JSON.text(encoding: evidence)
        try db.execute(
            "INSERT INTO evidence (approval_id, member_id, record) VALUES (\(record.id), \(record.member), \(text))")
        context.isAnonymous = record.details.isPrivate
        context.auditedInput = record.details.isPrivate ? nil : text
        guard evidence.decision == .accept else { return try end(&record, as: .declined) }
        try grant(&record)
    }

    func grant(_ record: inout ApprovalRecord) throws {
        record.state = .granted
        try db.save(record)
        // The caller runs it. The job is the net for a crash.
        try enqueue(RunApproval(approval: record.id), afterSeconds: 5)
    }
}
