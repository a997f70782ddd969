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

    /// The id of the payout.
    public var id: ID<Payout>
    /// Where it stands. It is `cancelled` if its requester stopped it, and `rejected` if an operator did.
    public var state: State
    /// What is sent.
    public var amount: Money
    /// What has come back after it was paid.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var returned: Money
    /// The account that it goes to.
    /// - Example: "DE02120300000000202051"
    public var iban: String
    /// The name of that account's holder.
    /// - Example: "Example Supplier"
    public var name: String
    /// Whether its request named a supplier, instead of going to a saved account.
    /// - Example: true
    public var isToSupplier: Bool
    /// What it is for. A campaign's page shows this once it is paid.
    /// - Example: "Paint for the boat"
    public var purpose: String
    /// The invoice's number or reference, which is passed on to the payee, if one was given.
    public var invoiceReference: String?
    /// The id of its receipt, if it has one.
    public var receipt: ID<Receipt>?
    /// Its own reference. Quoted to the bank, it lets the statement settle the payout.
    /// - Example: "RF032026000121"
    public var reference: String
    /// The member who asked for it. Absent for a refund.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "username": "alex", "name": "Alex Example"}
    public var requester: Person?
    /// The campaign that pays. Without one, the wallet of its organisation or its requester does.
    public var pot: PotLabel?
    /// The id of the owed refund that it pays, if it pays one.
    public var refund: ID<Refund>?
    /// The id of its batch, once it is in one.
    public var batch: ID<PayoutBatch>?
    /// Why an operator rejected it.
    public var note: String?
    /// When it was asked for.
    public var createdAt: Timestamp
    /// Whether it is a request that no batch takes for now. The staff's list of the next batch says why.
    public var isWithheld: Bool
    /// The organisation whose money it is. Absent for a member's own.
    public var organisation: OrganisationLabel?
    /// The bank's booking date, once it is paid.
    public var paidOn: Day?
    /// The day on which it was rejected or cancelled, if the bank may have had it by then. Its money stays held until a
    /// statement shows no such payment.
    public var stoppedOn: Day?
    /// The day on which an operator chose to send it themselves. No batch takes it then, and its member cannot cancel
    /// it.
    public var byHandOn: Day?
    /// The end of its two-day wait, while that lasts. A request waits if it goes to a new account, and no device or
    /// grid card of two days' age approved it.
    public var waitsUntil: Timestamp?
    /// The other owners who agreed to it under a joint rule, if any did.
    public var signers: [Person]?
    /// For staff: the operator who made its batch. Absent in lists.
    public var batchMaker: Person?
    /// For staff: the id of the bank line that settled it. Absent in lists.
    public var line: ID<BankLine>?
    /// For staff: the name of the category of a payout of the club's. Absent in lists.
    public var category: String?
    /// The id of the expense claim that it pays, if it pays one.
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

/// A payee other than one's own saved account.
public struct Supplier: Codable, Sendable {
    /// The account holder's name, in at most 70 characters.
    /// - Example: "Example Supplier"
    public var name: String
    /// An IBAN or a Czech account number. Euros go only to countries of SEPA.
    /// - Example: "DE02120300000000202051"
    public var account: String
    /// True lets the campaign's page name it, as it may a business.
    public var isPublic: Bool?
    /// The holder's address. It is needed for a payment to or from a country outside the EEA.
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

    /// What to send. It is held from now until the payout is paid or stopped.
    public var amount: Money
    /// What it is for, in at most 120 characters. The payee's bank is told, and a campaign's page shows it.
    /// - Example: "Paint for the boat"
    public var purpose: String
    /// The id of the caller's campaign that pays. Without one, a wallet does.
    public var pot: ID<Pot>?
    /// Whom to pay. Without one, it goes to the saved bank account of the caller, or of the organisation that pays.
    /// - Example: {"name": "Example Supplier", "account": "DE02120300000000202051"}
    public var supplier: Supplier?
    /// The invoice's number or reference, to pass on to the payee, in at most 35 characters.
    public var invoiceReference: String?
    /// The id of a receipt that the caller has uploaded.
    public var receipt: ID<Receipt>?
    /// The id of an organisation that the caller owns, to pay from its wallet. Its campaign need not name it.
    public var organisation: ID<Organisation>?
    /// For the club's own money: the id of the category that it is spent on.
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

    /// The id of the payout.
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
    /// The id of an organisation that the caller owns, to list all its payouts instead.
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

    /// The id of the payout.
    public var id: ID<Payout>

    public init(id: ID<Payout>) {
        self.id = id
    }
}

/// A supplier counts from the request on, unless that payout was stopped or came back.
public struct ListSuppliers: APIOperation {
    public typealias Output = Page<Supplier>
    package static let operationName = "ListSuppliers"
    public static let route = Route(.get, "/v1/suppliers", .member, "List the last 100 suppliers of one's payouts")

    /// The id of an organisation that the caller owns, to list its suppliers instead.
    public var organisation: ID<Organisation>?

    public init(organisation: ID<Organisation>? = nil) {
        self.organisation = organisation
    }
}
