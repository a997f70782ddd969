/// A campaign that waits for its new owner's consent.
public struct PotOffer: Codable, Sendable {
    /// The campaign on offer.
    public var pot: PotLabel
    /// The owner who offered it. Absent once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var giver: Person?
    /// The name of the member or organisation that it is offered to.
    /// - Example: "Robin Example"
    public var receiver: String
    /// What it holds, which moves with it.
    public var balance: Money
    /// Whether the caller is the receiver, or one of its owners.
    /// - Example: true
    public var mayAccept: Bool
    /// When the offer ends, 14 days after it was made.
    /// - Example: "2027-02-14T18:00:00Z"
    public var expiresAt: Timestamp

    public init(
        pot: PotLabel, giver: Person? = nil, receiver: String, balance: Money, mayAccept: Bool, expiresAt: Timestamp
    ) {
        self.pot = pot
        self.giver = giver
        self.receiver = receiver
        self.balance = balance
        self.mayAccept = mayAccept
        self.expiresAt = expiresAt
    }
}

public struct HandOverPot: APIOperation {
    public typealias Output = Pot
    package static let operationName = "HandOverPot"
    public static let route = Route(
        .post, "/v1/pots/{id}/hand-over", .member,
        "Hand a campaign over, with its money. Unless one owns the receiver, it waits for their consent",
        problems: [.forbidden, .wrongState])

    /// The id of the campaign, which must be public or open by link.
    public var id: ID<Pot>
    /// The username of the member who is to get it. Give either this or `organisation`.
    /// - Example: "robin"
    public var username: String?
    /// The id of an organisation that the caller is in, or `club`. Give either this or `username`.
    public var organisation: ID<Organisation>?

    public init(id: ID<Pot>, username: String? = nil, organisation: ID<Organisation>? = nil) {
        self.id = id
        self.username = username
        self.organisation = organisation
    }
}

public struct GetPotOffer: APIOperation {
    public typealias Output = PotOffer
    package static let operationName = "GetPotOffer"
    public static let route = Route(
        .get, "/v1/pots/{id}/hand-over", .member, "Read the offer of a campaign, as its owner or its receiver")

    /// The id of the campaign.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct AcceptPotOffer: APIOperation {
    public typealias Output = Pot
    package static let operationName = "AcceptPotOffer"
    public static let route = Route(
        .post, "/v1/pots/{id}/hand-over/acceptance", .member, "Take over a campaign that was offered",
        problems: [.wrongState])

    /// The id of the campaign.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct EndPotOffer: APIOperation {
    public typealias Output = Done
    package static let operationName = "EndPotOffer"
    public static let route = Route(
        .delete, "/v1/pots/{id}/hand-over", .member, "Withdraw or decline the offer of a campaign")

    /// The id of the campaign.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
