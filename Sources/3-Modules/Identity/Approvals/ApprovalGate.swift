import CollettaAPI
import Cryptography
import Formats
import Kernel
import Languages
import Storage

/// The dispatcher's step between a command's checks and its running.
extension Approvals where DB == Writing {
    func runIfCleared<Operation: Runnable>(
        _ operation: Operation, _ run: (WriteContext) throws -> Outcome<Operation.Output>
    ) throws -> Outcome<Operation.Output> {
        if let approval { return try self.run(operation, approvedBy: approval, run) }
        let clearance = operation.clearance
        guard let member = actor.member, clearance.request != nil else { return try run(context) }
        let isAsked = installation.asksEveryone || member.hasSecondFactor || actor.isKey
        let jointStep = try proposals.openJointStep(of: clearance)
        guard isAsked || jointStep != nil else { return try run(context) }

        let described = try describe(clearance, in: language.signed)
        var verdict = Verdict.ask
        if case .success(let request) = described {
            verdict = try request.flatMap { isAsked ? try self.verdict(on: $0, of: member) : nil } ?? .pass
        }
        if jointStep == nil {
            switch verdict {
            case .pass: return try run(context)
            case .exempt(let protection):
                let outcome = try run(context)
                try db.save(protection)
                return outcome
            case .ask: break
            }
        }

        // Nobody is asked to approve what would be refused anyway. A refusal that is counted must happen for real.
        if case .refused = try context.rehearse(run) { return try run(context) }
        let request = try described.get().orNotFound()
        let pinned = try operation.pinned(in: context)
        guard case .pass = verdict, let jointStep else {
            return .refused(Problem(awaiting: try ask(member.id, about: request, toRun: pinned)))
        }
        try quotas.require(.approvalsPerDay, for: member.id)
        var record = try make(of: self.members.find(member.id), about: request, toRun: pinned)
        return .refused(try proposals.share(&record, for: jointStep))
    }

    /// Signs a member in or, where the policy wants it, asks first. There is no session yet, so a key stands in for one.
    func signIn(_ member: Member) throws -> Outcome<SignedIn> {
        guard !member.isSuspended else { throw Problem.suspended }
        let factors = try protections.factors(of: member.id)
        // Someone who has just used a link from their mailbox would prove nothing by a code sent there.
        let methods = factors.methods(for: .step(.signIn))
        guard installation.asksEveryone || factors.hasSecondFactor, try policy().steps.contains(.signIn),
            !methods.isEmpty, methods != [.signIn]
        else { return .done(try sessions.start(of: member)) }

        let start = StartApprovedSession(member: member.id)
        return .refused(
            Problem(awaiting: try ask(member.id, about: start.request(in: context).orNotFound(), toRun: start)))
    }

    /// A refusal is returned for later. The server's own fault is thrown, since it may have ended the transaction.
    func describe(_ clearance: Clearance, in language: Language) throws -> Result<ApprovalRequest?, Problem> {
        do {
            return .success(try context.speaking(language) { try clearance.request?(context) })
        } catch {
            guard let refusal = Problem(refusal: error) else { throw error }
            return .failure(refusal)
        }
    }

    private enum Verdict {
        case pass, ask
        /// With the small payments counted.
        case exempt(ProtectionRecord)
    }

    private func verdict(on request: ApprovalRequest, of member: SignedInMember) throws -> Verdict {
        let policy = try self.policy()
        let factors = try protections.factors(of: member.id)
        if policy.demandsDevice, !factors.hasDevice, request.shownMinor != nil || request.need == .step(.bankAccount) {
            throw Problem.deviceRequired
        }
        // Software that holds a key is not the member, so no policy, exemption or fresh sign-in spares it.
        if actor.isKey { return .ask }
        if case .step(let step) = request.need, !policy.steps.contains(step) { return .pass }
        if factors.methods(for: request.need) == [.signIn], try sessions.isFresh() { return .pass }

        var protection = factors.protection
        guard policy.hasExemptions, request.need.isPayment, let payee = request.payee, let minor = request.minor,
            !protection.isBlocked(at: now)
        else { return .ask }
        if try ([payee.key] + [payee.owner.map(PayeeKey.member)].compactMap { $0 }).contains(where: {
            try db.isTrusted($0, by: member.id)
        }) {
            return .pass
        }
        protection.exemptTotal += minor
        protection.exemptCount += 1
        let isSmall =
            minor <= policy.smallPayment.minor && protection.exemptTotal <= policy.smallPaymentsTotal.minor
            && protection.exemptCount <= policy.smallPaymentsCount
        return try isSmall && db.wasApproved(payee.key, by: member.id) ? .exempt(protection) : .ask
    }

    /// The operation and the approval's end are one transaction, so it runs exactly once.
    private func run<Operation: Runnable>(
        _ operation: Operation, approvedBy id: ID<Approval>, _ run: (WriteContext) throws -> Outcome<Operation.Output>
    ) throws -> Outcome<Operation.Output> {
        var record = try db.approval(id)
        guard record.state == .granted else { throw Problem(awaiting: try presented(record)) }
        // The operation's own refusal says more than that something has changed.
        guard try hasSameTerms(operation.clearance, as: record) else {
            _ = try context.rehearse(run).get()
            throw Problem.changedSinceAsked
        }
        if let jointStep = try proposals.openJointStep(of: operation.clearance) {
            return .refused(try proposals.share(&record, for: jointStep))
        }
        let outcome = try run(context)
        switch outcome {
        case .done(let output):
            record.result = environment.secretKey.seal(try JSON.data(encoding: output))
            try learn(from: record)
            try end(&record, as: .accepted)
        case .refused(let problem): try fail(&record, with: problem)
        }
        return outcome
    }

    /// What was approved once is less of a risk the next time.
    private func learn(from record: ApprovalRecord) throws {
        guard try db.person(record.member) != nil else { return }
        var protection = try db.protection(of: record.member)
        protection.exemptTotal = 0
        protection.exemptCount = 0
        try db.save(protection)
        if record.details.need.isPayment, let payee = record.details.payee {
            try db.noteApproved(payee, by: record.member)
        }
        try becomeFamiliar(with: record.session, at: record.details.address, of: record.member)
    }
}

/// What an approved sign-in runs. No door leads to it.
struct StartApprovedSession: Command {
    static let operationName = "StartApprovedSession"
    static let publishedName = SignIn.operationName
    typealias Output = SignedIn
    static let route = Route(.post, "/v1/sessions", .anyone, "Sign in")

    var member: ID<Member>

    var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        // A new password voids a sign-in that was asked for with the old one.
        let password = try context.db.passwordHash(email: context.members.find(member).email) ?? ""
        return ApprovalRequest(
            need: .step(.signIn), action: Message("Sign in"), unshownTerms: context.fingerprint(password).base64URL
        ).withSecretResult
    }

    func run(in context: WriteContext) throws -> SignedIn {
        try context.identities.startSession(ofIdentified: member, isFamiliar: true)
    }
}

extension Problem {
    static let approvalEnded = Problem(.wrongState, "This approval has already been decided, or has expired.")
    static let changedSinceAsked = Problem(
        .wrongState, "The amount, the payee or something else has changed since you were asked.")
    static let deviceRequired = Problem(
        .deviceRequired, "This site moves money only for members who have paired a device.")
}
