/// A heading for the club's income or spending.
public struct BookCategory: Codable, Sendable {
    public enum Kind: String, Choice {
        case income, spending
    }

    /// The id of the category.
    public var id: ID<BookCategory>
    /// Its heading in the report.
    /// - Example: "Donations"
    public var name: String
    /// Which side of the report it is on. Money in either direction can be filed under it.
    public var kind: Kind
    /// Whether its payers get donation receipts.
    /// - Example: true
    public var isDonation: Bool
    /// Whether it is no longer offered. It keeps what was filed under it.
    public var isArchived: Bool
    /// In the staff's list of categories: its budget for the year that was asked for, if it has one.
    public var budget: Money?

    public init(
        id: ID<BookCategory>, name: String, kind: Kind, isDonation: Bool, isArchived: Bool, budget: Money? = nil
    ) {
        self.id = id
        self.name = name
        self.kind = kind
        self.isDonation = isDonation
        self.isArchived = isArchived
        self.budget = budget
    }
}

public struct ListCategories: APIOperation {
    public typealias Output = Page<BookCategory>
    package static let operationName = "ListCategories"
    public static let route = Route(.get, "/v1/office/categories", .staff, "List all categories, income first")

    /// The calendar year whose budgets to give. This year, unless given.
    public var year: Int?

    public init(year: Int? = nil) {
        self.year = year
    }
}

public struct CreateCategory: APIOperation {
    public typealias Output = BookCategory
    package static let operationName = "CreateCategory"
    public static let route = Route(
        .post, "/v1/office/categories", .operator,
        "Add a category. If one of that name and kind exists, that is the reply", problems: [.wrongState])

    /// Its heading in the report, in at most 60 characters.
    /// - Example: "Regatta fees"
    public var name: String
    /// Which side of the report it is on. That cannot change later.
    public var kind: BookCategory.Kind
    /// True if its payers get donation receipts. It counts only for income.
    public var isDonation: Bool?

    public init(name: String, kind: BookCategory.Kind, isDonation: Bool? = nil) {
        self.name = name
        self.kind = kind
        self.isDonation = isDonation
    }
}

public struct UpdateCategory: APIOperation {
    public typealias Output = BookCategory
    package static let operationName = "UpdateCategory"
    public static let route = Route(
        .put, "/v1/office/categories/{id}", .operator, "Change a category", problems: [.alreadyTaken])

    /// The id of the category.
    public var id: ID<BookCategory>
    /// A new name, of at most 60 characters. It stays unless given.
    /// - Example: "Regatta entries"
    public var name: String?
    /// Whether its payers get donation receipts. It counts only for income, and stays unless given.
    public var isDonation: Bool?
    /// True stops offering it, and false offers it again. It stays unless given.
    public var isArchived: Bool?

    public init(id: ID<BookCategory>, name: String? = nil, isDonation: Bool? = nil, isArchived: Bool? = nil) {
        self.id = id
        self.name = name
        self.isDonation = isDonation
        self.isArchived = isArchived
    }
}

/// What is planned for one category in a year.
public struct BudgetLine: Codable, Sendable {
    /// The id of the category.
    public var category: ID<BookCategory>
    /// The planned income or spending. It limits nothing, and zero is the same as no line.
    /// - Example: {"minor": 150000, "currency": "EUR"}
    public var amount: Money

    public init(category: ID<BookCategory>, amount: Money) {
        self.category = category
        self.amount = amount
    }
}

public struct SetBudget: APIOperation {
    public typealias Output = Done
    package static let operationName = "SetBudget"
    public static let route = Route(
        .put, "/v1/office/budgets/{year}", .operator, "Set a year's whole budget", problems: [.wrongState])

    /// The calendar year, which must not be closed.
    /// - Example: 2027
    public var year: Int
    /// All of the year's budget. A category that is left out has none.
    public var lines: [BudgetLine]

    public init(year: Int, lines: [BudgetLine]) {
        self.year = year
        self.lines = lines
    }
}
