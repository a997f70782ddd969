import CollettaAPI
import Cryptography
import Kernel
import Languages
import Storage

extension CreateInvitation: Command {
    package var clearance: Clearance {
        .office(request) { _ in role == .operator ? JointStep(organisation: .club) : nil }
    }

    package func run(in context: WriteContext) throws -> Invitation {
        let address = try email.map { try Input.email($0) }
        let count = try Input.number(uses ?? 1, "uses", in: 1...1000)
        guard count == 1 || (address == nil && role ?? .member == .member) else {
            throw Problem.invalid("uses", "An invitation for one address, or for the staff, works only once.")
        }
        let invitation = try context.members.invite(role: role ?? .member, email: address, uses: count)
        try context.members.mail(invitation, in: context.language)
        return invitation
    }

    func request(in context: WriteContext) -> ApprovalRequest? {
        guard let role, role != .member else { return nil }
        return ApprovalRequest(
            need: .office, action: Message("Invite someone to the staff"),
            terms: [Fact(Message("Role"), context.language.name(of: role)), Fact(Message("E-mail"), email)]
        ).withSecretResult
    }
}

extension ListInvitations: Query {
    package func run(in context: ReadContext) throws -> Page<Invitation> {
        let window = try window()
        return window.page(try context.db.invitations(at: context.now, window.newestFirst(by: "id")), key: \.id)
    }
}

extension GetInvitedAddress: Query {
    package func run(in context: ReadContext) throws -> InvitedAddress {
        InvitedAddress(email: try context.db.invitation(token: token, at: context.now).email)
    }
}

extension RevokeInvitation: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        guard try context.db.countChanges("DELETE FROM invitations WHERE id = \(id)") == 1 else {
            throw Problem.notFound
        }
        return Done()
    }
}

extension Members where DB == Writing {
    /// For the register's members. It does nothing for an address that has an account or a living invitation.
    package func inviteByMail(_ address: String, in language: Language) throws {
        guard
            try !db.exists(
                "SELECT 1 FROM invitations WHERE email = \(address) AND uses_left > 0 AND expires_at > \(now)"),
            try find(email: address) == nil
        else { return }
        try mail(invite(role: .member, email: address, uses: 1), in: language)
    }

    fileprivate func mail(_ invitation: Invitation, in language: Language) throws {
        guard let address = invitation.email, let link = invitation.link else { return }
        try mail.send(.invitation(to: installation.name, link: link), to: address, in: language)
    }

    func invite(role: Role, email: String?, uses: Int) throws -> Invitation {
        let token = environment.randomness.token()
        let invitation = Invitation(
            id: newID(), email: email, role: role, usesLeft: uses, expiresAt: now.adding(days: 14),
            link: link(.signUp.with(["invitation": token])))
        try db.execute(
            """
            INSERT INTO invitations (id, token_hash, email, role, uses_left, made_by, expires_at)
            VALUES (\(invitation.id), \(digest(token)), \(email), \(role), \(uses), \(actor.id),
                \(invitation.expiresAt))
            """)
        return invitation
    }
}

extension Reading {
    func invitation(token: String, at now: Timestamp) throws -> Invitation {
        guard let invitation = try invitations(at: now, "AND token_hash = \(digest(token))").first else {
            throw Problem.invalidLink
        }
        return invitation
    }

    func invitation(_ id: ID<Invitation>, at now: Timestamp) throws -> Invitation {
        guard let invitation = try invitations(at: now, "AND id = \(id)").first else { throw Problem.invalidLink }
        return invitation
    }

    fileprivate func invitations(at now: Timestamp, _ rest: SQL) throws -> [Invitation] {
        try all(
            "SELECT id, email, role, uses_left, expires_at FROM invitations WHERE uses_left > 0 AND expires_at > \(now) \(rest)"
        ) { row in
            try Invitation(
                id: row["id"], email: row["email"], role: row["role"], usesLeft: row["uses_left"],
                expiresAt: row["expires_at"])
        }
    }
}

extension Writing {
    func use(_ invitation: Invitation) throws {
        try execute("UPDATE invitations SET uses_left = uses_left - 1 WHERE id = \(invitation.id)")
    }

    func deleteOperatorInvitations() throws {
        try execute("DELETE FROM invitations WHERE role = 'operator'")
    }

    package func deleteInvitations(to email: String) throws {
        try execute("DELETE FROM invitations WHERE email = \(email) AND role = 'member'")
    }

    func deleteInvitations(madeBy member: ID<Member>) throws {
        try execute("DELETE FROM invitations WHERE made_by = \(member)")
    }

}
