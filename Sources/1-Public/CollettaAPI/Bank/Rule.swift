/// What a bank line must have. All that is given must hold, and one of `text`, `name` and `account` is needed.
public struct RuleMatch: Codable, Sendable {
    public enum Direction: String, Choice {
        case credit, debit
    }

    /// Part of the line's text, in at most 140 characters. Case, accents and punctuation do not count.
    /// - Example: "boathouse rent"
    public var text: String?
    /// Part of the other party's name, compared in the same way as a text.
    public var name: String?
    /// The other party's account.
    public var account: String?
    /// `credit` is money in, and `debit` money out. Unless given: `debit` for a category of spending and for fees, and
    /// `credit` for anything else.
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
    /// The id of the rule.
    public var id: ID<Rule>
    /// Which lines it takes.
    public var match: RuleMatch
    /// Where it assigns them.
    public var destination: Destination
    /// The destination in words, such as a pot's title or a person's name. Absent where its kind says it all.
    /// - Example: "Rent"
    public var label: String?
    /// How many waiting lines it took. Only in the reply that makes it.
    public var assigned: Int?

    public init(id: ID<Rule>, match: RuleMatch, destination: Destination, label: String? = nil, assigned: Int? = nil) {
        self.id = id
        self.match = match
        self.destination = destination
        self.label = label
        self.assigned = assigned
    }
}

/// What a rule would match, if it were made.
public struct RulePreview: Codable, Sendable {
    /// How many lines it matches, among all that wait and the latest 5,000 that are assigned.
    /// - Example: 12
    public var count: Int
    /// How many of the matching lines it would assign now.
    /// - Example: 3
    public var waiting: Int
    /// The first 30 of the matching lines, those that wait first.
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

    /// Which lines it takes.
    public var match: RuleMatch
    /// A category, another account, fees, the cash box or the club's money. For money in, also a campaign, wallet or
    /// organisation.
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

    /// Part of the line's text, in at most 140 characters. Case, accents and punctuation do not count.
    /// - Example: "boathouse rent"
    public var text: String?
    /// Part of the other party's name, compared in the same way as a text.
    public var name: String?
    /// The other party's account.
    public var account: String?
    /// `credit` is money in, and `debit` money out. Both match, unless given.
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

    /// The id of the rule.
    public var id: ID<Rule>

    public init(id: ID<Rule>) {
        self.id = id
    }
}
