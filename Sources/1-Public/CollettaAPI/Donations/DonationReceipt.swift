/// A numbered receipt for one donation, or for a giver's year. Its PDF never changes.
public struct DonationReceipt: Codable, Sendable {
    public enum State: String, Choice {
        case valid, replaced, void
    }

    public var id: ID<DonationReceipt>
    /// Such as `2027-0012`.
    public var number: String
    public var state: State
    /// Absent for an anonymous giver's, which only they can read.
    public var person: ContactLabel?
    public var total: Money
    public var issuedOn: Day
    public var isMailed: Bool
    /// False for a moment, while its PDF is being made.
    public var isReady: Bool

    public init(
        id: ID<DonationReceipt>, number: String, state: State, person: ContactLabel? = nil, total: Money, issuedOn: Day,
        isMailed: Bool, isReady: Bool
    ) {
        self.id = id
        self.number = number
        self.state = state
        self.person = person
        self.total = total
        self.issuedOn = issuedOn
        self.isMailed = isMailed
        self.isReady = isReady
    }
}

/// One gift or bank line that counts as a donation.
public struct Donation: Codable, Sendable {
    public var id: ID<Donation>
    public var day: Day
    /// Below zero for money that went back.
    public var amount: Money
    public var purpose: String
    public var receipt: ID<DonationReceipt>?

    public init(id: ID<Donation>, day: Day, amount: Money, purpose: String, receipt: ID<DonationReceipt>? = nil) {
        self.id = id
        self.day = day
        self.amount = amount
        self.purpose = purpose
        self.receipt = receipt
    }
}

/// How far a year's receipts are.
public struct ReceiptYear: Codable, Sendable {
    public var year: Int
    /// The donations that are on no receipt yet.
    public var open: Int
    public var openTotal: Money
    /// How many of those have no known giver, and so can get no receipt.
    public var nameless: Int
    public var issued: Int
    /// How many valid receipts were not mailed, and are to be printed.
    public var unmailed: Int
    /// While they are being made: how many are done, of how many.
    public var done: Int?
    public var total: Int?

    public init(
        year: Int, open: Int, openTotal: Money, nameless: Int, issued: Int, unmailed: Int, done: Int? = nil,
        total: Int? = nil
    ) {
        self.year = year
        self.open = open
        self.openTotal = openTotal
        self.nameless = nameless
        self.issued = issued
        self.unmailed = unmailed
        self.done = done
        self.total = total
    }
}

/// What the club prints on its receipts.
public struct ReceiptWording: Codable, Sendable {
    /// Such as its registration and tax numbers.
    public var legalDetails: String?
    public var text: String?
    public var signer: String?

    public init(legalDetails: String? = nil, text: String? = nil, signer: String? = nil) {
        self.legalDetails = legalDetails
        self.text = text
        self.signer = signer
    }
}

public struct GetReceiptYear: APIOperation {
    public typealias Output = ReceiptYear
    package static let operationName = "GetReceiptYear"
    public static let route = Route(
        .get, "/v1/office/receipt-years/{year}", .staff, "Read how far a year's donation receipts are")

    public var year: Int

    public init(year: Int) {
        self.year = year
    }
}

public struct IssueYearlyReceipts: APIOperation {
    public typealias Output = ReceiptYear
    package static let operationName = "IssueYearlyReceipts"
    public static let route = Route(
        .post, "/v1/office/receipt-years/{year}/issue", .operator,
        "Make a receipt for each giver of a year, and mail it. It goes on in the background", problems: [.wrongState])

    public var year: Int

    public init(year: Int) {
        self.year = year
    }
}

public struct GetReceiptLetters: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetReceiptLetters"
    public static let route = Route(
        .get, "/v1/office/receipt-years/{year}/letters", .staff,
        "Download the receipts that were not mailed, as one PDF", traits: .guarded)

    public var year: Int
    /// Counted from 1. Each part has up to 500 receipts.
    public var part: Int?

    public init(year: Int, part: Int? = nil) {
        self.year = year
        self.part = part
    }
}

public struct ListDonations: APIOperation {
    public typealias Output = Page<Donation>
    package static let operationName = "ListDonations"
    public static let route = Route(
        .get, "/v1/office/people/{id}/donations", .staff, "List a person's latest 1,000 donations")

    public var id: ID<Contact>

    public init(id: ID<Contact>) {
        self.id = id
    }
}

public struct IssueReceipt: APIOperation {
    public typealias Output = DonationReceipt
    package static let operationName = "IssueReceipt"
    public static let route = Route(
        .post, "/v1/office/people/{id}/receipts", .operator, "Make a receipt for one donation, and mail it",
        problems: [.wrongState])

    public var id: ID<Contact>
    public var donation: ID<Donation>

    public init(id: ID<Contact>, donation: ID<Donation>) {
        self.id = id
        self.donation = donation
    }
}

public struct ReissueReceipt: APIOperation {
    public typealias Output = DonationReceipt
    package static let operationName = "ReissueReceipt"
    public static let route = Route(
        .post, "/v1/office/donation-receipts/{id}/replacement", .operator,
        "Replace a receipt by one with today's name, address and wording", problems: [.wrongState])

    public var id: ID<DonationReceipt>

    public init(id: ID<DonationReceipt>) {
        self.id = id
    }
}

public struct ListDonationReceipts: PagedOperation {
    public typealias Output = Page<DonationReceipt>
    package static let operationName = "ListDonationReceipts"
    public static let route = Route(
        .get, "/v1/office/donation-receipts", .staff, "List donation receipts, newest first")

    public var year: Int?
    public var person: ID<Contact>?
    public var limit: Int?
    public var cursor: String?

    public init(year: Int? = nil, person: ID<Contact>? = nil, limit: Int? = nil, cursor: String? = nil) {
        self.year = year
        self.person = person
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ListMyDonationReceipts: PagedOperation {
    public typealias Output = Page<DonationReceipt>
    package static let operationName = "ListMyDonationReceipts"
    public static let route = Route(
        .get, "/v1/me/donation-receipts", .member, "List one's own donation receipts, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct GetDonationReceiptFile: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetDonationReceiptFile"
    public static let route = Route(
        .get, "/v1/donation-receipts/{id}", .anyone, "Download a donation receipt, as its giver or the staff",
        problems: [.wrongState])

    public var id: ID<DonationReceipt>
    /// From the mailed link.
    public var key: String?

    public init(id: ID<DonationReceipt>, key: String? = nil) {
        self.id = id
        self.key = key
    }
}

public struct GetReceiptWording: APIOperation {
    public typealias Output = ReceiptWording
    package static let operationName = "GetReceiptWording"
    public static let route = Route(
        .get, "/v1/office/receipt-wording", .staff, "Read what is printed on donation receipts")

    public init() {}
}

public struct SetReceiptWording: APIOperation {
    public typealias Output = ReceiptWording
    package static let operationName = "SetReceiptWording"
    public static let route = Route(
        .put, "/v1/office/receipt-wording", .operator, "Change what is printed on new donation receipts")

    public var legalDetails: String?
    public var text: String?
    public var signer: String?

    public init(legalDetails: String? = nil, text: String? = nil, signer: String? = nil) {
        self.legalDetails = legalDetails
        self.text = text
        self.signer = signer
    }
}

public struct DonationMark: Codable, Sendable {
    public var pot: PotLabel
    public var isDonation: Bool

    public init(pot: PotLabel, isDonation: Bool) {
        self.pot = pot
        self.isDonation = isDonation
    }
}

public struct ListDonationMarks: PagedOperation {
    public typealias Output = Page<DonationMark>
    package static let operationName = "ListDonationMarks"
    public static let route = Route(
        .get, "/v1/office/donation-pots", .staff,
        "List the club's campaigns, and any other whose gifts are marked as donations")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct MarkDonations: APIOperation {
    public typealias Output = DonationMark
    package static let operationName = "MarkDonations"
    public static let route = Route(
        .put, "/v1/office/donation-pots/{id}", .operator,
        "Say whether gifts to a campaign or wish are donations to the club")

    public var id: ID<Pot>
    public var isDonation: Bool

    public init(id: ID<Pot>, isDonation: Bool) {
        self.id = id
        self.isDonation = isDonation
    }
}
