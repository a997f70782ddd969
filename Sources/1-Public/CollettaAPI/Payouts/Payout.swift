/// Money on its way to a bank account. It is held from the request until a statement shows that it left.
public struct Payout: Codable, Sendable {
    public enum State: String, Choice {
        case requested
        /// In a batch for the bank. Only an operator can stop it now.
        case batched
        case paid
        case cancelled, rejected
        /// It left, and all of it came back.
        case returned
    }

    public var id: ID<Payout>
    public var state: State
    public var amount: Money
    /// What has come back after it was paid.
    public var returned: Money
    public var iban: String
    public var name: String
    public var isToSupplier: Bool
    public var purpose: String
    public var invoiceReference: String?
    public var receipt: ID<Receipt>?
    /// Quoted to the bank, it lets the statement settle the payout.
    public var reference: String
    /// Absent for a refund.
    public var requester: Person?
    /// The campaign that pays. Without one, the requester's wallet does.
    public var pot: PotLabel?
    /// The owed refund that it pays.
    public var refund: ID<Refund>?
    public var batch: ID<PayoutBatch>?
    /// Why an operator rejected it.
    public var note: String?
    public var createdAt: Timestamp
    /// A request that no batch takes for now: the list of the next batch says why.
    public var isWithheld: Bool
    /// Whose money it is.
    public var organisation: OrganisationLabel?
    /// The bank's day.
    public var paidOn: Day?
    /// For an open one that was rejected or cancelled when the bank may have had it.
    /// Its money stays held until a statement shows no such payment.
    public var stoppedOn: Day?
    /// For a request that an operator sends themselves. No batch takes it, and its member cannot cancel it.
    public var byHandOn: Day?
    /// While a request waits because it goes to a new account, and no second factor of two days' age approved it.
    public var waitsUntil: Timestamp?
    /// The other owners who agreed to it.
    public var signers: [Person]?
    /// For staff: the operator who made its batch.
    public var batchMaker: Person?
    /// For staff: the bank line that settled it.
    public var line: ID<BankLine>?
    /// For staff: the name of the category of the club's payout.
    public var category: String?
    /// The expense claim that it pays.
    public var claim: ID<Claim>?

    public init(
        id: ID<Payout>, state: State, amount: Money, returned: Money, iban: String, name: String,
        isToSupplier: Bool = false, purpose: String, invoiceReference: String? = nil, receipt: ID<Receipt>? = nil,
        reference: String, requester: Person? = nil, pot: PotLabel? = nil, refund: ID<Refund>? = nil,
        batch: ID<PayoutBatch>? = nil, note: String? = nil, createdAt: Timestamp, isWithheld: Bool = false,
        organisation: OrganisationLabel? = nil, paidOn: Day? = nil, stoppedOn: Day? = nil, byHandOn: Day? = nil,
        waitsUntil: Timestamp? = nil, signers: [Person]? = nil, batchMaker: Person? = nil, line: ID<BankLine>? = nil,
        category: String? = nil, claim: ID<Claim>? = nil
    ) {
        self.id = id
        self.state = state
        self.amount = amount
        self.returned = returned
        self.iban = iban
        self.name = name
        self.isToSupplier = isToSupplier
        self.purpose = purpose
        self.invoiceReference = invoiceReference
        self.receipt = receipt
        self.reference = reference
        self.requester = requester
        self.pot = pot
        self.refund = refund
        self.batch = batch
        self.note = note
        self.createdAt = createdAt
        self.isWithheld = isWithheld
        self.organisation = organisation
        self.paidOn = paidOn
        self.stoppedOn = stoppedOn
        self.byHandOn = byHandOn
        self.waitsUntil = waitsUntil
        self.signers = signers
        self.batchMaker = batchMaker
        self.line = line
        self.category = category
        self.claim = claim
    }
}

public struct Supplier: Codable, Sendable {
    public var name: String
    /// An IBAN or a Czech account number.
    public var account: String
    /// Whether the campaign's page may name it, as it may a business.
    public var isPublic: Bool?
    /// Needed for an account outside the EEA.
    public var address: PostalAddress?

    public init(name: String, account: String, isPublic: Bool? = nil, address: PostalAddress? = nil) {
        self.name = name
        self.account = account
        self.isPublic = isPublic
        self.address = address
    }
}

public struct RequestPayout: APIOperation {
    public typealias Output = Payout
    package static let operationName = "RequestPayout"
    public static let route = Route(
        .post, "/v1/payouts", .member, "Ask for a payout from one's wallet or campaign",
        problems: [.insufficientFunds, .wrongState, .notFound, .forbidden])

    public var amount: Money
    /// A campaign's page shows this.
    public var purpose: String
    /// One's wallet pays unless a campaign is named.
    public var pot: ID<Pot>?
    /// It goes to one's saved bank account unless a supplier is named.
    public var supplier: Supplier?
    public var invoiceReference: String?
    public var receipt: ID<Receipt>?
    /// To pay from the wallet of an organisation that the caller owns. Its campaign need not name it.
    public var organisation: ID<Organisation>?
    /// For the club's money: what it is spent on.
    public var category: ID<BookCategory>?

    public init(
        amount: Money, purpose: String, pot: ID<Pot>? = nil, supplier: Supplier? = nil, invoiceReference: String? = nil,
        receipt: ID<Receipt>? = nil, organisation: ID<Organisation>? = nil, category: ID<BookCategory>? = nil
    ) {
        self.amount = amount
        self.purpose = purpose
        self.pot = pot
        self.supplier = supplier
        self.invoiceReference = invoiceReference
        self.receipt = receipt
        self.organisation = organisation
        self.category = category
    }
}

public struct GetPayout: APIOperation {
    public typealias Output = Payout
    package static let operationName = "GetPayout"
    public static let route = Route(.get, "/v1/payouts/{id}", .member, "Read a payout, as its requester or the staff")

    public var id: ID<Payout>

    public init(id: ID<Payout>) {
        self.id = id
    }
}

public struct ListMyPayouts: PagedOperation {
    public typealias Output = Page<Payout>
    package static let operationName = "ListMyPayouts"
    public static let route = Route(.get, "/v1/payouts", .member, "List the payouts that one asked for, newest first")

    public var limit: Int?
    public var cursor: String?
    /// For all those of an organisation that the caller owns.
    public var organisation: ID<Organisation>?

    public init(limit: Int? = nil, cursor: String? = nil, organisation: ID<Organisation>? = nil) {
        self.limit = limit
        self.cursor = cursor
        self.organisation = organisation
    }
}

public struct CancelPayout: APIOperation {
    public typealias Output = Payout
    package static let operationName = "CancelPayout"
    public static let route = Route(
        .post, "/v1/payouts/{id}/cancellation", .member, "Take back one's request, until it is in a batch",
        problems: [.wrongState])

    public var id: ID<Payout>

    public init(id: ID<Payout>) {
        self.id = id
    }
}

public struct ListSuppliers: APIOperation {
    public typealias Output = Page<Supplier>
    package static let operationName = "ListSuppliers"
    public static let route = Route(.get, "/v1/suppliers", .member, "List the last 100 suppliers that one has paid")

    /// For those of an organisation that the caller owns.
    public var organisation: ID<Organisation>?

    public init(organisation: ID<Organisation>? = nil) {
        self.organisation = organisation
    }
}
