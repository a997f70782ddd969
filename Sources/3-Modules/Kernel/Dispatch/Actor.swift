import CollettaAPI

/// Who is asking.
package enum Actor: Sendable {
    case guest
    case member(SignedInMember)
    /// The server's own command line, or a job.
    case console

    package var member: SignedInMember? {
        if case .member(let member) = self { member } else { nil }
    }

    package var id: ID<Member>? { member?.id }

    package var role: Role? {
        if case .console = self { .operator } else { member?.role }
    }

    /// Whether software calls with a member's API key.
    package var isKey: Bool { member?.key != nil }

    package var isStaff: Bool { role == .operator || role == .auditor }

    /// As the audit log and idempotency keys know it.
    var name: String { id?.description ?? (role == nil ? "guest" : "console") }

    package func check(_ access: Access) throws {
        if access == .anyone { return }
        guard role != nil else { throw Problem.signInRequired }
        guard access == .member || role == .operator || (access == .staff && isStaff) else {
            throw Problem(.forbidden, "Only an operator may do this.")
        }
    }
}

package struct SignedInMember: Sendable {
    package var person: Person
    package var role: Role
    package var language: String
    package var session: ID<Session>
    package var sessionUsedAt: Timestamp
    /// For a paired device's own token, which opens only what concerns approvals.
    package var device: ID<Device>?
    /// A device or a grid card.
    package var hasSecondFactor: Bool
    /// Whether an app's PIN or fingerprint made this sign-in.
    package var isInApp: Bool
    /// For a call with an API key, whose id is `session`.
    package var key: KeyGrant?

    package init(
        person: Person, role: Role, language: String, session: ID<Session>, sessionUsedAt: Timestamp,
        device: ID<Device>? = nil, hasSecondFactor: Bool, isInApp: Bool, key: KeyGrant? = nil
    ) {
        self.person = person
        // A few digits must not open the back office.
        self.role = isInApp ? .member : role
        self.isInApp = isInApp
        self.language = language
        self.session = session
        self.sessionUsedAt = sessionUsedAt
        self.device = device
        self.hasSecondFactor = hasSecondFactor
        self.key = key
    }

    package var id: ID<Member> { person.id }
}
