/// What happened to one pot's money in a period.
public struct PotPeriod: Codable, Sendable {
    /// The campaign or wish.
    public var pot: PotLabel
    /// What it held before the first day.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var opening: Money
    /// What was given to it.
    /// - Example: {"minor": 50000, "currency": "EUR"}
    public var gifts: Money
    /// What went back to givers, with what a bank or a card's issuer took back.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var refunds: Money
    /// What was paid out, or handed over to a wallet.
    /// - Example: {"minor": 30000, "currency": "EUR"}
    public var spent: Money
    /// What it held at the end of the last day.
    /// - Example: {"minor": 17500, "currency": "EUR"}
    public var closing: Money

    public init(pot: PotLabel, opening: Money, gifts: Money, refunds: Money, spent: Money, closing: Money) {
        self.pot = pot
        self.opening = opening
        self.gifts = gifts
        self.refunds = refunds
        self.spent = spent
        self.closing = closing
    }
}

public struct ListPotPeriods: PagedOperation {
    public typealias Output = Page<PotPeriod>
    package static let operationName = "ListPotPeriods"
    public static let route = Route(
        .get, "/v1/office/books/pots", .staff,
        "Report on each pot that held or moved money in a period. A page may be short although more follow")

    /// The period's first day.
    /// - Example: "2026-01-01"
    public var from: Day
    /// The period's last day, which is part of it.
    /// - Example: "2026-12-31"
    public var through: Day
    public var limit: Int?
    public var cursor: String?

    public init(from: Day, through: Day, limit: Int? = nil, cursor: String? = nil) {
        self.from = from
        self.through = through
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ExportPotPeriods: APIOperation {
    public typealias Output = Download
    package static let operationName = "ExportPotPeriods"
    public static let route = Route(
        .get, "/v1/office/books/pots/export", .staff, "Download the report on all pots as CSV", traits: .guarded)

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

public struct ExportJournal: APIOperation {
    public typealias Output = Download
    package static let operationName = "ExportJournal"
    public static let route = Route(
        .get, "/v1/office/books/journal", .staff,
        "Download the journal, of at most 200,000 entries, with all wallets as one account",
        traits: .guarded)

    public enum Format: String, Choice {
        case hledger, csv
    }

    /// Plain text for hledger, or CSV.
    public var format: Format

    public init(format: Format) {
        self.format = format
    }
}
