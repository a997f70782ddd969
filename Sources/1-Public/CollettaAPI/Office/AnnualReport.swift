/// What came in or went out under one heading.
public struct ReportLine: Codable, Sendable {
    /// The id of a category or of a campaign of the club's, or a fixed word such as `fees`.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var category: String
    /// The heading in words.
    /// - Example: "Regatta"
    public var name: String
    /// Its net amount in the period.
    /// - Example: {"minor": 90000, "currency": "EUR"}
    public var amount: Money
    /// Whether it is one of the club's campaigns.
    public var isCampaign: Bool
    /// The category's budget for the year in which the period starts. Absent without one, or for a period of over a
    /// year.
    /// - Example: {"minor": 100000, "currency": "EUR"}
    public var budget: Money?
    /// Its amount in the same days of the year before. Absent if it had none, or for a period of over a year.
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

/// What one place held at both ends of a period.
public struct ReportBalance: Codable, Sendable {
    /// The name of the account, or of another place such as the cash box.
    /// - Example: "Current account"
    public var name: String
    /// For a bank account: its id.
    public var account: ID<ClubAccount>?
    /// What it held before the first day.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var opening: Money
    /// What it held at the end of the last day.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var closing: Money

    public init(name: String, account: ID<ClubAccount>? = nil, opening: Money, closing: Money) {
        self.name = name
        self.account = account
        self.opening = opening
        self.closing = closing
    }
}

/// The club's income and spending in one calendar month of a period.
public struct ReportMonth: Codable, Sendable {
    /// The first of that month, even if the period starts later.
    /// - Example: "2026-01-01"
    public var firstDay: Day
    /// What came in, less its refunds.
    /// - Example: {"minor": 90000, "currency": "EUR"}
    public var income: Money
    /// What went out, less its refunds.
    /// - Example: {"minor": 90000, "currency": "EUR"}
    public var spending: Money

    public init(firstDay: Day, income: Money, spending: Money) {
        self.firstDay = firstDay
        self.income = income
        self.spending = spending
    }
}

/// One entry behind a figure of the report.
public struct ReportEntry: Codable, Sendable {
    /// The day on which the money moved.
    /// - Example: "2026-06-14"
    public var day: Day
    /// What it moved. Above zero where it adds to the club's money.
    public var amount: Money
    /// The name of its heading.
    /// - Example: "Regatta"
    public var heading: String
    /// What it was, in words, such as a payout's payee and purpose.
    /// - Example: "Robin Example: Entry fee"
    public var text: String?
    /// The id of the bank line behind it, if there is one.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var line: ID<BankLine>?
    /// The id of the payout behind it, if there is one.
    public var payout: ID<Payout>?
    /// Whether it undoes an earlier entry.
    public var isReversal: Bool
    /// When it was entered in the books, which may be long after its day.
    public var writtenAt: Timestamp
    /// The id of the card payment behind it, if there is one.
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
    /// The period's first day.
    /// - Example: "2026-01-01"
    public var from: Day
    /// The period's last day, which is part of it.
    /// - Example: "2026-12-31"
    public var through: Day
    /// The day on which it was closed.
    public var closedOn: Day
    /// The name of the operator who closed it. Absent once their account is deleted.
    /// - Example: "Alex Example"
    public var closedBy: String?
    /// Its total income, without later corrections.
    /// - Example: {"minor": 940000, "currency": "EUR"}
    public var income: Money
    /// Its total spending, without later corrections.
    /// - Example: {"minor": 875000, "currency": "EUR"}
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

/// The club's money in a period. `totalOpening`, plus the income, less the spending, plus the change in `held`, is
/// `totalClosing`.
public struct AnnualReport: Codable, Sendable {
    /// The period's first day.
    /// - Example: "2026-01-01"
    public var from: Day
    /// The period's last day, which is part of it.
    /// - Example: "2026-12-31"
    public var through: Day
    /// What all bank accounts held before the first day.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var opening: Money
    /// What all bank accounts held at the end of the last day.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var closing: Money
    /// `opening`, with the cash box, providers, card issuers and money between the club's accounts.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var totalOpening: Money
    /// `closing`, with the cash box, providers, card issuers and money between the club's accounts.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var totalClosing: Money
    /// Each bank account, and then each other place that held money at either end.
    public var accounts: [ReportBalance]
    /// The headings of income. Every amount is above zero: a heading whose refunds outweigh the rest is on the other
    /// side.
    public var income: [ReportLine]
    /// The headings of spending. Every amount is above zero, as for income.
    public var spending: [ReportLine]
    /// Headings of income with no money in this period, but with a budget or with money the year before.
    /// - Example: []
    public var idleIncome: [ReportLine]
    /// Headings of spending with no money in this period, but with a budget or with money the year before.
    /// - Example: []
    public var idleSpending: [ReportLine]
    /// The sum of `income`.
    /// - Example: {"minor": 90000, "currency": "EUR"}
    public var totalIncome: Money
    /// The sum of `spending`.
    /// - Example: {"minor": 90000, "currency": "EUR"}
    public var totalSpending: Money
    /// What is held for others: wallets, wishes, others' campaigns, refunds owed and bank lines that wait.
    /// - Example: {"name":"Held","opening":{"minor":0,"currency":"EUR"},"closing":{"minor":0,"currency":"EUR"}}
    public var held: ReportBalance
    /// How many bank lines up to its last day still wait.
    /// - Example: 0
    public var waitingLines: Int
    /// The income and spending of each month. Empty for a period of over two years.
    public var months: [ReportMonth]
    /// How it stood when it was closed. Absent unless exactly this period was closed.
    public var closed: ClosedYear?
    /// The first 200 entries in this period that were written after it was closed. The figures include them.
    /// - Example: []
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

    /// The period's first day.
    /// - Example: "2026-01-01"
    public var from: Day
    /// The period's last day, which is part of it.
    /// - Example: "2026-12-31"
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

    /// The period's first day.
    /// - Example: "2026-01-01"
    public var from: Day
    /// The period's last day, which is part of it.
    /// - Example: "2026-12-31"
    public var through: Day
    /// A PDF, or an Excel workbook.
    public var format: Format
    /// True gives a closed year as it was then, without later corrections. The period must be exactly that year's.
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

    /// The period's first day.
    /// - Example: "2026-01-01"
    public var from: Day
    /// The period's last day, which is part of it.
    /// - Example: "2026-12-31"
    public var through: Day
    /// The heading, as the `category` of a line of the report gives it.
    /// - Example: "fees"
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

    /// The period's first day. All earlier bank lines must be in closed years.
    /// - Example: "2026-01-01"
    public var from: Day
    /// The period's last day. It must be over.
    /// - Example: "2026-12-31"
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
