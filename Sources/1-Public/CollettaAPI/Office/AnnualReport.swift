/// What came in or went out under one heading.
public struct ReportLine: Codable, Sendable {
    /// The id of a category or of a campaign of the club's, or a fixed word such as `fees`.
    public var category: String
    public var name: String
    public var amount: Money
    public var isCampaign: Bool
    public var budget: Money?
    /// In the same days of the year before.
    public var lastYear: Money?

    public init(
        category: String, name: String, amount: Money, isCampaign: Bool, budget: Money? = nil, lastYear: Money? = nil
    ) {
        self.category = category
        self.name = name
        self.amount = amount
        self.isCampaign = isCampaign
        self.budget = budget
        self.lastYear = lastYear
    }
}

public struct ReportBalance: Codable, Sendable {
    public var name: String
    /// For a bank account.
    public var account: ID<ClubAccount>?
    public var opening: Money
    public var closing: Money

    public init(name: String, account: ID<ClubAccount>? = nil, opening: Money, closing: Money) {
        self.name = name
        self.account = account
        self.opening = opening
        self.closing = closing
    }
}

public struct ReportMonth: Codable, Sendable {
    public var firstDay: Day
    public var income: Money
    public var spending: Money

    public init(firstDay: Day, income: Money, spending: Money) {
        self.firstDay = firstDay
        self.income = income
        self.spending = spending
    }
}

/// One entry behind a figure of the report.
public struct ReportEntry: Codable, Sendable {
    public var day: Day
    /// Above zero where it adds to the club's money.
    public var amount: Money
    /// The name of its heading.
    public var heading: String
    public var text: String?
    public var line: ID<BankLine>?
    public var payout: ID<Payout>?
    /// Whether it undoes an earlier entry.
    public var isReversal: Bool
    public var writtenAt: Timestamp
    public var cardPayment: ID<CardAuthorization>?

    public init(
        day: Day, amount: Money, heading: String, text: String? = nil, line: ID<BankLine>? = nil,
        payout: ID<Payout>? = nil, isReversal: Bool, writtenAt: Timestamp, cardPayment: ID<CardAuthorization>? = nil
    ) {
        self.day = day
        self.amount = amount
        self.heading = heading
        self.text = text
        self.line = line
        self.payout = payout
        self.isReversal = isReversal
        self.writtenAt = writtenAt
        self.cardPayment = cardPayment
    }
}

/// A period as it was when it was closed.
public struct ClosedYear: Codable, Sendable {
    public var from: Day
    public var through: Day
    public var closedOn: Day
    public var closedBy: String?
    public var income: Money
    public var spending: Money

    public init(from: Day, through: Day, closedOn: Day, closedBy: String? = nil, income: Money, spending: Money) {
        self.from = from
        self.through = through
        self.closedOn = closedOn
        self.closedBy = closedBy
        self.income = income
        self.spending = spending
    }
}

/// `totalOpening`, plus the income, less the spending, plus the change in `held`, is `totalClosing`.
public struct AnnualReport: Codable, Sendable {
    public var from: Day
    public var through: Day
    /// In all bank accounts.
    public var opening: Money
    public var closing: Money
    /// With the cash box, providers and card issuers.
    public var totalOpening: Money
    public var totalClosing: Money
    public var accounts: [ReportBalance]
    /// Every amount is above zero. A heading whose refunds outweigh the rest is on the other side.
    public var income: [ReportLine]
    public var spending: [ReportLine]
    /// Headings with no money in this period, but with a budget or with money the year before.
    public var idleIncome: [ReportLine]
    public var idleSpending: [ReportLine]
    public var totalIncome: Money
    public var totalSpending: Money
    /// Wallets, wishes, others' campaigns, refunds owed and bank lines that wait.
    public var held: ReportBalance
    /// How many bank lines up to its last day still wait.
    public var waitingLines: Int
    /// For a period of up to two years.
    public var months: [ReportMonth]
    /// If exactly this period was closed.
    public var closed: ClosedYear?
    /// The first 200 entries in this period that were written after it was closed. The figures include them.
    public var corrections: [ReportEntry]

    public init(
        from: Day, through: Day, opening: Money, closing: Money, totalOpening: Money, totalClosing: Money,
        accounts: [ReportBalance], income: [ReportLine], spending: [ReportLine], idleIncome: [ReportLine],
        idleSpending: [ReportLine], totalIncome: Money, totalSpending: Money, held: ReportBalance, waitingLines: Int,
        months: [ReportMonth], closed: ClosedYear? = nil, corrections: [ReportEntry]
    ) {
        self.from = from
        self.through = through
        self.opening = opening
        self.closing = closing
        self.totalOpening = totalOpening
        self.totalClosing = totalClosing
        self.accounts = accounts
        self.income = income
        self.spending = spending
        self.idleIncome = idleIncome
        self.idleSpending = idleSpending
        self.totalIncome = totalIncome
        self.totalSpending = totalSpending
        self.held = held
        self.waitingLines = waitingLines
        self.months = months
        self.closed = closed
        self.corrections = corrections
    }
}

public struct GetAnnualReport: APIOperation {
    public typealias Output = AnnualReport
    package static let operationName = "GetAnnualReport"
    public static let route = Route(.get, "/v1/office/books/report", .staff, "Report on the club's money in a period")

    public var from: Day
    public var through: Day

    public init(from: Day, through: Day) {
        self.from = from
        self.through = through
    }
}

public struct ExportAnnualReport: APIOperation {
    public typealias Output = Download
    package static let operationName = "ExportAnnualReport"
    public static let route = Route(
        .get, "/v1/office/books/report/file", .staff, "Download the report as PDF or as a workbook",
        problems: [.tooLarge], traits: .guarded)

    public enum Format: String, Choice {
        case pdf, xlsx
    }

    public var from: Day
    public var through: Day
    public var format: Format
    /// For the PDF of a closed year: as it was then, without later corrections.
    public var asClosed: Bool?

    public init(from: Day, through: Day, format: Format, asClosed: Bool? = nil) {
        self.from = from
        self.through = through
        self.format = format
        self.asClosed = asClosed
    }
}

public struct ListReportEntries: PagedOperation {
    public typealias Output = Page<ReportEntry>
    package static let operationName = "ListReportEntries"
    public static let route = Route(
        .get, "/v1/office/books/report/entries", .staff,
        "List the entries behind a figure of the report, the latest day first")

    public var from: Day
    public var through: Day
    /// As the report gives it.
    public var category: String
    /// For a campaign: only its income, or only its spending.
    public var kind: BookCategory.Kind?
    public var limit: Int?
    public var cursor: String?

    public init(
        from: Day, through: Day, category: String, kind: BookCategory.Kind? = nil, limit: Int? = nil,
        cursor: String? = nil
    ) {
        self.from = from
        self.through = through
        self.category = category
        self.kind = kind
        self.limit = limit
        self.cursor = cursor
    }
}

public struct CloseYear: APIOperation {
    public typealias Output = ClosedYear
    package static let operationName = "CloseYear"
    public static let route = Route(
        .post, "/v1/office/books/closed-years", .operator, "Close a year. Any later change of it is a correction",
        problems: [.wrongState])

    public var from: Day
    public var through: Day

    public init(from: Day, through: Day) {
        self.from = from
        self.through = through
    }
}

public struct ListClosedYears: APIOperation {
    public typealias Output = Page<ClosedYear>
    package static let operationName = "ListClosedYears"
    public static let route = Route(
        .get, "/v1/office/books/closed-years", .staff, "List the closed years, the latest first")

    public init() {}
}

extension AnnualReport {
    /// With what its campaigns hold.
    package var clubsOpening: Money {
        Money(minor: totalOpening.minor - held.opening.minor, currency: opening.currency)
    }
    package var clubsClosing: Money {
        Money(minor: totalClosing.minor - held.closing.minor, currency: opening.currency)
    }
}
