/// What a batch would take if it were made now, and what it would leave.
public struct NextBatch: Codable, Sendable {
    /// A request or a refund that no batch takes for now.
    public struct Withheld: Codable, Sendable {
        /// One of these two is present.
        public var payout: Payout?
        public var refund: Refund?
        /// In the reader's language.
        public var reason: String
        /// The waiting bank line that may have paid it already.
        public var line: ID<BankLine>?

        public init(payout: Payout? = nil, refund: Refund? = nil, reason: String, line: ID<BankLine>? = nil) {
            self.payout = payout
            self.refund = refund
            self.reason = reason
            self.line = line
        }
    }

    /// Oldest first, and at most 200 together.
    public var payouts: [Payout]
    public var refunds: [Refund]
    public var total: Money
    /// Stands for exactly these payouts and refunds, when the batch is made.
    public var selection: String
    /// How many more are due, for later batches.
    public var laterCount: Int
    /// The oldest 100.
    public var withheld: [Withheld]

    public init(
        payouts: [Payout], refunds: [Refund], total: Money, selection: String, laterCount: Int, withheld: [Withheld]
    ) {
        self.payouts = payouts
        self.refunds = refunds
        self.total = total
        self.selection = selection
        self.laterCount = laterCount
        self.withheld = withheld
    }
}

public struct GetNextBatch: APIOperation {
    public typealias Output = NextBatch
    package static let operationName = "GetNextBatch"
    public static let route = Route(
        .get, "/v1/office/next-payout-batch", .staff,
        "List what the next batch of payouts would take, and what is held back")

    public init() {}
}
