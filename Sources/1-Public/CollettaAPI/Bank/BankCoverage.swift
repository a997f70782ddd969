/// How far the statements account for the bank account's days.
public struct BankCoverage: Codable, Sendable {
    /// A run of days that are all in the same state.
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

        /// Its first day.
        /// - Example: "2027-01-01"
        public var from: Day
        /// Its last day.
        public var through: Day
        /// How well statements account for these days.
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
        /// The day at whose end the two balances stand.
        public var day: Day
        /// The balance that the bank's statement gives.
        public var bank: Money
        /// The balance that the books give.
        public var books: Money

        public init(day: Day, bank: Money, books: Money) {
            self.day = day
            self.bank = bank
            self.books = books
        }
    }

    /// The account's days, oldest first, from its start date through yesterday or the last statement.
    public var stretches: [Stretch]
    /// The bank's latest balance beside that of the books. Absent if no statement has given a balance.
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

    /// The id of one of the club's accounts. The main one, unless given.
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

    /// The first of the days.
    /// - Example: "2026-12-24"
    public var from: Day
    /// The last of the days. It must be over.
    /// - Example: "2026-12-26"
    public var through: Day
    /// The id of one of the club's accounts. The main one, unless given.
    public var account: ID<ClubAccount>?

    public init(from: Day, through: Day, account: ID<ClubAccount>? = nil) {
        self.from = from
        self.through = through
        self.account = account
    }
}
