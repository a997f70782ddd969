/// One of the club's accounts at a bank or a payment service.
public struct ClubAccount: Codable, Sendable {
    public var id: ID<ClubAccount>
    public var name: String
    public var iban: String?
    public var startDate: Day?
    public var openingBalance: Money
    /// As the books have it.
    public var balance: Money
    /// Whether payers are shown this one, and payouts leave from it.
    public var isMain: Bool
    /// No statement is awaited for later days.
    public var closedOn: Day?
    /// The last day that a statement lists.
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

    public var name: String
    /// The first day whose statement lines are booked.
    public var startDate: Day
    /// On the morning of that day. It is the club's money.
    public var openingBalance: Money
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

    public var id: ID<ClubAccount>
    public var name: String?
    public var startDate: Day?
    public var openingBalance: Money?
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

    public var id: ID<ClubAccount>
    /// As the bank knows the name. That of the present main account, unless given.
    public var holder: String?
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

    public var id: ID<ClubAccount>
    /// Its last day. Without one, it is open again.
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
