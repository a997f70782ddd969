/// One of the club's accounts at a bank or a payment service.
public struct ClubAccount: Codable, Sendable {
    /// The id of the club's account.
    public var id: ID<ClubAccount>
    /// What the staff call it.
    /// - Example: "Current account"
    public var name: String
    /// Its IBAN. Absent for one that has none, as at a payment service.
    /// - Example: "DE89370400440532013000"
    public var iban: String?
    /// The first day whose statement lines are booked.
    /// - Example: "2026-01-01"
    public var startDate: Day?
    /// What it held on the morning of the start date.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var openingBalance: Money
    /// What it holds now, as the books have it.
    /// - Example: {"minor": 345000, "currency": "EUR"}
    public var balance: Money
    /// Whether payers are shown this one, and payouts leave from it.
    /// - Example: true
    public var isMain: Bool
    /// Its last day, if it is closed. No statement is awaited for later days.
    public var closedOn: Day?
    /// The last day that a statement lists. Absent until one is booked.
    /// - Example: "2027-01-31"
    public var coveredThrough: Day?
    /// What the bank had at its latest balance, less what the books have then. Absent if they agree.
    public var difference: Money?

    public init(
        id: ID<ClubAccount>, name: String, iban: String? = nil, startDate: Day? = nil, openingBalance: Money,
        balance: Money, isMain: Bool, closedOn: Day? = nil, coveredThrough: Day? = nil, difference: Money? = nil
    ) {
        self.id = id
        self.name = name
        self.iban = iban
        self.startDate = startDate
        self.openingBalance = openingBalance
        self.balance = balance
        self.isMain = isMain
        self.closedOn = closedOn
        self.coveredThrough = coveredThrough
        self.difference = difference
    }
}

public struct ListBankAccounts: APIOperation {
    public typealias Output = Page<ClubAccount>
    package static let operationName = "ListBankAccounts"
    public static let route = Route(.get, "/v1/office/bank-accounts", .staff, "List the club's accounts")

    public init() {}
}

public struct AddBankAccount: APIOperation {
    public typealias Output = ClubAccount
    package static let operationName = "AddBankAccount"
    public static let route = Route(
        .post, "/v1/office/bank-accounts", .operator, "Add an account of the club's",
        problems: [.alreadyTaken, .wrongState])

    /// What the staff call it, in at most 60 characters. No other account may have this name.
    /// - Example: "Savings"
    public var name: String
    /// The first day whose statement lines are booked. It cannot be in the future.
    /// - Example: "2026-01-01"
    public var startDate: Day
    /// What it held on the morning of the start date, as the club's money. It may be zero or below.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var openingBalance: Money
    /// Its IBAN or Czech account number, if it has one. Only such an account can become the main one.
    /// - Example: "DE75512108001245126199"
    public var iban: String?

    public init(name: String, startDate: Day, openingBalance: Money, iban: String? = nil) {
        self.name = name
        self.startDate = startDate
        self.openingBalance = openingBalance
        self.iban = iban
    }
}

public struct UpdateBankAccount: APIOperation {
    public typealias Output = ClubAccount
    package static let operationName = "UpdateBankAccount"
    public static let route = Route(
        .put, "/v1/office/bank-accounts/{id}", .operator,
        "Change an account. Only its name can change once a statement of it is booked",
        problems: [.alreadyTaken, .wrongState, .insufficientFunds])

    /// The id of the club's account.
    public var id: ID<ClubAccount>
    /// What the staff call it, in at most 60 characters. No other account may have this name.
    /// - Example: "Savings"
    public var name: String?
    /// The first day whose statement lines are booked. It cannot be in the future.
    public var startDate: Day?
    /// What it held on the morning of the start date, as the club's money. It may be zero or below.
    public var openingBalance: Money?
    /// Its IBAN or Czech account number. An empty one removes it, except from the main account.
    public var iban: String?

    public init(
        id: ID<ClubAccount>, name: String? = nil, startDate: Day? = nil, openingBalance: Money? = nil,
        iban: String? = nil
    ) {
        self.id = id
        self.name = name
        self.startDate = startDate
        self.openingBalance = openingBalance
        self.iban = iban
    }
}

public struct MakeAccountMain: APIOperation {
    public typealias Output = ClubAccount
    package static let operationName = "MakeAccountMain"
    public static let route = Route(
        .post, "/v1/office/bank-accounts/{id}/main", .operator,
        "Change the club's bank. Payers are shown this account from now on, and references work on every account",
        problems: [.wrongState])

    /// The id of the club's account.
    public var id: ID<ClubAccount>
    /// The holder's name as the bank knows it, in at most 70 characters. That of the present main account, unless
    /// given.
    public var holder: String?
    /// The bank's BIC, of 8 or 11 letters and digits. Without it, the account has none.
    public var bic: String?

    public init(id: ID<ClubAccount>, holder: String? = nil, bic: String? = nil) {
        self.id = id
        self.holder = holder
        self.bic = bic
    }
}

public struct CloseBankAccount: APIOperation {
    public typealias Output = ClubAccount
    package static let operationName = "CloseBankAccount"
    public static let route = Route(
        .put, "/v1/office/bank-accounts/{id}/closing", .operator, "Close an empty account, or open it again",
        problems: [.wrongState])

    /// The id of the club's account.
    public var id: ID<ClubAccount>
    /// Its last day, from which the books show it as empty. Not in the future. Without one, it is open again.
    /// - Example: "2026-12-31"
    public var day: Day?

    public init(id: ID<ClubAccount>, day: Day? = nil) {
        self.id = id
        self.day = day
    }
}

extension ID<ClubAccount> {
    /// The account that the installation was set up with.
    package static var first: ID { ID("first") }
}
