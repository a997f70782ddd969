public struct AcceptClaim: APIOperation {
    public typealias Output = Claim
    package static let operationName = "AcceptClaim"
    public static let route = Route(
        .post, "/v1/claims/{id}/acceptance", .member, "Accept another member's claim, which makes its payout",
        problems: [.forbidden, .wrongState, .insufficientFunds])

    /// The id of the expense claim.
    public var id: ID<Claim>
    /// For the club's own money: the id of a category of spending, in place of the claimant's choice.
    public var category: ID<BookCategory>?
    /// The `revision` that the caller has read. A claim that was changed since is not accepted.
    public var revision: Int?

    public init(id: ID<Claim>, category: ID<BookCategory>? = nil, revision: Int? = nil) {
        self.id = id
        self.category = category
        self.revision = revision
    }
}

public struct AskBackClaim: APIOperation {
    public typealias Output = Claim
    package static let operationName = "AskBackClaim"
    public static let route = Route(
        .post, "/v1/claims/{id}/question", .member, "Send a claim back to its claimant with a question",
        problems: [.forbidden, .wrongState])

    /// The id of the expense claim.
    public var id: ID<Claim>
    /// The question for the claimant, in at most 500 characters.
    /// - Example: "Which regatta was this for?"
    public var note: String

    public init(id: ID<Claim>, note: String) {
        self.id = id
        self.note = note
    }
}

public struct DeclineClaim: APIOperation {
    public typealias Output = Claim
    package static let operationName = "DeclineClaim"
    public static let route = Route(
        .post, "/v1/claims/{id}/refusal", .member, "Decline a claim for good", problems: [.forbidden, .wrongState])

    /// The id of the expense claim.
    public var id: ID<Claim>
    /// The reason, for the claimant, in at most 500 characters.
    /// - Example: "The club does not pay for parking."
    public var note: String?

    public init(id: ID<Claim>, note: String? = nil) {
        self.id = id
        self.note = note
    }
}
