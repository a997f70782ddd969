import Foundation

/// An uploaded bank statement, and what booking it would do or did.
public struct StatementImport: Codable, Sendable {
    public enum State: String, Choice {
        /// It is not booked until the question in its `table` is answered, or its `questions` are accepted.
        case unclear
        /// Waiting to be confirmed. It is dropped after a week.
        case preview
        case booking, booked
        case undoing, undone
        /// It could not be read, or was booked or undone only in part. Its `warnings` say why.
        case failed
    }

    /// What becomes of a line.
    public enum Verdict: String, Choice {
        /// Its reference names a pledge or a pot.
        case gift
        case topUp
        /// It pays a refund that was owed.
        case refundPayment
        /// It settles a payout, or a batch of them.
        case payout
        case payoutReturned
        /// Stripe paid out to the bank account.
        case providerPayout
        /// It is for a pot that takes no more gifts, and goes back.
        case returned
        case unmatched
        /// It may be a line that was booked before, so it waits outside the books for an operator.
        case doubtful
        case alreadyBooked
        case beforeStartDate
        /// It seems to pay what was paid or stopped already, and waits like an unmatched line.
        case paidTwice
        /// Its reference is that of a person with open dues.
        case dues
        /// It moves money between the club's accounts.
        case move
        /// A rule assigns it.
        case rule
    }

    public struct Tally: Codable, Sendable, Equatable {
        public var verdict: Verdict
        public var count: Int
        /// Money in, less money out.
        public var total: Money

        public init(verdict: Verdict, count: Int, total: Money) {
            self.verdict = verdict
            self.count = count
            self.total = total
        }
    }

    public struct Line: Codable, Sendable {
        public var day: Day
        public var amount: Money
        public var name: String?
        public var text: String
        public var verdict: Verdict
        /// The pot or wallet that it goes to.
        public var destination: String?

        public init(
            day: Day, amount: Money, name: String? = nil, text: String, verdict: Verdict, destination: String? = nil
        ) {
            self.day = day
            self.amount = amount
            self.name = name
            self.text = text
            self.verdict = verdict
            self.destination = destination
        }
    }

    public var id: ID<StatementImport>
    public var fileName: String?
    public var state: State
    public var lineCount: Int
    /// How many lines have been dealt with so far.
    public var linesDone: Int
    public var tallies: [Tally]
    /// The first 200 lines, new ones first. Left out in lists.
    public var lines: [Line]
    public var warnings: [String]
    public var createdAt: Timestamp
    /// For a table, until it is confirmed. Left out in lists.
    public var table: TableOutline?
    /// What speaks against booking it. Confirming it then takes `anyway`.
    public var questions: [String]?
    /// Until it is confirmed: what its text was read in, unless that is Unicode.
    public var encoding: String?
    public var account: ID<ClubAccount>?
    /// The club's other accounts that its file has statements of.
    public var otherAccounts: [ID<ClubAccount>]?
    /// True if its file can be downloaded.
    public var hasFile: Bool?

    public init(
        id: ID<StatementImport>, fileName: String? = nil, state: State, lineCount: Int, linesDone: Int,
        tallies: [Tally], lines: [Line], warnings: [String], createdAt: Timestamp, table: TableOutline? = nil,
        questions: [String]? = nil, encoding: String? = nil, account: ID<ClubAccount>? = nil,
        otherAccounts: [ID<ClubAccount>]? = nil, hasFile: Bool? = nil
    ) {
        self.id = id
        self.fileName = fileName
        self.state = state
        self.lineCount = lineCount
        self.linesDone = linesDone
        self.tallies = tallies
        self.lines = lines
        self.warnings = warnings
        self.createdAt = createdAt
        self.table = table
        self.questions = questions
        self.encoding = encoding
        self.account = account
        self.otherAccounts = otherAccounts
        self.hasFile = hasFile
    }
}

public struct UploadStatement: UploadOperation {
    public typealias Output = StatementImport
    package static let operationName = "UploadStatement"
    public static let route = Route(
        .post, "/v1/office/statements", .operator, "Upload a bank statement and see what it would book",
        problems: [.unreadableFile, .foreignStatement])
    public static let maximumFileBytes = 100 << 20

    public var file: Data
    public var fileName: String?
    /// The account that the file names, unless given.
    public var account: ID<ClubAccount>?

    public init(file: Data, fileName: String? = nil, account: ID<ClubAccount>? = nil) {
        self.file = file
        self.fileName = fileName
        self.account = account
    }
}

public struct ConfirmStatement: APIOperation {
    public typealias Output = StatementImport
    package static let operationName = "ConfirmStatement"
    public static let route = Route(
        .post, "/v1/office/statements/{id}/confirmation", .operator,
        "Book an uploaded statement. A long one goes on in the background", problems: [.foreignStatement, .wrongState])

    public var id: ID<StatementImport>
    /// Books it in spite of its `questions`. A question about its `table` needs an answer instead.
    public var anyway: Bool?

    public init(id: ID<StatementImport>, anyway: Bool? = nil) {
        self.id = id
        self.anyway = anyway
    }
}

public struct DiscardStatement: APIOperation {
    public typealias Output = Done
    package static let operationName = "DiscardStatement"
    public static let route = Route(
        .delete, "/v1/office/statements/{id}", .operator, "Drop a statement that was not confirmed",
        problems: [.wrongState])

    public var id: ID<StatementImport>

    public init(id: ID<StatementImport>) {
        self.id = id
    }
}

public struct ReverseStatement: APIOperation {
    public typealias Output = StatementImport
    package static let operationName = "ReverseStatement"
    public static let route = Route(
        .post, "/v1/office/statements/{id}/reversal", .operator,
        "Undo a booked statement by opposite entries. A long one goes on in the background", problems: [.wrongState])

    public var id: ID<StatementImport>
    /// Must be true if it has lines in a closed year.
    public var isCorrection: Bool?

    public init(id: ID<StatementImport>, isCorrection: Bool? = nil) {
        self.id = id
        self.isCorrection = isCorrection
    }
}

public struct GetStatement: APIOperation {
    public typealias Output = StatementImport
    package static let operationName = "GetStatement"
    public static let route = Route(
        .get, "/v1/office/statements/{id}", .staff, "Read a statement's preview or progress")

    public var id: ID<StatementImport>

    public init(id: ID<StatementImport>) {
        self.id = id
    }
}

public struct ListStatements: PagedOperation {
    public typealias Output = Page<StatementImport>
    package static let operationName = "ListStatements"
    public static let route = Route(.get, "/v1/office/statements", .staff, "List uploaded statements, newest first")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct ChooseStatementLayout: APIOperation {
    public typealias Output = StatementImport
    package static let operationName = "ChooseStatementLayout"
    public static let route = Route(
        .put, "/v1/office/statements/{id}/layout", .operator,
        "Say how a statement is to be read. Once it is confirmed, that holds for later files like it",
        problems: [.wrongState, .unreadableFile, .foreignStatement])

    public var id: ID<StatementImport>
    public var layout: TableLayout

    public init(id: ID<StatementImport>, layout: TableLayout) {
        self.id = id
        self.layout = layout
    }
}

public struct GetStatementFile: APIOperation {
    public typealias Output = Download
    package static let operationName = "GetStatementFile"
    public static let route = Route(
        .get, "/v1/office/statements/{id}/file", .staff, "Download a statement's file as it came")

    public var id: ID<StatementImport>

    public init(id: ID<StatementImport>) {
        self.id = id
    }
}

public struct CopyStatement: APIOperation {
    public typealias Output = StatementImport
    package static let operationName = "CopyStatement"
    public static let route = Route(
        .post, "/v1/office/statements/{id}/copies", .operator, "Preview a statement's file for another account",
        problems: [.unreadableFile, .foreignStatement])

    public var id: ID<StatementImport>
    public var account: ID<ClubAccount>

    public init(id: ID<StatementImport>, account: ID<ClubAccount>) {
        self.id = id
        self.account = account
    }
}
