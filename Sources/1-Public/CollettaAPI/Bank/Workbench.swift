/// What became of several bank lines.
public struct AssignedLines: Codable, Sendable {
    /// How many were assigned.
    /// - Example: 12
    public var assigned: Int
    /// How many of the named lines still wait, since they have no sure suggestion or are in doubt.
    /// - Example: 2
    public var waiting: Int

    public init(assigned: Int, waiting: Int) {
        self.assigned = assigned
        self.waiting = waiting
    }
}

public struct AssignBankLines: APIOperation {
    public typealias Output = AssignedLines
    package static let operationName = "AssignBankLines"
    public static let route = Route(
        .post, "/v1/office/assignments", .operator,
        "Assign several bank lines. One approval covers them all, and the club's own filing needs none",
        problems: [.wrongState, .potEnded, .insufficientFunds])

    /// The ids of 1 to 1,000 lines. For a category they must all go one way, and those that are already filed as the
    /// club's are filed anew.
    public var lines: [ID<BankLine>]
    /// Where they all go. Without one, each line takes its sure suggestion, and the others keep waiting.
    public var destination: Destination?
    /// Must be true for a line of a closed year.
    public var isCorrection: Bool?

    public init(lines: [ID<BankLine>], destination: Destination? = nil, isCorrection: Bool? = nil) {
        self.lines = lines
        self.destination = destination
        self.isCorrection = isCorrection
    }
}

public struct ListSureLines: APIOperation {
    public typealias Output = Page<BankLine>
    package static let operationName = "ListSureLines"
    public static let route = Route(
        .get, "/v1/office/sure-bank-lines", .staff, "List the oldest 1,000 waiting lines that have a sure suggestion",
        traits: .guarded)

    public init() {}
}

public struct AnnotateBankLine: APIOperation {
    public typealias Output = BankLine
    package static let operationName = "AnnotateBankLine"
    public static let route = Route(
        .put, "/v1/office/bank-lines/{id}", .operator, "Add a note or an invoice to a bank line")

    /// The id of the bank line.
    public var id: ID<BankLine>
    /// A note for the staff, of at most 500 characters. An empty one clears it, and it stays unless given.
    /// - Example: "Oars for the juniors"
    public var note: String?
    /// The id of a receipt that the caller has uploaded. It takes the place of an earlier one.
    public var invoice: ID<Receipt>?

    public init(id: ID<BankLine>, note: String? = nil, invoice: ID<Receipt>? = nil) {
        self.id = id
        self.note = note
        self.invoice = invoice
    }
}

public struct ExportBankLines: APIOperation {
    public typealias Output = Download
    package static let operationName = "ExportBankLines"
    public static let route = Route(
        .get, "/v1/office/bank-line-export", .staff, "Download at most 100,000 bank lines as CSV",
        problems: [.tooLarge], traits: .guarded)

    /// True for only the unmatched and doubtful lines.
    public var waiting: Bool?
    /// Words of a line's name, text or note, or else an account, a reference or an amount. At most 200 characters.
    public var q: String?
    /// Only lines of this day or later.
    /// - Example: "2026-01-01"
    public var from: Day?
    /// Only lines of this day or earlier.
    /// - Example: "2026-12-31"
    public var through: Day?
    /// Only lines on the club's account with this id.
    public var account: ID<ClubAccount>?
    /// Only lines that are filed under the category with this id.
    public var category: ID<BookCategory>?
    /// Only lines of the person in the register who has this id.
    public var person: ID<Contact>?

    public init(
        waiting: Bool? = nil, q: String? = nil, from: Day? = nil, through: Day? = nil, account: ID<ClubAccount>? = nil,
        category: ID<BookCategory>? = nil, person: ID<Contact>? = nil
    ) {
        self.waiting = waiting
        self.q = q
        self.from = from
        self.through = through
        self.account = account
        self.category = category
        self.person = person
    }
}
