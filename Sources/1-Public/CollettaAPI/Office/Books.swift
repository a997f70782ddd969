/// What is held against what is owed, and what waits for an operator.
public struct Books: Codable, Sendable {
    /// What all the club's bank accounts hold, as the books have it.
    /// - Example: {"minor": 500000, "currency": "EUR"}
    public var bank: Money
    /// What the cash box holds.
    /// - Example: {"minor": 5000, "currency": "EUR"}
    public var cashBox: Money
    /// What a sandbox's top-ups and play checkouts have brought in, less what its cards paid.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var playMoney: Money
    /// What is held in all wallets and pots, other than the club's wallet.
    /// - Example: {"minor": 180000, "currency": "EUR"}
    public var walletsAndPots: Money
    /// The money of bank lines that is not assigned yet: money in, less money out.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var unmatched: Money
    /// What is still to be sent back to cards and bank accounts.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var refundsOwed: Money
    /// The club's money, after fees, losses and gains. Below zero, other people's money is not fully covered.
    /// - Example: {"minor": 322500, "currency": "EUR"}
    public var ownMoney: Money
    /// What the bank and Stripe have charged so far, less what givers added to cover it.
    /// - Example: {"minor": 1200, "currency": "EUR"}
    public var fees: Money
    /// What wallets and pots owe, as after a payment was taken back from them.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var debts: Money
    /// When a statement was last booked, or the bank last polled. Absent until then.
    /// - Example: "2027-01-31T18:00:00Z"
    public var bankCheckedAt: Timestamp?
    /// How many bank lines are unmatched or doubtful.
    /// - Example: 1
    public var waitingLines: Int
    /// How many complaints wait for an operator.
    /// - Example: 0
    public var openReports: Int
    /// How many background jobs failed at their last attempt.
    /// - Example: 0
    public var failingJobs: Int
    /// What is at Stripe, and not yet paid out to the bank.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var stripe: Money
    /// The unsold bitcoin, at the value that it was booked with.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var bitcoin: Money
    /// The unsold bitcoin, in satoshis.
    /// - Example: 0
    public var satoshis: Int
    /// What was taken back from the club and could not be passed on.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var losses: Money
    /// What selling bitcoin has gained. Below zero for a loss.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var gains: Money
    /// Requested payouts, and refunds owed to known accounts, that are in no batch yet.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var payoutsWaiting: Money
    /// Payouts that are in batches, but on no statement yet.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var payoutsUnderWay: Money
    /// How many batches Fio refused, or have an unknown fate.
    /// - Example: 0
    public var stuckBatches: Int
    /// How many providers failed at their last poll.
    /// - Example: 0
    public var failingProviders: Int
    /// What the card issuers hold. Below zero, they have paid more than they were sent.
    /// - Example: {"minor": 0, "currency": "EUR"}
    public var issuers: Money
    /// How many cards are in the state `requested`.
    /// - Example: 0
    public var requestedCards: Int
    /// How many statements wait for an answer.
    public var waitingStatements: Int?
    /// How many pots wait for the bank before their verdict. Counting stops at 100.
    public var waitingVerdicts: Int?
    /// How many waiting lines seem to pay something twice.
    public var linesPaidTwice: Int?
    /// How many requests and refunds no batch takes for now.
    public var withheldPayouts: Int?
    /// What is still open after a restore from a backup. Absent if nothing is.
    public var restore: Restore?
    /// What the bank had at its latest balance of an account, less what the books have then. Absent if they agree.
    public var bankDifference: Money?
    /// What was sent from one of the club's accounts, and is not yet seen on the other. Absent if that is nothing.
    public var inTransit: Money?
    /// How the backups are doing.
    public var backups: BackupHealth?

    public init(
        bank: Money, cashBox: Money, playMoney: Money, walletsAndPots: Money, unmatched: Money, refundsOwed: Money,
        ownMoney: Money, fees: Money, debts: Money, bankCheckedAt: Timestamp? = nil, waitingLines: Int,
        openReports: Int, failingJobs: Int, stripe: Money, bitcoin: Money, satoshis: Int, losses: Money, gains: Money,
        payoutsWaiting: Money, payoutsUnderWay: Money, stuckBatches: Int, failingProviders: Int, issuers: Money,
        requestedCards: Int, waitingStatements: Int? = nil, waitingVerdicts: Int? = nil, linesPaidTwice: Int? = nil,
        withheldPayouts: Int? = nil, restore: Restore? = nil, bankDifference: Money? = nil, inTransit: Money? = nil,
        backups: BackupHealth? = nil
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
        self.backups = backups
    }
}

public struct GetBooks: APIOperation {
    public typealias Output = Books
    package static let operationName = "GetBooks"
    public static let route = Route(.get, "/v1/office/books", .staff, "Read the totals of the books")

    public init() {}
}

/// The outcome of checking the books against their journal.
public struct Verification: Codable, Sendable {
    /// Whether every check passed.
    /// - Example: true
    public var holds: Bool
    /// How many accounts the ledger has.
    /// - Example: 58
    public var accounts: Int
    /// How many entries the journal has.
    /// - Example: 1204
    public var entries: Int
    /// What is wrong, with at most 20 examples of each kind.
    /// - Example: []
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
