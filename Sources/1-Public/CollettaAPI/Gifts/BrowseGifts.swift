public struct GetGift: APIOperation {
    public typealias Output = Gift
    package static let operationName = "GetGift"
    public static let route = Route(.get, "/v1/gifts/{id}", .anyone, "Read one's own gift")

    /// The id of the gift.
    public var id: ID<Gift>
    /// A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none.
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

    /// The id of the campaign or wish.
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

    /// The calendar year, in the installation's time zone.
    /// - Example: 2026
    public var year: Int

    public init(year: Int) {
        self.year = year
    }
}

/// A member's own summary of what they gave in a year. It is not one of the club's numbered donation receipts.
public struct YearlyReceipt: Codable, Sendable {
    /// The calendar year, in the installation's time zone.
    /// - Example: 2026
    public var year: Int
    /// The member's name.
    /// - Example: "Alex Example"
    public var giver: String
    /// The legal holder of the account that took the money.
    /// - Example: "Example Rowing Club"
    public var issuer: String
    /// All of the year's gifts, less refunds.
    public var total: Money
    /// How many gifts were paid in the year, without those refunded in full.
    /// - Example: 1
    public var count: Int

    /// Those gifts, oldest first.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>

    public init(id: ID<Pot>) {
        self.id = id
    }
}

/// Figures about a pot's gifts, all after refunds.
public struct PotStatistics: Codable, Sendable {
    /// One point of a pot's progress.
    public struct DailyTotal: Codable, Sendable {
        /// A day on which the sum changed.
        public var day: Day
        /// What had been raised by the end of that day.
        public var raised: Money

        public init(day: Day, raised: Money) {
            self.day = day
            self.raised = raised
        }
    }

    /// The sum of all gifts.
    /// - Example: {"minor": 7500, "currency": "EUR"}
    public var raised: Money
    /// How many different people gave.
    /// - Example: 2
    public var givers: Int
    /// How many gifts count.
    /// - Example: 3
    public var gifts: Int
    /// The mean gift, rounded to a minor unit.
    public var average: Money
    /// The largest gift.
    /// - Example: {"minor": 4000, "currency": "EUR"}
    public var largest: Money
    /// What had been raised by each day on which that changed, oldest first.
    public var history: [DailyTotal]
    /// For the owner and the staff: the money that is in the pot now.
    public var balance: Money?
    /// What has been paid out of it. Absent while that is nothing.
    public var spent: Money?
    /// For the owner and the staff: what is set aside for payouts and card payments, and is no part of `balance`.
    /// Absent while that is nothing.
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

    /// The id of the campaign or wish.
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

    /// The id of the campaign or wish.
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

    /// The id of the gift.
    public var id: ID<Gift>
    /// A guest's key to the gift, from the reply that made it or from a mailed link. A member who made it needs none.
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

    /// The id of the campaign or wish.
    public var id: ID<Pot>
    /// The id of the pending gift.
    public var pledge: ID<Gift>

    public init(id: ID<Pot>, pledge: ID<Gift>) {
        self.id = id
        self.pledge = pledge
    }
}
