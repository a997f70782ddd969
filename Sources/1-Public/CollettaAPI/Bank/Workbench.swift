public struct AssignedLines: Codable, Sendable {
    public var assigned: Int
    /// Lines that still wait, since they have no sure suggestion or are in doubt.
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

    /// At most 1,000. With a category, those that are already filed as the club's are filed anew.
    public var lines: [ID<BankLine>]
    /// Without one, each line takes its sure suggestion, and the others keep waiting.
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

    public var id: ID<BankLine>
    /// Empty to clear it.
    public var note: String?
    /// Uploaded as a receipt. It takes the place of an earlier one.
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

    public var waiting: Bool?
    public var q: String?
    public var from: Day?
    public var through: Day?
    public var account: ID<ClubAccount>?
    public var category: ID<BookCategory>?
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
