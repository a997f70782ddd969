/// How far the statements account for the bank account's days.
public struct BankCoverage: Codable, Sendable {
    public struct Stretch: Codable, Sendable, Equatable {
        public enum State: String, Choice {
            /// The books lead from the bank's balance before these days to its balance after them.
            case proven
            /// A statement lists these days, and no balance checks it.
            case covered
            /// A statement lists these days, but the books do not lead to the bank's balance after them.
            case differs
            /// No statement lists these days.
            case gap
        }

        public var from: Day
        public var through: Day
        public var state: State
        /// What the bank's balances moved by and the books did not, where that is known.
        public var difference: Money?

        public init(from: Day, through: Day, state: State, difference: Money? = nil) {
            self.from = from
            self.through = through
            self.state = state
            self.difference = difference
        }
    }

    /// The bank's latest balance for the end of a day, beside that of the books.
    public struct Comparison: Codable, Sendable, Equatable {
        public var day: Day
        public var bank: Money
        public var books: Money

        public init(day: Day, bank: Money, books: Money) {
            self.day = day
            self.bank = bank
            self.books = books
        }
    }

    /// Oldest first, from the start date through yesterday or the last statement.
    public var stretches: [Stretch]
    public var latest: Comparison?

    public init(stretches: [Stretch], latest: Comparison? = nil) {
        self.stretches = stretches
        self.latest = latest
    }
}

public struct GetBankCoverage: APIOperation {
    public typealias Output = BankCoverage
    package static let operationName = "GetBankCoverage"
    public static let route = Route(
        .get, "/v1/office/bank-coverage", .staff, "Read which days the statements cover, and where they prove the books"
    )

    /// The main account, unless given.
    public var account: ID<ClubAccount>?

    public init(account: ID<ClubAccount>? = nil) {
        self.account = account
    }
}

public struct DeclareQuietDays: APIOperation {
    public typealias Output = StatementImport
    package static let operationName = "DeclareQuietDays"
    public static let route = Route(
        .post, "/v1/office/bank-coverage/quiet-days", .operator,
        "Say that the books lack no line of some past days. It counts as a statement, and is undone like one",
        problems: [.wrongState])

    public var from: Day
    public var through: Day
    /// The main account, unless given.
    public var account: ID<ClubAccount>?

    public init(from: Day, through: Day, account: ID<ClubAccount>? = nil) {
        self.from = from
        self.through = through
        self.account = account
    }
}
