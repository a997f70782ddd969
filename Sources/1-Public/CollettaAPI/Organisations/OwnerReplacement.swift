/// The way out for an organisation whose joint rule waits for an owner who no longer answers.
public struct OwnerReplacement: Codable, Sendable {
    public var owner: Person
    public var successor: Person
    /// Until then any owner can stop it, and so can the link that is mailed to the absent one.
    public var dueAt: Timestamp

    public init(owner: Person, successor: Person, dueAt: Timestamp) {
        self.owner = owner
        self.successor = successor
        self.dueAt = dueAt
    }
}

public struct ReplaceAbsentOwner: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "ReplaceAbsentOwner"
    public static let route = Route(
        .post, "/v1/organisations/{id}/owner-replacements", .member,
        "Replace an absent owner in 30 days, unless an owner objects", problems: [.forbidden, .wrongState])

    public var id: ID<Organisation>
    public var username: String
    /// The username of a plain member of the organisation.
    public var successor: String

    public init(id: ID<Organisation>, username: String, successor: String) {
        self.id = id
        self.username = username
        self.successor = successor
    }
}

public struct KeepOwner: APIOperation {
    public typealias Output = Organisation
    package static let operationName = "KeepOwner"
    public static let route = Route(
        .delete, "/v1/organisations/{id}/owner-replacements/{username}", .member, "Object to an owner's replacement",
        problems: [.forbidden])

    public var id: ID<Organisation>
    public var username: String

    public init(id: ID<Organisation>, username: String) {
        self.id = id
        self.username = username
    }
}

public struct StayOwner: APIOperation {
    public typealias Output = Done
    package static let operationName = "StayOwner"
    public static let route = Route(
        .post, "/v1/owner-objections", .anyone, "Object to one's own replacement, by the link from its mail",
        problems: [.invalidLink], traits: .guarded)

    public var token: String

    public init(token: String) {
        self.token = token
    }
}
