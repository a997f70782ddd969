/// A refund that waits for its giver to name a bank account.
public struct RefundClaim: Codable, Sendable {
    public enum State: String, Choice {
        case waiting
        /// It has an account, and goes out with the next batch.
        case claimed
        case settled
    }

    public var id: ID<Refund>
    public var state: State
    public var amount: Money

    public init(id: ID<Refund>, state: State, amount: Money) {
        self.id = id
        self.state = state
        self.amount = amount
    }
}

public struct GetRefundClaim: APIOperation {
    public typealias Output = RefundClaim
    package static let operationName = "GetRefundClaim"
    public static let route = Route(.get, "/v1/refunds/{id}/claim", .anyone, "Read a refund by its claim link")

    public var id: ID<Refund>
    public var key: String

    public init(id: ID<Refund>, key: String) {
        self.id = id
        self.key = key
    }
}

public struct ClaimRefund: APIOperation {
    public typealias Output = RefundClaim
    package static let operationName = "ClaimRefund"
    public static let route = Route(
        .post, "/v1/refunds/{id}/claim", .anyone, "Name the bank account for a refund that has none",
        problems: [.wrongState], traits: .guarded)

    public var id: ID<Refund>
    public var key: String
    /// An IBAN or a Czech account number.
    public var account: String
    public var holder: String
    /// Needed for an account outside the EEA.
    public var address: PostalAddress?

    public init(id: ID<Refund>, key: String, account: String, holder: String, address: PostalAddress? = nil) {
        self.id = id
        self.key = key
        self.account = account
        self.holder = holder
        self.address = address
    }
}

public struct ClaimLink: Codable, Sendable {
    public var link: String

    public init(link: String) {
        self.link = link
    }
}

public struct CreateClaimLink: APIOperation {
    public typealias Output = ClaimLink
    package static let operationName = "CreateClaimLink"
    public static let route = Route(
        .post, "/v1/office/refunds/{id}/claim-link", .operator, "Get the link by which a giver claims a refund",
        problems: [.wrongState])

    public var id: ID<Refund>

    public init(id: ID<Refund>) {
        self.id = id
    }
}
