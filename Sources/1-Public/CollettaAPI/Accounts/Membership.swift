public struct ListMembers: PagedOperation {
    public typealias Output = Page<Member>
    package static let operationName = "ListMembers"
    public static let route = Route(.get, "/v1/office/members", .staff, "List members, newest first")

    /// Part of a name or username, or a whole e-mail address.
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

    public var username: String
    public var role: Role?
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

    public var username: String
    public var purpose: MemberLink.Purpose

    public init(username: String, purpose: MemberLink.Purpose) {
        self.username = username
        self.purpose = purpose
    }
}

/// A link that works once.
public struct MemberLink: Codable, Sendable {
    public enum Purpose: String, Choice {
        case passwordReset, emailVerification
    }

    public var link: String
    public var expiresAt: Timestamp

    public init(link: String, expiresAt: Timestamp) {
        self.link = link
        self.expiresAt = expiresAt
    }
}
