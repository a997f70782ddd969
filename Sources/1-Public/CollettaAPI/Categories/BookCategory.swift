/// A heading for the club's income or spending.
public struct BookCategory: Codable, Sendable {
    public enum Kind: String, Choice {
        case income, spending
    }

    public var id: ID<BookCategory>
    public var name: String
    public var kind: Kind
    /// Whether its payers get receipts.
    public var isDonation: Bool
    /// It is no longer offered, and keeps what was filed under it.
    public var isArchived: Bool
    /// For the year that was asked for.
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

    /// Whose budgets to give. This year's, unless given.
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

    public var name: String
    public var kind: BookCategory.Kind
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

    public var id: ID<BookCategory>
    public var name: String?
    public var isDonation: Bool?
    public var isArchived: Bool?

    public init(id: ID<BookCategory>, name: String? = nil, isDonation: Bool? = nil, isArchived: Bool? = nil) {
        self.id = id
        self.name = name
        self.isDonation = isDonation
        self.isArchived = isArchived
    }
}

public struct BudgetLine: Codable, Sendable {
    public var category: ID<BookCategory>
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

    public var year: Int
    public var lines: [BudgetLine]

    public init(year: Int, lines: [BudgetLine]) {
        self.year = year
        self.lines = lines
    }
}
