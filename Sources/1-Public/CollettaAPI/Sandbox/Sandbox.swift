public struct TopUpSandboxWallet: APIOperation {
    public typealias Output = Wallet
    package static let operationName = "TopUpSandboxWallet"
    public static let route = Route(
        .post, "/v1/sandbox/top-ups", .member, "Put play money in one's wallet", traits: .sandboxOnly)

    public var amount: Money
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

    public var advanceSeconds: Int

    public init(advanceSeconds: Int) {
        self.advanceSeconds = advanceSeconds
    }
}

public struct SandboxClock: Codable, Sendable {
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

public struct OutboxMessage: Codable, Sendable {
    public var to: String
    public var subject: String
    public var text: String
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

    public var id: ID<Gift>
    /// A guest's key to the gift.
    public var key: String?
    /// Has the payment fail instead.
    public var fails: Bool?

    public init(id: ID<Gift>, key: String? = nil, fails: Bool? = nil) {
        self.id = id
        self.key = key
        self.fails = fails
    }
}
