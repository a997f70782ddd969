/// A member's request to be paid back for what they spent on behalf of an organisation or a campaign.
public struct Claim: Codable, Sendable {
    public enum State: String, Choice {
        case submitted, askedBack, accepted, paid, declined, withdrawn, failed
    }

    public var id: ID<Claim>
    /// It is `accepted` while its payout is under way, and `failed` if that was stopped or came back.
    public var state: State
    /// It rises whenever the claimant sends it again.
    public var revision: Int
    public var claimant: Person?
    public var organisation: OrganisationLabel?
    public var pot: PotLabel?
    public var purpose: String
    public var amount: Money
    /// They add up to the amount. A claim of one sum has none.
    public var lines: [ClaimLine]
    public var receipts: [ID<Receipt>]
    public var category: ID<BookCategory>?
    public var categoryName: String?
    /// The owner who last answered it, and what they or the bank's operator wrote.
    public var answeredBy: Person?
    public var note: String?
    /// The claimant's, to the question in `note`.
    public var reply: String?
    public var payout: ID<Payout>?
    /// The end of its payout's two-day wait.
    public var waitsUntil: Timestamp?
    /// The bank's day.
    public var paidOn: Day?
    /// Whether it cannot be accepted until its claimant saves a bank account.
    public var needsAccount: Bool
    /// Whether it waits although its claimant is the only owner.
    public var needsOtherOwner: Bool
    /// Whether the caller may accept it, ask back or decline it.
    public var mayAnswer: Bool
    /// Whether the caller may change it and send it again.
    public var mayChange: Bool
    public var createdAt: Timestamp
    /// Whether it may have been paid in a time that a restore has lost.
    public var isInDoubt: Bool?

    public init(
        id: ID<Claim>, state: State, revision: Int, claimant: Person? = nil, organisation: OrganisationLabel? = nil,
        pot: PotLabel? = nil, purpose: String, amount: Money, lines: [ClaimLine], receipts: [ID<Receipt>],
        category: ID<BookCategory>? = nil, categoryName: String? = nil, answeredBy: Person? = nil, note: String? = nil,
        reply: String? = nil, payout: ID<Payout>? = nil, waitsUntil: Timestamp? = nil, paidOn: Day? = nil,
        needsAccount: Bool,
        needsOtherOwner: Bool, mayAnswer: Bool, mayChange: Bool, createdAt: Timestamp, isInDoubt: Bool? = nil
    ) {
        self.id = id
        self.state = state
        self.revision = revision
        self.claimant = claimant
        self.organisation = organisation
        self.pot = pot
        self.purpose = purpose
        self.amount = amount
        self.lines = lines
        self.receipts = receipts
        self.category = category
        self.categoryName = categoryName
        self.answeredBy = answeredBy
        self.note = note
        self.reply = reply
        self.payout = payout
        self.waitsUntil = waitsUntil
        self.paidOn = paidOn
        self.needsAccount = needsAccount
        self.needsOtherOwner = needsOtherOwner
        self.mayAnswer = mayAnswer
        self.mayChange = mayChange
        self.createdAt = createdAt
        self.isInDoubt = isInDoubt
    }
}

/// One expense, or one journey.
public struct ClaimLine: Codable, Sendable {
    public var text: String
    /// For a journey it is worked out, and need not be given.
    public var amount: Money?
    public var kilometres: Int?
    /// For each kilometre. The organisation's, unless given, and never more than that.
    public var rate: Money?

    public init(text: String, amount: Money? = nil, kilometres: Int? = nil, rate: Money? = nil) {
        self.text = text
        self.amount = amount
        self.kilometres = kilometres
        self.rate = rate
    }
}

public struct CreateClaim: APIOperation {
    public typealias Output = Claim
    package static let operationName = "CreateClaim"
    public static let route = Route(
        .post, "/v1/claims", .member, "Claim an expense from an organisation or a campaign",
        problems: [.notFound, .wrongState, .forbidden])

    /// One that the caller is in, or the club. Its campaign need not name it.
    public var organisation: ID<Organisation>?
    /// A campaign's page shows this once it is paid.
    public var purpose: String
    /// With lines it may be left out.
    public var amount: Money?
    public var lines: [ClaimLine]?
    /// The caller's own uploads, which nothing else uses.
    public var receipts: [ID<Receipt>]?
    public var pot: ID<Pot>?
    /// For the club's own money.
    public var category: ID<BookCategory>?

    public init(
        organisation: ID<Organisation>? = nil, purpose: String, amount: Money? = nil, lines: [ClaimLine]? = nil,
        receipts: [ID<Receipt>]? = nil, pot: ID<Pot>? = nil, category: ID<BookCategory>? = nil
    ) {
        self.organisation = organisation
        self.purpose = purpose
        self.amount = amount
        self.lines = lines
        self.receipts = receipts
        self.pot = pot
        self.category = category
    }
}

public struct UpdateClaim: APIOperation {
    public typealias Output = Claim
    package static let operationName = "UpdateClaim"
    public static let route = Route(
        .put, "/v1/claims/{id}", .member, "Change one's claim and send it again", problems: [.forbidden, .wrongState])

    public var id: ID<Claim>
    public var purpose: String
    public var amount: Money?
    public var lines: [ClaimLine]?
    /// Those that it has, unless given. One that is left out is deleted.
    public var receipts: [ID<Receipt>]?
    public var category: ID<BookCategory>?
    /// To an owner's question. It stays as it is, unless given.
    public var reply: String?

    public init(
        id: ID<Claim>, purpose: String, amount: Money? = nil, lines: [ClaimLine]? = nil, receipts: [ID<Receipt>]? = nil,
        category: ID<BookCategory>? = nil, reply: String? = nil
    ) {
        self.id = id
        self.purpose = purpose
        self.amount = amount
        self.lines = lines
        self.receipts = receipts
        self.category = category
        self.reply = reply
    }
}

public struct WithdrawClaim: APIOperation {
    public typealias Output = Claim
    package static let operationName = "WithdrawClaim"
    public static let route = Route(
        .post, "/v1/claims/{id}/withdrawal", .member, "Take back one's claim, until it is accepted",
        problems: [.forbidden, .wrongState])

    public var id: ID<Claim>

    public init(id: ID<Claim>) {
        self.id = id
    }
}

public struct GetClaim: APIOperation {
    public typealias Output = Claim
    package static let operationName = "GetClaim"
    public static let route = Route(
        .get, "/v1/claims/{id}", .member, "Read a claim, as its claimant, an owner or the staff")

    public var id: ID<Claim>

    public init(id: ID<Claim>) {
        self.id = id
    }
}

public struct ListClaims: PagedOperation {
    public typealias Output = Page<Claim>
    package static let operationName = "ListClaims"
    public static let route = Route(
        .get, "/v1/claims", .member, "List one's own claims, or those that one may answer, newest first",
        problems: [.notFound, .forbidden])

    /// For those made to an organisation that the caller owns.
    public var organisation: ID<Organisation>?
    /// For all those of others that wait for the caller's answer.
    public var toAnswer: Bool?
    public var limit: Int?
    public var cursor: String?

    public init(organisation: ID<Organisation>? = nil, toAnswer: Bool? = nil, limit: Int? = nil, cursor: String? = nil)
    {
        self.organisation = organisation
        self.toAnswer = toAnswer
        self.limit = limit
        self.cursor = cursor
    }
}

extension Message {
    package static let claimMayBePaid = Message(
        "The data was restored from a backup. Make sure that this claim was not paid since.")
}
