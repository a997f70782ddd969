/// What is held against what is owed, and what waits for an operator.
public struct Books: Codable, Sendable {
    /// In all bank accounts.
    public var bank: Money
    public var cashBox: Money
    /// A sandbox's top-ups.
    public var playMoney: Money
    public var walletsAndPots: Money
    public var unmatched: Money
    public var refundsOwed: Money
    /// The operator's own money, after fees, losses and gains.
    public var ownMoney: Money
    public var fees: Money
    /// What wallets and pots owe since the bank took money back from them.
    public var debts: Money
    public var bankCheckedAt: Timestamp?
    public var waitingLines: Int
    public var openReports: Int
    public var failingJobs: Int
    /// At Stripe, and not yet paid out to the bank.
    public var stripe: Money
    /// At the value that it was booked with.
    public var bitcoin: Money
    public var satoshis: Int
    /// What was taken back from the operator and could not be passed on.
    public var losses: Money
    /// From selling bitcoin; below zero for a loss.
    public var gains: Money
    /// Requested payouts, and refunds owed to known accounts, that are in no batch yet.
    public var payoutsWaiting: Money
    /// In batches, but on no statement yet.
    public var payoutsUnderWay: Money
    /// Batches that Fio refused, or whose fate is unknown.
    public var stuckBatches: Int
    public var failingProviders: Int
    /// What the card issuers hold. Below zero, they have paid more than they were sent.
    public var issuers: Money
    public var requestedCards: Int
    /// Statements that wait for an answer.
    public var waitingStatements: Int?
    /// Pots whose verdict waits for the bank.
    public var waitingVerdicts: Int?
    /// Waiting lines that seem to pay something twice.
    public var linesPaidTwice: Int?
    /// Requests and refunds that no batch takes for now.
    public var withheldPayouts: Int?
    /// Present while something is still open after a restore.
    public var restore: Restore?
    /// What the bank had at its latest balance of an account, less what the books have then. Absent if they agree.
    public var bankDifference: Money?
    /// Sent from one of the club's accounts, and not yet seen on the other.
    public var inTransit: Money?

    public init(
        bank: Money, cashBox: Money, playMoney: Money, walletsAndPots: Money, unmatched: Money, refundsOwed: Money,
        ownMoney: Money, fees: Money, debts: Money, bankCheckedAt: Timestamp? = nil, waitingLines: Int,
        openReports: Int, failingJobs: Int, stripe: Money, bitcoin: Money, satoshis: Int, losses: Money, gains: Money,
        payoutsWaiting: Money, payoutsUnderWay: Money, stuckBatches: Int, failingProviders: Int, issuers: Money,
        requestedCards: Int, waitingStatements: Int? = nil, waitingVerdicts: Int? = nil, linesPaidTwice: Int? = nil,
        withheldPayouts: Int? = nil, restore: Restore? = nil, bankDifference: Money? = nil, inTransit: Money? = nil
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
        self.stripe = stripe
        self.bitcoin = bitcoin
        self.satoshis = satoshis
        self.losses = losses
        self.gains = gains
        self.payoutsWaiting = payoutsWaiting
        self.payoutsUnderWay = payoutsUnderWay
        self.stuckBatches = stuckBatches
        self.failingProviders = failingProviders
        self.issuers = issuers
        self.requestedCards = requestedCards
        self.waitingStatements = waitingStatements
        self.waitingVerdicts = waitingVerdicts
        self.linesPaidTwice = linesPaidTwice
        self.withheldPayouts = withheldPayouts
        self.restore = restore
        self.bankDifference = bankDifference
        self.inTransit = inTransit
    }
}

public struct GetBooks: APIOperation {
    public typealias Output = Books
    package static let operationName = "GetBooks"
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
    package static let operationName = "VerifyBooks"
    public static let route = Route(
        .get, "/v1/office/books/verification", .staff, "Recompute every balance and total from the journal",
        traits: [.guarded, .beforeSetUp])

    public init() {}
}
