import CollettaAPI
import Formats
import Storage

extension ListMembers: Query {
    func run(in context: ReadContext) throws -> Page<Member> {
        let window = try window()
        if let address = q.flatMap(EmailAddress.init) {
            return Page(items: [try context.member(email: address.text)].compactMap { $0 })
        }
        let rest: SQL =
            if let search = try Search(q, in: .members, table: "members", db: context.db) {
                "\(Search.source) CROSS JOIN members WHERE \(search.condition) \(window.newestFirst(by: Search.key))"
            } else {
                "members WHERE is_deleted = 0 \(window.newestFirst(by: "id"))"
            }
        return window.page(try context.members(from: rest), key: \.id)
    }
}

extension UpdateMember: Command {
    func run(in context: WriteContext) throws -> Member {
        var member = try context.member(username: username).orNotFound()
        let wasOperator = member.role == .operator && !member.isSuspended
        member.role = role ?? member.role
        member.isSuspended = isSuspended ?? member.isSuspended
        try context.db.save(member)
        if member.isSuspended { try context.db.deleteSessions(of: member.id) }
        if wasOperator, member.role != .operator || member.isSuspended {
            guard try context.db.operatorCount() > 0 else { throw Problem.lastOperator }
            // Otherwise a link made beforehand would be a way back in.
            try context.db.deleteInvitations(madeBy: member.id)
            try context.db.deleteHandedOutLinks()
        }
        return member
    }
}

extension Problem {
    static let lastOperator = Problem(.wrongState, "This is the only operator. Name another one first.")
}

extension CreateMemberLink: Command {
    func run(in context: WriteContext) throws -> MemberLink {
        let member = try context.member(username: username).orNotFound()
        return try context.makeLink(
            purpose == .passwordReset ? .passwordReset : .emailVerification, for: member.id, mailed: false)
    }
}
