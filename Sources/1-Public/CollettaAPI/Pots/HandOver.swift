/// A campaign that waits for its new owner's consent.
public struct PotOffer: Codable, Sendable {
    public var pot: PotLabel
    public var giver: Person?
    /// The member or organisation that it is offered to.
    public var receiver: String
    /// What it holds.
    public var balance: Money
    public var mayAccept: Bool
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

    public var id: ID<Pot>
    /// A member, or else an organisation that one is in, or the club.
    public var username: String?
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

    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}
