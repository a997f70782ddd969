/// The way out for an organisation whose joint rule waits for an owner who no longer answers.
public struct OwnerReplacement: Codable, Sendable {
    /// The absent owner, who becomes a plain member.
    public var owner: Person
    /// The member who becomes an owner in their place.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var successor: Person
    /// When it takes effect. Until then any owner can stop it, and so can the link that is mailed to the absent one.
    /// - Example: "2027-03-02T18:00:00Z"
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

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The username of the absent owner.
    /// - Example: "robin"
    public var username: String
    /// The username of a plain member of the organisation, who is to take their place.
    /// - Example: "sam"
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

    /// The id of the organisation. The club's is `club`.
    public var id: ID<Organisation>
    /// The username of the absent owner.
    /// - Example: "robin"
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

    /// The value of `token` in the mailed link. It stands in for a sign-in.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String

    public init(token: String) {
        self.token = token
    }
}
