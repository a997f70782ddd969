public struct TopUpSandboxWallet: APIOperation {
    public typealias Output = Wallet
    package static let operationName = "TopUpSandboxWallet"
    public static let route = Route(
        .post, "/v1/sandbox/top-ups", .member, "Put play money in one's wallet", traits: .sandboxOnly)

    /// How much play money to add.
    /// - Example: {"minor": 10000, "currency": "EUR"}
    public var amount: Money
    /// The id of an organisation that the caller owns, for its wallet instead of their own.
    public var organisation: ID<Organisation>?

    public init(amount: Money, organisation: ID<Organisation>? = nil) {
        self.amount = amount
        self.organisation = organisation
    }
}

public struct AdvanceSandboxClock: APIOperation {
    public typealias Output = SandboxClock
    package static let operationName = "AdvanceSandboxClock"
    public static let route = Route(
        .post, "/v1/sandbox/clock", .member, "Move time on, and run the jobs that are then due", traits: .sandboxOnly)

    /// How far to move everyone's time on, from 0 to 3,660 days' worth. It cannot be moved back.
    /// - Example: 86400
    public var advanceSeconds: Int

    public init(advanceSeconds: Int) {
        self.advanceSeconds = advanceSeconds
    }
}

/// A sandbox's time.
public struct SandboxClock: Codable, Sendable {
    /// The time after the move.
    public var now: Timestamp

    public init(now: Timestamp) {
        self.now = now
    }
}

public struct ListSandboxOutbox: PagedOperation {
    public typealias Output = Page<OutboxMessage>
    package static let operationName = "ListSandboxOutbox"
    public static let route = Route(
        .get, "/v1/sandbox/outbox", .member, "List the messages sent to oneself, newest first", traits: .sandboxOnly)

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

/// A mail or an SMS, as a sandbox keeps it.
public struct OutboxMessage: Codable, Sendable {
    /// The e-mail address or phone number that it was for.
    /// - Example: "alex@example.org"
    public var to: String
    /// Its subject line.
    /// - Example: "Your password was changed"
    public var subject: String
    /// Its whole text, with any link or code.
    /// - Example: "The password of your account was changed."
    public var text: String
    /// When it was sent.
    public var sentAt: Timestamp

    public init(to: String, subject: String, text: String, sentAt: Timestamp) {
        self.to = to
        self.subject = subject
        self.text = text
        self.sentAt = sentAt
    }
}

public struct GetSandboxStatement: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetSandboxStatement"
    public static let route = Route(
        .get, "/v1/sandbox/statement", .staff,
        "Get a play camt.053 statement that pays the pending bank pledges and the batched payouts",
        traits: .sandboxOnly)

    public init() {}
}

public struct FinishPlayCheckout: APIOperation {
    public typealias Output = Gift
    package static let operationName = "FinishPlayCheckout"
    public static let route = Route(
        .post, "/v1/sandbox/checkouts/{id}", .anyone, "Pay one's pending gift by play card or play bitcoin",
        problems: [.wrongState], traits: .sandboxOnly)

    /// The id of the gift.
    public var id: ID<Gift>
    /// A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none.
    public var key: String?
    /// True has the payment fail instead.
    public var fails: Bool?

    public init(id: ID<Gift>, key: String? = nil, fails: Bool? = nil) {
        self.id = id
        self.key = key
        self.fails = fails
    }
}
