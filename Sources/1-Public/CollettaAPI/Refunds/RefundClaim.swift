/// A refund that waits for its giver to name a bank account.
public struct RefundClaim: Codable, Sendable {
    public enum State: String, Choice {
        case waiting
        /// It has an account, and goes out with the next batch.
        case claimed
        case settled
    }

    /// The id of the owed refund.
    public var id: ID<Refund>
    /// It is `waiting` until an account is named, and `settled` once nothing is owed any more.
    public var state: State
    /// What goes back to the giver.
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

    /// The id of the owed refund.
    public var id: ID<Refund>
    /// The value of `key` in the claim link.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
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

    /// The id of the owed refund.
    public var id: ID<Refund>
    /// The value of `key` in the claim link.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var key: String
    /// An IBAN or a Czech account number. Euros go only to countries of SEPA.
    /// - Example: "DE02120300000000202051"
    public var account: String
    /// The account holder's name, in at most 70 characters.
    /// - Example: "Alex Example"
    public var holder: String
    /// The holder's address. It is needed for a payment to or from a country outside the EEA.
    public var address: PostalAddress?

    public init(id: ID<Refund>, key: String, account: String, holder: String, address: PostalAddress? = nil) {
        self.id = id
        self.key = key
        self.account = account
        self.holder = holder
        self.address = address
    }
}

/// The private page on which a giver names an account for their refund.
public struct ClaimLink: Codable, Sendable {
    /// Its address. Whoever holds it can name the account for a guest's refund, once.
    /// - Example: "https://give.example.org/refunds/03a5k2vq80w7m9x4c1hjdzr6te?key=ZXhhbXBsZS1rZXk"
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

    /// The id of the owed refund.
    public var id: ID<Refund>

    public init(id: ID<Refund>) {
        self.id = id
    }
}
