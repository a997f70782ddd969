import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Languages
import Storage

extension Approvals where DB == Writing {
    /// Stores the operation, and tells the member's devices or sends a code. This is the one reply that holds its key.
    func ask(
        _ id: ID<Member>, about request: ApprovalRequest, toRun operation: some Runnable, isRenewal: Bool = false
    ) throws -> Approval {
        let key = request.hasSecretResult ? environment.randomness.token() : nil
        let member = try members.find(id)
        let factors = try protections.factors(of: id)
        try factors.protection.requireUnblocked(at: now)
        let methods = factors.methods(for: request.need)
        guard !methods.isEmpty else { throw Problem.mailPaused }
        try quotas.require(.approvalsPerDay, for: id)
        if actor.isKey, try !quotas.take(.approvalsByKeysPerHour, for: id.description) {
            let limit = Quota.approvalsByKeysPerHour.limit
            throw Problem(.rateLimited, "A member's API keys can ask for at most \(limit) approvals in an hour.")
        }

        var record = try make(of: member, about: request, toRun: operation, key: key)
        record.isRenewal = isRenewal
        if let method = methods.first(where: \.sendsSomething) { try announce(&record, to: member, by: method) }
        if actor.isKey, !methods.contains(.device) {
            // The member is at no screen that would show it.
            try publish(ApprovalRequested(approval: record.id, member: id, minor: record.details.minor))
        }
        try db.save(record)
        try wake(ApprovalRecord.topic(of: id))
        var approval = try presented(record, key: key)
        approval.key = key
        return approval
    }

    func make(
        of member: Member, about request: ApprovalRequest, toRun operation: some Runnable, key: String? = nil
    ) throws -> ApprovalRecord {
        let id = member.id
        let language = member.signingLanguage
        var request = request
        request.context.insert(Fact(Message("Asked by the API key"), actor.member?.key?.name), at: 0)
        let (risk, reasons) = try risk(of: request, for: id)
        var record = try ApprovalRecord(
            id: newID(), member: id, session: request.need == .step(.signIn) ? nil : actor.member?.session,
            keyHash: key.map(digest),
            sentWith: call.idempotencyKey.map(digest), risk: risk, createdAt: now,
            decideBy: now.adding(seconds: ApprovalRecord.lifeSeconds),
            operation: type(of: operation).operationName, statement: "",
            details: .init(
                need: request.need, binding: fingerprint(request.binding), payee: request.payee?.key,
                minor: request.shownMinor,
                isPrivate: request.isPrivate, reasons: reasons.map(language.callAsFunction),
                summary: summary(of: request, in: language),
                address: call.address, userAgent: call.userAgent.cut(toScalars: 200), isFromApp: actor.member?.isInApp,
                isFromKey: actor.isKey,
                language: language.code),
            input: environment.secretKey.seal(JSON.data(encoding: operation)))
        record.statement = statement(of: request, record, in: language)
        if let step = try operation.clearance.jointStep(in: context) {
            record.details.subject = .init(
                action: request.action,
                facts: request.facts.compactMap { fact in fact.value.map { .init(label: fact.label, value: $0) } },
                receipt: step.receipt, loser: step.loser, gainer: step.gainer)
        }
        return record
    }

    /// A new code voids the last one.
    func announce(_ record: inout ApprovalRecord, to member: Member, by method: Approval.Method) throws {
        guard method != .device else {
            return try publish(ApprovalRequested(approval: record.id, member: member.id, minor: record.details.minor))
        }
        let code = newCode()
        record.codeMethod = method
        record.codeHash = fingerprint("\(record.id) \(code)")
        try send(code: code, for: Message(verbatim: record.details.summary), to: member, bySMS: method == .sms)
    }

    func newCode() -> String {
        environment.randomness.number(in: 0..<1_000_000).padded(to: 6)
    }

    /// The code comes first, so that nothing which a user wrote can pass for it.
    func send(code: String, for purpose: Message, to member: Member, bySMS: Bool) throws {
        guard try quotas.take(.codesPerHour, for: member.id.description) else {
            throw Problem(.rateLimited, "At most \(Quota.codesPerHour.limit) codes are sent in an hour.")
        }
        let language = Language.named(member.language) ?? .english
        let text = Message("\(code) is your code for this: \(language(purpose)). Give it to nobody.")
        try bySMS
            ? mail.send(sms: installation.name + ": " + language(text), to: member)
            : mail.send(Letter(subject: Message("Your one-time code"), paragraphs: [text]), to: member, by: .codes)
    }

    /// For an operator's step that concerns one member.
    func officeRequest(_ action: Message, about username: String) throws -> ApprovalRequest {
        let member = try db.memberID(username: username).flatMap(db.person).orNotFound()
        return ApprovalRequest(
            need: .office, action: action, terms: [Fact(Message("Member"), person: member)]
        )
    }
}

extension Approval.Method {
    var sendsSomething: Bool { self == .device || self == .sms || self == .email }
}

extension Problem {
    static let mailPaused = Problem(
        .lockedOut,
        "For a day after a password reset or an app's activation, nothing can be approved in the way that its link or code came."
    )
}
