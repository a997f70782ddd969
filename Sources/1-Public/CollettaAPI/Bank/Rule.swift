/// What a bank line must have. All that is given must hold.
public struct RuleMatch: Codable, Sendable {
    public enum Direction: String, Choice {
        case credit, debit
    }

    /// Part of its text, in any case.
    public var text: String?
    /// Part of the other party's name, in any case.
    public var name: String?
    /// The other party's account.
    public var account: String?
    /// Unless given: debits for a category of spending and for fees, and credits for anything else.
    public var direction: Direction?

    public init(text: String? = nil, name: String? = nil, account: String? = nil, direction: Direction? = nil) {
        self.text = text
        self.name = name
        self.account = account
        self.direction = direction
    }
}

/// Assigns each line that it matches, unless a reference, another rule or somebody's dues fit too.
public struct Rule: Codable, Sendable {
    public var id: ID<Rule>
    public var match: RuleMatch
    public var destination: Destination
    public var label: String?
    /// When it has just been made: how many waiting lines it took.
    public var assigned: Int?

    public init(id: ID<Rule>, match: RuleMatch, destination: Destination, label: String? = nil, assigned: Int? = nil) {
        self.id = id
        self.match = match
        self.destination = destination
        self.label = label
        self.assigned = assigned
    }
}

public struct RulePreview: Codable, Sendable {
    /// Among the latest 5,000 lines and all that wait.
    public var count: Int
    /// How many of those it would assign now.
    public var waiting: Int
    /// The first 30, those that wait first.
    public var lines: [BankLine]

    public init(count: Int, waiting: Int, lines: [BankLine]) {
        self.count = count
        self.waiting = waiting
        self.lines = lines
    }
}

public struct CreateRule: APIOperation {
    public typealias Output = Rule
    package static let operationName = "CreateRule"
    public static let route = Route(
        .post, "/v1/office/rules", .operator, "Make a rule for bank lines. It takes up to 1,000 waiting lines at once",
        problems: [.wrongState, .potEnded, .insufficientFunds])

    public var match: RuleMatch
    /// A category, campaign, wallet or organisation, another account, fees or the cash box.
    public var destination: Destination

    public init(match: RuleMatch, destination: Destination) {
        self.match = match
        self.destination = destination
    }
}

public struct PreviewRule: APIOperation {
    public typealias Output = RulePreview
    package static let operationName = "PreviewRule"
    public static let route = Route(.get, "/v1/office/rule-preview", .staff, "See which bank lines a rule would match")

    public var text: String?
    public var name: String?
    public var account: String?
    public var direction: RuleMatch.Direction?

    public init(text: String? = nil, name: String? = nil, account: String? = nil, direction: RuleMatch.Direction? = nil)
    {
        self.text = text
        self.name = name
        self.account = account
        self.direction = direction
    }
}

public struct ListRules: PagedOperation {
    public typealias Output = Page<Rule>
    package static let operationName = "ListRules"
    public static let route = Route(.get, "/v1/office/rules", .staff, "List the rules for bank lines")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct DeleteRule: APIOperation {
    public typealias Output = Done
    package static let operationName = "DeleteRule"
    public static let route = Route(
        .delete, "/v1/office/rules/{id}", .operator, "Delete a rule. What it has assigned stays")

    public var id: ID<Rule>

    public init(id: ID<Rule>) {
        self.id = id
    }
}
