/// How the caller stands to another member.
public enum Relation: String, Choice {
    case stranger
    /// The caller has asked, and waits for an answer.
    case requested
    /// The other has asked.
    case asking
    case friend
    /// The caller has blocked the other. Being blocked is never shown.
    case blocked
}

/// Another member, and how the caller now stands to them.
public struct Friendship: Codable, Sendable {
    /// The other member.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var person: Person
    /// It is `friend` once both have agreed.
    /// - Example: "friend"
    public var relation: Relation

    public init(person: Person, relation: Relation) {
        self.person = person
        self.relation = relation
    }
}

public struct AddFriend: APIOperation {
    public typealias Output = Friendship
    package static let operationName = "AddFriend"
    public static let route = Route(
        .post, "/v1/friends", .member, "Ask someone to be friends. Asking back accepts", problems: [.wrongState],
        traits: .guarded)

    /// The username of the member to ask.
    /// - Example: "robin"
    public var username: String

    public init(username: String) {
        self.username = username
    }
}

public struct RemoveFriend: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveFriend"
    public static let route = Route(
        .delete, "/v1/friends/{username}", .member, "End a friendship, or decline or withdraw a request")

    /// The member's username, in any case.
    /// - Example: "robin"
    public var username: String

    public init(username: String) {
        self.username = username
    }
}

public struct ListFriends: PagedOperation {
    public typealias Output = Page<Person>
    package static let operationName = "ListFriends"
    public static let route = Route(
        .get, "/v1/friends", .member, "List one's friends, or the people in another relation")

    /// Whom to list: `friend` unless given.
    public var relation: Relation?
    public var limit: Int?
    public var cursor: String?

    public init(relation: Relation? = nil, limit: Int? = nil, cursor: String? = nil) {
        self.relation = relation
        self.limit = limit
        self.cursor = cursor
    }
}

public struct BlockMember: APIOperation {
    public typealias Output = Done
    package static let operationName = "BlockMember"
    public static let route = Route(
        .put, "/v1/blocks/{username}", .member,
        "Block someone: no friendship, requests or comments, and no sight of one's wishes")

    /// The member's username, in any case.
    /// - Example: "robin"
    public var username: String

    public init(username: String) {
        self.username = username
    }
}

public struct UnblockMember: APIOperation {
    public typealias Output = Done
    package static let operationName = "UnblockMember"
    public static let route = Route(.delete, "/v1/blocks/{username}", .member, "Lift a block")

    /// The member's username, in any case.
    /// - Example: "robin"
    public var username: String

    public init(username: String) {
        self.username = username
    }
}

public struct CreateFriendLink: APIOperation {
    public typealias Output = MemberLink
    package static let operationName = "CreateFriendLink"
    public static let route = Route(
        .post, "/v1/friend-links", .member,
        "Make a link that lets any member become one's friend for 14 days. It replaces the last")

    public init() {}
}

public struct GetFriendLink: APIOperation {
    public typealias Output = Person
    package static let operationName = "GetFriendLink"
    public static let route = Route(
        .get, "/v1/friend-links", .anyone, "See whose friend link this is", problems: [.invalidLink])

    /// The value of `token` in the friend link.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}

public struct AcceptFriendLink: APIOperation {
    public typealias Output = Friendship
    package static let operationName = "AcceptFriendLink"
    public static let route = Route(
        .post, "/v1/friend-links/acceptance", .member, "Become friends by a link",
        problems: [.invalidLink, .wrongState], traits: .guarded)

    /// The value of `token` in the friend link.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}

/// A friend's next birthday.
public struct ComingBirthday: Codable, Sendable {
    /// The friend.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var person: Person
    /// The date on which it next falls, which does not tell their age.
    /// - Example: "2027-02-14"
    public var day: Day

    public init(person: Person, day: Day) {
        self.person = person
        self.day = day
    }
}

public struct ListBirthdays: APIOperation {
    public typealias Output = Page<ComingBirthday>
    package static let operationName = "ListBirthdays"
    public static let route = Route(
        .get, "/v1/birthdays", .member, "List one's friends' birthdays of the next 30 days, the nearest first")

    public init() {}
}
