import CollettaAPI

/// Who is asking.
enum Actor: Sendable {
    case guest
    case member(SignedInMember)
    /// The server's own command line, or a job.
    case console

    var member: SignedInMember? {
        if case .member(let member) = self { member } else { nil }
    }

    var id: ID<Member>? { member?.id }

    var role: Role? {
        if case .console = self { .operator } else { member?.role }
    }

    var isStaff: Bool { role == .operator || role == .auditor }

    /// As the audit log and idempotency keys know it.
    var name: String { id?.description ?? (role == nil ? "guest" : "console") }

    func check(_ access: Access) throws {
        if access == .anyone { return }
        guard role != nil else { throw Problem.signInRequired }
        guard access == .member || role == .operator || (access == .staff && isStaff) else {
            throw Problem(.forbidden, "Only an operator may do this.")
        }
    }
}

struct SignedInMember: Sendable {
    var person: Person
    var role: Role
    var language: String
    var session: ID<Session>
    var sessionUsedAt: Timestamp
    /// For a paired device's own token, which opens only what concerns approvals.
    var device: ID<Device>?
    /// A device or a grid card.
    var hasSecondFactor: Bool

    var id: ID<Member> { person.id }
}
