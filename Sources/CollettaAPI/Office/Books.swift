/// What is held against what is owed, and what waits for an operator.
public struct Books: Codable, Sendable {
    public var bank: Money
    public var cashBox: Money
    /// A sandbox's top-ups.
    public var playMoney: Money
    public var walletsAndPots: Money
    public var unmatched: Money
    public var refundsOwed: Money
    /// The operator's own money, after fees.
    public var ownMoney: Money
    public var fees: Money
    /// What wallets and pots owe since the bank took money back from them.
    public var debts: Money
    public var bankCheckedAt: Timestamp?
    public var waitingLines: Int
    public var openReports: Int
    public var failingJobs: Int

    public init(
        bank: Money, cashBox: Money, playMoney: Money, walletsAndPots: Money, unmatched: Money, refundsOwed: Money,
        ownMoney: Money, fees: Money, debts: Money, bankCheckedAt: Timestamp? = nil, waitingLines: Int,
        openReports: Int, failingJobs: Int
    ) {
        self.bank = bank
        self.cashBox = cashBox
        self.playMoney = playMoney
        self.walletsAndPots = walletsAndPots
        self.unmatched = unmatched
        self.refundsOwed = refundsOwed
        self.ownMoney = ownMoney
        self.fees = fees
        self.debts = debts
        self.bankCheckedAt = bankCheckedAt
        self.waitingLines = waitingLines
        self.openReports = openReports
        self.failingJobs = failingJobs
    }
}

public struct GetBooks: APIOperation {
    public typealias Output = Books
    public static let route = Route(.get, "/v1/office/books", .staff, "Read the totals of the books")

    public init() {}
}

public struct Verification: Codable, Sendable {
    public var holds: Bool
    public var accounts: Int
    public var entries: Int
    /// What is wrong, with at most 20 examples of each kind.
    public var faults: [String]

    public init(holds: Bool, accounts: Int, entries: Int, faults: [String]) {
        self.holds = holds
        self.accounts = accounts
        self.entries = entries
        self.faults = faults
    }
}

public struct VerifyBooks: APIOperation {
    public typealias Output = Verification
    public static let route = Route(
        .get, "/v1/office/books/verification", .staff, "Recompute every balance and total from the journal",
        traits: [.guarded, .beforeSetUp])

    public init() {}
}
