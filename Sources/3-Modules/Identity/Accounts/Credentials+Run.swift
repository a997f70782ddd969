import CollettaAPI
import Kernel
import Languages
import Storage

extension Problem {
    static let wrongPassword = Problem.invalid("currentPassword", "This is not your current password.")
}

extension ChangePassword: StagedCommand {
    package static let checksSecret = true
    package var clearance: Clearance { .member(request) }

    package func prepare(on stage: Stage) async throws -> (PasswordCheck, newHash: String) {
        let check = try await PasswordCheck(ofCaller: currentPassword, on: stage)
        let username = try await stage.read { try $0.member().person.username }
        return (check, try await stage.hashNewPassword(newPassword, "newPassword", known: [check.email, username]))
    }

    package func run(_ prepared: (PasswordCheck, newHash: String), in context: WriteContext) throws -> Outcome<Done> {
        guard try prepared.0.passes(in: context) else { return .refused(.wrongPassword) }
        try context.members.replacePassword(of: context.members.find(context.member().id), hash: prepared.newHash)
        return .done(Done())
    }

    func request(in context: WriteContext) -> ApprovalRequest? {
        ApprovalRequest(need: .step(.password), action: Message("Change your password"))
    }
}

extension ChangeEmail: StagedCommand {
    package static let checksSecret = true
    package var clearance: Clearance { .member(request) }

    package func prepare(on stage: Stage) async throws -> PasswordCheck {
        try await PasswordCheck(ofCaller: currentPassword, on: stage)
    }

    package func run(_ check: PasswordCheck, in context: WriteContext) throws -> Outcome<Member> {
        let address = try Input.email(email)
        guard try check.passes(in: context) else { return .refused(.wrongPassword) }
        var member = try context.members.find(context.member().id)
        guard address != member.email else { return .done(member) }
        // Being refused tells that an address has an account, so the tries are few and each one counts.
        try context.quotas.require(.emailChangesPerDay, for: member.id)
        guard try context.members.find(email: address) == nil else { return .refused(.emailTaken) }
        if member.isEmailVerified { try context.mail.send(.emailChanged(to: address), to: member) }
        member.email = address
        try context.db.deleteAppCode(of: member.id)
        member.isEmailVerified = false
        try context.db.save(member)
        // Links that went to the old address must not vouch for the new one, nor open the account.
        try context.db.deleteLinks(of: member.id)
        try context.members.mailVerificationLink(to: member)
        return .done(member)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.email), action: Message("Change your e-mail address"),
            terms: [Fact(Message("New"), try Input.email(email))])
    }
}

extension RequestPasswordReset: Command {
    package var clearance: Clearance {
        .none(because: "It only sends a link or a code to the address that is on file.")
    }

    package func run(in context: WriteContext) throws -> Done {
        let address = try Input.email(email)
        if context.mail.canSend, try context.quotas.take(.requestedMailPerHour, for: "reset " + address),
            let member = try context.members.find(email: address), !member.isSuspended
        {
            let link = try context.links.make(.passwordReset, for: member.id, mailed: true)
            try context.mail.send(.passwordReset(link: link.link), to: member, by: .codes)
        }
        return Done()
    }
}

extension ResetPassword: StagedCommand {
    package var clearance: Clearance { .signIn }

    package func prepare(on stage: Stage) async throws -> String {
        let member = try await stage.read {
            try $0.members.find($0.links.find(token, for: .passwordReset).member.orNotFound())
        }
        return try await stage.hashNewPassword(password, "password", known: [member.email, member.username])
    }

    package func run(_ hash: String, in context: WriteContext) throws -> Outcome<SignedIn> {
        let link = try context.links.use(token, for: .passwordReset)
        var member = try context.members.find(link.member.orNotFound())
        guard !member.isSuspended else { throw Problem.suspended }
        member.isEmailVerified = member.isEmailVerified || link.wasMailed
        try context.db.save(member)
        try context.members.replacePassword(of: member, hash: hash)
        // Whoever had the account before may have left themselves another way in.
        try context.db.deleteIdentities(of: member.id)
        try context.db.deleteApps(of: member.id)
        try context.protections.pauseApproval(by: .email, of: member.id)
        if link.wasMailed {
            try context.protections.noteEntryByMail(of: member.id)
        } else {
            try context.protections.noteUseOfReset(of: member.id)
        }
        do {
            return try context.approvals.signIn(member)
        } catch let problem as Problem {
            // A thief who has caused a block must still lose the old password.
            return .refused(
                Problem(
                    problem.code, Message("Your new password is set. \(context.language(problem.message))"),
                    retryAfterSeconds: problem.retryAfterSeconds))
        }
    }
}

extension RequestEmailVerification: Command {
    package var clearance: Clearance {
        .none(because: "It only sends a link or a code to the address that is on file.")
    }

    package func run(in context: WriteContext) throws -> Done {
        guard context.mail.canSend else {
            throw Problem(.wrongState, "This site sends no mail. Ask the people who run it for a link.")
        }
        let member = try context.members.find(context.member().id)
        if !member.isEmailVerified { try context.members.mailVerificationLink(to: member) }
        return Done()
    }
}

extension VerifyEmail: Command {
    package var clearance: Clearance { .none(because: "Its link is the proof.") }

    package func run(in context: WriteContext) throws -> Done {
        var member = try context.members.find(context.links.use(token, for: .emailVerification).member.orNotFound())
        member.isEmailVerified = true
        try context.db.save(member)
        return Done()
    }
}

extension Members where DB == Writing {
    func mailVerificationLink(to member: Member) throws {
        guard mail.canSend, try quotas.take(.requestedMailPerHour, for: member.email) else { return }
        try mail.send(
            .emailVerification(link: links.make(.emailVerification, for: member.id, mailed: true).link), to: member,
            by: .codes)
    }

    fileprivate func replacePassword(of member: Member, hash: String) throws {
        try db.setPasswordHash(hash, of: member.id)
        try db.endAccess(of: member.id, except: actor.member?.session)
        try db.deleteLinks(of: member.id, for: .passwordReset)
        try db.forgetGuesses(at: member.email)
        if member.isEmailVerified { try mail.send(.passwordChanged, to: member) }
    }
}
