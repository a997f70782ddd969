/// Money sent from one wallet to another.
public struct Transfer: Codable, Sendable {
    /// The id of the transfer.
    public var id: ID<Transfer>
    /// The sender. Absent once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var from: Person?
    /// The recipient. Absent once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var to: Person?
    /// What was moved.
    public var amount: Money
    /// What the sender wrote, if anything.
    /// - Example: "Lunch on Sunday"
    public var description: String?
    /// When the money moved.
    public var createdAt: Timestamp

    public init(
        id: ID<Transfer>, from: Person? = nil, to: Person? = nil, amount: Money, description: String? = nil,
        createdAt: Timestamp
    ) {
        self.id = id
        self.from = from
        self.to = to
        self.amount = amount
        self.description = description
        self.createdAt = createdAt
    }
}

public struct SendTransfer: APIOperation {
    public typealias Output = Transfer
    package static let operationName = "SendTransfer"
    public static let route = Route(
        .post, "/v1/transfers", .member, "Send money to another member's wallet", problems: [.insufficientFunds])

    /// The username of another member. One who is suspended, or with whom there is a block, is refused.
    /// - Example: "robin"
    public var to: String
    /// What to take from the caller's wallet. A transfer cannot be undone.
    public var amount: Money
    /// A line for the recipient, of at most 140 characters.
    /// - Example: "Lunch on Sunday"
    public var description: String?

    public init(to: String, amount: Money, description: String? = nil) {
        self.to = to
        self.amount = amount
        self.description = description
    }
}

/// What a transfer would do.
public struct TransferOverview: Codable, Sendable {
    /// The member who would get it.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr7rb", "username": "robin", "name": "Robin Example"}
    public var to: Person
    /// What would be moved.
    public var amount: Money
    /// The description, as it would be stored.
    /// - Example: "Lunch on Sunday"
    public var description: String?
    /// What the caller could still spend from their wallet afterwards.
    /// - Example: {"minor": 7500, "currency": "EUR"}
    public var balanceAfter: Money

    public init(to: Person, amount: Money, description: String? = nil, balanceAfter: Money) {
        self.to = to
        self.amount = amount
        self.description = description
        self.balanceAfter = balanceAfter
    }
}

public struct CheckTransfer: APIOperation {
    public typealias Output = TransferOverview
    package static let operationName = "CheckTransfer"
    public static let route = Route(
        .post, "/v1/transfers/overview", .member, "Check a transfer without sending it", problems: [.insufficientFunds])

    /// The username of another member. One who is suspended, or with whom there is a block, is refused.
    /// - Example: "robin"
    public var to: String
    /// What to take from the caller's wallet. A transfer cannot be undone.
    public var amount: Money
    /// A line for the recipient, of at most 140 characters.
    /// - Example: "Lunch on Sunday"
    public var description: String?

    public init(to: String, amount: Money, description: String? = nil) {
        self.to = to
        self.amount = amount
        self.description = description
    }
}

public struct GetTransfer: APIOperation {
    public typealias Output = Transfer
    package static let operationName = "GetTransfer"
    public static let route = Route(.get, "/v1/transfers/{id}", .member, "Read a transfer that one sent or got")

    /// The id of the transfer.
    public var id: ID<Transfer>

    public init(id: ID<Transfer>) {
        self.id = id
    }
}
