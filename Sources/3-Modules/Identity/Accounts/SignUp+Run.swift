import CollettaAPI
import Kernel
import Languages
import Storage

extension SignUp: StagedCommand {
    package static let checksSecret = true

    package var clearance: Clearance { .none(because: "It makes a new account, which owns nothing.") }

    package func prepare(on stage: Stage) async throws -> NewMember {
        try await stage.read { context in
            if try organisationInvitation(in: context) == nil { _ = try admission(in: context) }
        }
        return try await NewMember(
            email: email, password: password, username: username, name: name, language: language, on: stage)
    }

    package func run(_ newcomer: NewMember, in context: WriteContext) throws -> Outcome<SignedIn> {
        if let invitation = try organisationInvitation(in: context) {
            let member = try context.members.register(
                newcomer, role: .member, wasInvited: invitation.isFromOperator,
                isEmailVerified: invitation.proves(newcomer.email))
            try context.organisationInvitations.use(invitation, for: member.id)
            return .done(try context.sessions.start(of: member, isFamiliar: true))
        }
        let invitation = try admission(in: context)
        if let invited = invitation?.email, invited != newcomer.email {
            throw Problem.invalid("email", "This invitation is for another e-mail address.")
        }
        if let invitation { try context.db.use(invitation) }
        let member = try context.members.register(
            newcomer, role: invitation?.role ?? .member, wasInvited: invitation != nil,
            isEmailVerified: invitation?.email != nil)
        return .done(try context.sessions.start(of: member, isFamiliar: true))
    }

    /// Nil unless the token is that of an invitation into an organisation.
    private func organisationInvitation(in context: Context<some Reading>) throws -> OrganisationInvitationRecord? {
        guard let invitation, let record = try context.organisationInvitations.find(invitation) else { return nil }
        guard !context.organisationInvitations.needsAdmission(record) else { throw Problem.invitationRequired }
        return record
    }

    private func admission(in context: Context<some Reading>) throws -> Invitation? {
        if let invitation { return try context.db.invitation(token: invitation, at: context.now) }
        guard context.installation.signUp == .open else { throw Problem.invitationRequired }
        return nil
    }
}

/// The checked details of someone who is signing up.
package struct NewMember: Sendable {
    var email: String
    var username: String
    var name: String
    var language: String
    /// Nil for someone who signs in with a provider.
    var passwordHash: String?
}

extension NewMember {

    package init(email: String, password: String, username: String, name: String, language: String?, on stage: Stage)
        async throws
    {
        self.name = try Input.line(name, "name", atMost: 100)
        self.username = try Input.username(username)
        self.email = try Input.email(email)
        self.language = try Input.language(language).code
        passwordHash = try await stage.hashNewPassword(password, "password", known: [self.email, self.username])
    }
}

extension Members where DB == Writing {
    package func register(_ newcomer: NewMember, role: Role, wasInvited: Bool, isEmailVerified: Bool) throws -> Member {
        let member = Member(
            id: newID(), username: newcomer.username, name: newcomer.name, email: newcomer.email,
            isEmailVerified: isEmailVerified, bio: "", language: newcomer.language, role: role, isSuspended: false,
            karma: 0, balance: money(0), createdAt: now, hasPassword: newcomer.passwordHash != nil)
        try db.insert(member, passwordHash: newcomer.passwordHash, wasInvited: wasInvited)
        try db.forgetGuesses(at: member.email)
        try publish(MemberJoined(member: member.id))
        if role == .operator { try organisations.keepClub() }
        if !isEmailVerified, !installation.isSandbox { try mailVerificationLink(to: member) }
        return member
    }
}
