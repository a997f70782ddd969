/// What a batch would take if it were made now, and what it would leave.
public struct NextBatch: Codable, Sendable {
    /// A request or a refund that no batch takes for now.
    public struct Withheld: Codable, Sendable {
        /// The request that is held back. Either this or `refund` is present.
        public var payout: Payout?
        /// The owed refund that is held back. Either this or `payout` is present.
        public var refund: Refund?
        /// Why it is held back, in the reader's language.
        /// - Example: "It waits, since the money behind it was taken back or its member is suspended."
        public var reason: String
        /// The id of the waiting bank line that may have paid it already, if that is the reason.
        public var line: ID<BankLine>?

        public init(payout: Payout? = nil, refund: Refund? = nil, reason: String, line: ID<BankLine>? = nil) {
            self.payout = payout
            self.refund = refund
            self.reason = reason
            self.line = line
        }
    }

    /// The requests that it would take, oldest first. With the refunds, they are at most 200.
    public var payouts: [Payout]
    /// The owed refunds that it would take after those, oldest first.
    /// - Example: []
    public var refunds: [Refund]
    /// The sum of these payouts and refunds.
    public var total: Money
    /// Stands for exactly these payouts and refunds. Send it when making the batch.
    /// - Example: "ZXhhbXBsZS1zZWNyZXQta2V5LTAxMjM0"
    public var selection: String
    /// How many more are due, for later batches.
    /// - Example: 0
    public var laterCount: Int
    /// Up to 100 of what is held back: the oldest requests, and then refunds.
    /// - Example: []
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
