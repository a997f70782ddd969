/// Money sent from one wallet to another.
public struct Transfer: Codable, Sendable {
    public var id: ID<Transfer>
    /// Either is absent once its account is deleted.
    public var from: Person?
    public var to: Person?
    public var amount: Money
    public var description: String?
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

    /// A username.
    public var to: String
    public var amount: Money
    public var description: String?

    public init(to: String, amount: Money, description: String? = nil) {
        self.to = to
        self.amount = amount
        self.description = description
    }
}

/// What a transfer would do.
public struct TransferOverview: Codable, Sendable {
    public var to: Person
    public var amount: Money
    public var description: String?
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

    public var to: String
    public var amount: Money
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

    public var id: ID<Transfer>

    public init(id: ID<Transfer>) {
        self.id = id
    }
}
