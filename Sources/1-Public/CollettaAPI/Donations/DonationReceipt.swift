/// A numbered receipt for one donation, or for a giver's year. Its PDF never changes.
public struct DonationReceipt: Codable, Sendable {
    public enum State: String, Choice {
        case valid, replaced, void
    }

    /// The id of the donation receipt.
    public var id: ID<DonationReceipt>
    /// Its printed number, which runs within the year of its donations.
    /// - Example: "2026-0012"
    public var number: String
    /// It is `replaced` once a later receipt stands for it, and `void` if nothing is left of its donations.
    public var state: State
    /// The giver, as a person in the register. Absent for an anonymous giver's, which only they can read.
    /// - Example: {"id": "03a5k2vq80w7m9x4c1hjdzr6te", "name": "Robin Example"}
    public var person: ContactLabel?
    /// The sum of the donations on it.
    public var total: Money
    /// The day on which it was made.
    public var issuedOn: Day
    /// Whether its link was mailed to the giver.
    /// - Example: true
    public var isMailed: Bool
    /// Whether its PDF can be downloaded. False for a moment, while that is being made.
    /// - Example: true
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
    /// The id of the donation.
    public var id: ID<Donation>
    /// The day on which the money moved.
    public var day: Day
    /// What was given. Below zero for money that went back.
    public var amount: Money
    /// What it was given for, such as a campaign's title or a category's name.
    /// - Example: "A new boat"
    public var purpose: String
    /// The id of the donation receipt that it is on. Absent if it is on none.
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
    /// The calendar year of the donations.
    /// - Example: 2026
    public var year: Int
    /// How many donations are on no receipt yet.
    /// - Example: 4
    public var open: Int
    /// What those donations add up to.
    /// - Example: {"minor": 18000, "currency": "EUR"}
    public var openTotal: Money
    /// How many of the open donations have no known giver, and so can get no receipt.
    /// - Example: 1
    public var nameless: Int
    /// How many valid receipts the year has.
    /// - Example: 32
    public var issued: Int
    /// How many valid receipts were not mailed, and are to be printed.
    /// - Example: 5
    public var unmailed: Int
    /// While receipts are being made: how many givers are done.
    public var done: Int?
    /// While receipts are being made: how many givers there are.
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
    /// The club's legal details, such as its registration and tax numbers. Absent if none are set.
    /// - Example: "Registered association no. 0000"
    public var legalDetails: String?
    /// The club's own wording. Absent if none is set.
    /// - Example: "Nothing was given in return for these donations."
    public var text: String?
    /// Who signs for the club. Absent if nobody is set.
    /// - Example: "Alex Example, treasurer"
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

    /// The calendar year of the donations.
    /// - Example: 2026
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

    /// The calendar year of the donations.
    /// - Example: 2026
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

    /// The calendar year of the donations.
    /// - Example: 2026
    public var year: Int
    /// Which part to download: 1 unless given. Each part has up to 500 receipts.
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

    /// The id of the person in the register.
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

    /// The id of the person in the register.
    public var id: ID<Contact>
    /// The id of one of their donations that is on no receipt yet.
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

    /// The id of the donation receipt.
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

    /// Only receipts for donations of this calendar year.
    /// - Example: 2026
    public var year: Int?
    /// Only receipts of the person in the register who has this id, without those for anonymous gifts.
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

    /// The id of the donation receipt.
    public var id: ID<DonationReceipt>
    /// The key from the mailed link. It stands in for the giver's sign-in.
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

/// It replaces all three texts, so one that is left out is cleared.
public struct SetReceiptWording: APIOperation {
    public typealias Output = ReceiptWording
    package static let operationName = "SetReceiptWording"
    public static let route = Route(
        .put, "/v1/office/receipt-wording", .operator, "Change what is printed on new donation receipts")

    /// The club's legal details, such as its registration and tax numbers, in at most 1,000 characters.
    /// - Example: "Registered association no. 0000"
    public var legalDetails: String?
    /// The club's own wording, in at most 4,000 characters.
    /// - Example: "Nothing was given in return for these donations."
    public var text: String?
    /// Who signs for the club, in at most 200 characters.
    /// - Example: "Alex Example, treasurer"
    public var signer: String?

    public init(legalDetails: String? = nil, text: String? = nil, signer: String? = nil) {
        self.legalDetails = legalDetails
        self.text = text
        self.signer = signer
    }
}

/// Whether gifts to one pot count as donations to the club.
public struct DonationMark: Codable, Sendable {
    /// The campaign or wish.
    public var pot: PotLabel
    /// Whether its givers get donation receipts.
    /// - Example: true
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// Whether its givers get donation receipts. Only a pot that is public or open by link can be marked.
    /// - Example: true
    public var isDonation: Bool

    public init(id: ID<Pot>, isDonation: Bool) {
        self.id = id
        self.isDonation = isDonation
    }
}
