import CollettaAPI
import Formats
import Kernel
import Languages
import Storage

extension ListMembers: Query {
    package func run(in context: ReadContext) throws -> Page<Member> {
        let window = try window()
        if let address = q.flatMap(EmailAddress.init) {
            return Page(items: [try context.members.find(email: address.text)].compactMap { $0 })
        }
        let rest: SQL =
            if let search = try Search(q, in: .members, table: "members", db: context.db) {
                "\(Search.source) CROSS JOIN members WHERE \(search.condition) \(window.newestFirst(by: Search.key))"
            } else {
                "members WHERE is_deleted = 0 \(window.newestFirst(by: "id"))"
            }
        return window.page(try context.members.list(from: rest), key: \.id)
    }
}

extension UpdateMember: Command {
    package var clearance: Clearance { .office(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Member {
        var member = try context.members.find(username: username).orNotFound()
        let wasOperator = member.role == .operator && !member.isSuspended
        member.role = role ?? member.role
        member.isSuspended = isSuspended ?? member.isSuspended
        try context.db.save(member)
        if member.isSuspended { try context.db.deleteSessions(of: member.id) }
        if wasOperator, member.role != .operator || member.isSuspended {
            guard try context.db.operatorCount() > 0 else { throw Problem.lastOperator }
            // Otherwise a link made beforehand would be a way back in.
            try context.db.deleteInvitations(madeBy: member.id)
            try context.organisationInvitations.end(where: "inviter_id = \(member.id) AND is_from_operator = 1")
            try context.db.deleteHandedOutLinks()
        }
        if role != nil { try context.organisations.keepClub() }
        return member
    }

    /// The operators own the club.
    func jointStep(in context: WriteContext) throws -> JointStep? {
        let member = try context.members.find(username: username).orNotFound()
        guard let role, (role == .operator) != (member.role == .operator) else { return nil }
        return JointStep(organisation: .club, loser: role == .operator ? nil : member.id)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let old = try context.members.find(username: username).orNotFound()
        let newRole = role == old.role ? nil : role
        // Shutting a member out must be quick, and directs nothing to anyone.
        guard newRole != nil || old.role != .member || (old.isSuspended && isSuspended == false) else { return nil }
        var request = try context.approvals.officeRequest(Message("Change a member's rights"), about: username)
        let suspension = isSuspended.map { context.language($0 ? Message("yes") : Message("no")) }
        request.terms += [
            Fact(Message("Role"), context.language.name(of: role ?? old.role)), Fact(Message("Suspended"), suspension),
        ]
        return request
    }

    package func pinned(in context: WriteContext) throws -> Self {
        UpdateMember(username: try context.members.pin(username), role: role, isSuspended: isSuspended)
    }
}

extension Problem {
    static let lastOperator = Problem(.wrongState, "This is the only operator. Name another one first.")
}

extension CreateMemberLink: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> MemberLink {
        let member = try context.members.find(username: username).orNotFound()
        if purpose == .passwordReset { try context.protections.noteReset(of: member.id) }
        return try context.links.make(
            purpose == .passwordReset ? .passwordReset : .emailVerification, for: member.id, mailed: false)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.approvals.officeRequest(
            purpose == .passwordReset ? Message("Make a password link") : Message("Make a confirmation link"),
            about: username
        ).withSecretResult
    }

    package func pinned(in context: WriteContext) throws -> Self {
        CreateMemberLink(username: try context.members.pin(username), purpose: purpose)
    }
}
