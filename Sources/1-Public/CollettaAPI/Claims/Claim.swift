/// A member's request to be paid back for what they spent on behalf of an organisation or a campaign.
public struct Claim: Codable, Sendable {
    public enum State: String, Choice {
        case submitted, askedBack, accepted, paid, declined, withdrawn, failed
    }

    /// The id of the expense claim.
    public var id: ID<Claim>
    /// Where it stands. It is `accepted` while its payout is under way, and `failed` if that was stopped or came back.
    public var state: State
    /// A number that rises whenever the claimant sends it again.
    /// - Example: 1
    public var revision: Int
    /// The member who is to be paid back. Absent once their account is deleted.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var claimant: Person?
    /// The organisation that is to pay, from its wallet or its campaign. Absent for a member's campaign.
    /// - Example: {"id": "club", "name": "Example Rowing Club"}
    public var organisation: OrganisationLabel?
    /// The campaign that is to pay. Absent where an organisation's wallet does.
    public var pot: PotLabel?
    /// What the money was spent on.
    /// - Example: "Parking at the regatta"
    public var purpose: String
    /// All that is claimed.
    public var amount: Money
    /// Its expenses and journeys, which add up to the amount. A claim of one sum has none.
    public var lines: [ClaimLine]
    /// The ids of its receipts, at most 20.
    public var receipts: [ID<Receipt>]
    /// For the club's own money: the id of the category of spending, if one was chosen.
    public var category: ID<BookCategory>?
    /// The name of that category.
    public var categoryName: String?
    /// The owner who last answered it. Absent until one has.
    public var answeredBy: Person?
    /// That owner's question or reason, or why an operator rejected its payout.
    public var note: String?
    /// The claimant's answer to the question in `note`.
    public var reply: String?
    /// The id of its payout, once it is accepted.
    public var payout: ID<Payout>?
    /// While its payout is in the two-day wait: when that ends.
    public var waitsUntil: Timestamp?
    /// The bank's booking date of its payout, once it is paid.
    public var paidOn: Day?
    /// Whether it cannot be accepted until its claimant saves a bank account.
    public var needsAccount: Bool
    /// Whether it waits although its claimant is the only owner.
    public var needsOtherOwner: Bool
    /// Whether the caller may accept it, ask back or decline it.
    public var mayAnswer: Bool
    /// Whether the caller may change it and send it again.
    /// - Example: true
    public var mayChange: Bool
    /// When it was first sent.
    public var createdAt: Timestamp
    /// True if it may have been paid in a time that a restore from a backup has lost.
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
    /// What it was, in at most 120 characters.
    /// - Example: "Parking"
    public var text: String
    /// What it cost. For a journey it is worked out, and need not be given.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var amount: Money?
    /// For a journey: its length, from 1 to 20,000.
    public var kilometres: Int?
    /// For a journey: what a kilometre is worth. The organisation's rate unless given, and never more than that.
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

    /// The id of an organisation that the caller is in, or `club`. It is needed unless `pot` is given.
    /// - Example: "club"
    public var organisation: ID<Organisation>?
    /// What the money was spent on, in at most 120 characters. A campaign's page shows this once it is paid.
    /// - Example: "Parking at the regatta"
    public var purpose: String
    /// All that is claimed. With `lines` it may be left out, and must otherwise be their sum.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var amount: Money?
    /// Up to 50 expenses and journeys, in place of one amount.
    public var lines: [ClaimLine]?
    /// The ids of up to 20 receipts that the caller has uploaded, and that nothing else uses.
    public var receipts: [ID<Receipt>]?
    /// The id of a campaign to claim from, whose money may be spent and is not the caller's own.
    public var pot: ID<Pot>?
    /// For the club's own money: the id of a category of spending.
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

    /// The id of the expense claim.
    public var id: ID<Claim>
    /// What the money was spent on, in at most 120 characters. A campaign's page shows this once it is paid.
    /// - Example: "Parking at the regatta"
    public var purpose: String
    /// All that is claimed. With `lines` it may be left out, and must otherwise be their sum.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var amount: Money?
    /// Up to 50 expenses and journeys. They replace the earlier ones, so without them it has none.
    public var lines: [ClaimLine]?
    /// The ids of all its receipts. They stay unless this is given, and one that is left out of it is deleted.
    public var receipts: [ID<Receipt>]?
    /// For the club's own money: the id of a category of spending. Without one, it has none.
    public var category: ID<BookCategory>?
    /// The answer to an owner's question, in at most 500 characters. It stays unless given.
    /// - Example: "It was the spring regatta."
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

    /// The id of the expense claim.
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

    /// The id of the expense claim.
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

    /// The id of an organisation that the caller owns, to list the claims made to it instead.
    public var organisation: ID<Organisation>?
    /// True lists all the claims of others that wait for the caller's answer instead.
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
