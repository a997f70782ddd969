/// What happened to one pot's money in a period.
public struct PotPeriod: Codable, Sendable {
    public var pot: PotLabel
    public var opening: Money
    public var gifts: Money
    /// With what was taken back by a bank or a card's issuer.
    public var refunds: Money
    /// Paid out, or handed over to a wallet.
    public var spent: Money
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

    public var from: Day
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

    public var from: Day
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

    public var format: Format

    public init(format: Format) {
        self.format = format
    }
}
