public struct ListMembers: PagedOperation {
    public typealias Output = Page<Member>
    package static let operationName = "ListMembers"
    public static let route = Route(.get, "/v1/office/members", .staff, "List members, newest first")

    /// Part of a name or username, or a whole e-mail address.
    /// - Example: "alex"
    public var q: String?
    public var limit: Int?
    public var cursor: String?

    public init(q: String? = nil, limit: Int? = nil, cursor: String? = nil) {
        self.q = q
        self.limit = limit
        self.cursor = cursor
    }
}

public struct UpdateMember: APIOperation {
    public typealias Output = Member
    package static let operationName = "UpdateMember"
    public static let route = Route(
        .put, "/v1/office/members/{username}", .operator, "Change a member's role, suspend them or let them back in",
        problems: [.wrongState])

    /// The member's username, in any case.
    /// - Example: "robin"
    public var username: String
    /// Their new role. It stays unless given. The last operator cannot be demoted.
    /// - Example: "auditor"
    public var role: Role?
    /// True signs them out and bars them from signing in, and false lets them back in. It stays unless given.
    public var isSuspended: Bool?

    public init(username: String, role: Role? = nil, isSuspended: Bool? = nil) {
        self.username = username
        self.role = role
        self.isSuspended = isSuspended
    }
}

public struct CreateMemberLink: APIOperation {
    public typealias Output = MemberLink
    package static let operationName = "CreateMemberLink"
    public static let route = Route(
        .post, "/v1/office/members/{username}/links", .operator,
        "Make a link to hand to a member, for where there is no mail server")

    /// The member's username, in any case.
    /// - Example: "robin"
    public var username: String
    /// Whether the link sets their password or confirms their e-mail address.
    public var purpose: MemberLink.Purpose

    public init(username: String, purpose: MemberLink.Purpose) {
        self.username = username
        self.purpose = purpose
    }
}

/// A secret link to hand to someone. An operator's works once, and a friend link for any number of members.
public struct MemberLink: Codable, Sendable {
    public enum Purpose: String, Choice {
        case passwordReset, emailVerification
    }

    /// The whole address, with its token. It cannot be read again.
    /// - Example: "https://give.example.org/reset-password?token=ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var link: String
    /// When it stops working: after a day, or for a friend link after 14.
    /// - Example: "2027-02-01T18:00:00Z"
    public var expiresAt: Timestamp

    public init(link: String, expiresAt: Timestamp) {
        self.link = link
        self.expiresAt = expiresAt
    }
}
