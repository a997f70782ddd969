public struct GetGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "GetGift"
    public static let route = Route(.get, "/v1/gifts/{id}", .anyone, "Read one's own gift")

    public var id: ID<Gift>
    /// A guest's key to the gift.
    public var key: String?

    public init(id: ID<Gift>, key: String? = nil) {
        self.id = id
        self.key = key
    }
}

public struct ListPotGifts: PagedOperation {
    public typealias Output = Page<Gift>
    package static let operationName = "ListPotGifts"
    public static let route = Route(.get, "/v1/pots/{id}/gifts", .anyone, "List the gifts that a pot got, newest first")

    public var id: ID<Pot>
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Pot>, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ListMyGifts: PagedOperation {
    public typealias Output = Page<Gift>
    package static let operationName = "ListMyGifts"
    public static let route = Route(.get, "/v1/me/gifts", .member, "List one's gifts and pledges, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct GetYearlyReceipt: APIOperation {
    public typealias Output = YearlyReceipt
    package static let operationName = "GetYearlyReceipt"
    public static let route = Route(.get, "/v1/me/receipts/{year}", .member, "Sum up one's gifts of a calendar year")

    public var year: Int

    public init(year: Int) {
        self.year = year
    }
}

public struct YearlyReceipt: Codable, Sendable {
    public var year: Int
    public var giver: String
    /// The legal holder of the account that took the money.
    public var issuer: String
    /// All of the year's gifts, less refunds.
    public var total: Money
    public var count: Int

    public var gifts: [Gift]

    public init(year: Int, giver: String, issuer: String, total: Money, count: Int, gifts: [Gift]) {
        self.year = year
        self.giver = giver
        self.issuer = issuer
        self.total = total
        self.count = count
        self.gifts = gifts
    }
}

public struct GetPotStatistics: APIOperation {
    public typealias Output = PotStatistics
    package static let operationName = "GetPotStatistics"
    public static let route = Route(.get, "/v1/pots/{id}/statistics", .anyone, "Read the statistics of a pot's gifts")

    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

/// Figures about a pot's gifts, all after refunds.
public struct PotStatistics: Codable, Sendable {
    public struct DailyTotal: Codable, Sendable {
        public var day: Day
        /// What had been raised by the end of that day.
        public var raised: Money

        public init(day: Day, raised: Money) {
            self.day = day
            self.raised = raised
        }
    }

    public var raised: Money
    public var givers: Int
    public var gifts: Int
    public var average: Money
    public var largest: Money
    public var history: [DailyTotal]
    /// For the owner and the staff: the money that is in the pot now.
    public var balance: Money?
    /// What has been paid out of it.
    public var spent: Money?
    /// For the owner and the staff: set aside for payouts, and no part of `balance`.
    public var held: Money?

    public init(
        raised: Money, givers: Int, gifts: Int, average: Money, largest: Money, history: [DailyTotal],
        balance: Money? = nil, spent: Money? = nil, held: Money? = nil
    ) {
        self.raised = raised
        self.givers = givers
        self.gifts = gifts
        self.average = average
        self.largest = largest
        self.history = history
        self.balance = balance
        self.spent = spent
        self.held = held
    }
}

public struct GetPotBankTransfer: APIOperation {
    public typealias Output = BankTransfer
    package static let operationName = "GetPotBankTransfer"
    public static let route = Route(
        .get, "/v1/pots/{id}/bank-transfer", .anyone, "Get a pot's own payment details, as for a poster",
        problems: [.potEnded])

    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

public struct ListPledges: PagedOperation {
    public typealias Output = Page<Gift>
    package static let operationName = "ListPledges"
    public static let route = Route(
        .get, "/v1/pots/{id}/pledges", .member,
        "List the transfers that were lately promised to one's pot, newest first", problems: [.forbidden])

    public var id: ID<Pot>
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Pot>, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ListFurtherPayments: PagedOperation {
    public typealias Output = Page<Gift>
    package static let operationName = "ListFurtherPayments"
    public static let route = Route(
        .get, "/v1/gifts/{id}/payments", .anyone,
        "List what else has arrived for one's gift, such as each month's, newest first")

    public var id: ID<Gift>
    /// A guest's key to the gift.
    public var key: String?
    public var limit: Int?
    public var cursor: String?

    public init(id: ID<Gift>, key: String? = nil, limit: Int? = nil, cursor: String? = nil) {
        self.id = id
        self.key = key
        self.limit = limit
        self.cursor = cursor
    }
}

public struct DismissPledge: APIOperation {
    public typealias Output = Done
    package static let operationName = "DismissPledge"
    public static let route = Route(
        .delete, "/v1/pots/{id}/pledges/{pledge}", .member, "Stop showing a pledge. Its money still counts if it comes",
        problems: [.forbidden])

    public var id: ID<Pot>
    public var pledge: ID<Gift>

    public init(id: ID<Pot>, pledge: ID<Gift>) {
        self.id = id
        self.pledge = pledge
    }
}
