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

    /// The lines of a statement that share a verdict.
    public struct Tally: Codable, Sendable, Equatable {
        /// What becomes of these lines.
        public var verdict: Verdict
        /// How many they are.
        /// - Example: 1
        public var count: Int
        /// Their money in, less their money out.
        public var total: Money

        public init(verdict: Verdict, count: Int, total: Money) {
            self.verdict = verdict
            self.count = count
            self.total = total
        }
    }

    /// One line of a statement, and what becomes of it.
    public struct Line: Codable, Sendable {
        /// The bank's booking date.
        public var day: Day
        /// What came in. Below zero when money left the account.
        public var amount: Money
        /// The other party's name, where the bank gives it.
        /// - Example: "Robin Example"
        public var name: String?
        /// The payment's message, as the statement has it. It may be empty.
        /// - Example: "RF032026000121"
        public var text: String
        /// What booking does with it.
        public var verdict: Verdict
        /// Where it goes, in words, such as a pot's title. Absent where that is not known.
        /// - Example: "A new boat"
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

    /// The id of the uploaded statement.
    public var id: ID<StatementImport>
    /// The name that it was uploaded under, if it had one.
    /// - Example: "statement.xml"
    public var fileName: String?
    /// How far it has got. Nothing is booked until it is confirmed.
    /// - Example: "preview"
    public var state: State
    /// How many lines it has, with those that are booked already.
    /// - Example: 1
    public var lineCount: Int
    /// How many of its lines booking has dealt with so far.
    /// - Example: 0
    public var linesDone: Int
    /// Its lines, counted and summed by what becomes of them.
    public var tallies: [Tally]
    /// The first 200 lines, new ones first. Empty in a list of statements.
    public var lines: [Line]
    /// What to know about it, such as lines that were left out, in the caller's language.
    /// - Example: []
    public var warnings: [String]
    /// When it was uploaded.
    public var createdAt: Timestamp
    /// For CSV, Excel and other tables: how it was read. Absent once it is confirmed, and in a list of statements.
    public var table: TableOutline?
    /// What speaks against booking it. Confirming it then takes `anyway`.
    public var questions: [String]?
    /// Until it is confirmed: what its text was read in, unless that is Unicode.
    public var encoding: String?
    /// The id of the club's account that it is booked to.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var account: ID<ClubAccount>?
    /// The ids of the club's other accounts that its file has statements of. Absent if there are none.
    public var otherAccounts: [ID<ClubAccount>]?
    /// True if its file can be downloaded.
    /// - Example: true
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
    /// A name to list it under. The format is told by the content, never by this.
    /// - Example: "statement.xml"
    public var fileName: String?
    /// The id of the club's account to book it to. Unless given, the first that the file names, or else the main one.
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

    /// The id of the uploaded statement.
    public var id: ID<StatementImport>
    /// True books it in spite of its `questions`. A question about its `table` needs an answer instead.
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

    /// The id of the uploaded statement.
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

    /// The id of the uploaded statement.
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

    /// The id of the uploaded statement.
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

    /// The id of the uploaded statement.
    public var id: ID<StatementImport>
    /// How to read the file. For one that is no table, only `encoding` can be given.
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

    /// The id of the uploaded statement.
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

    /// The id of the uploaded statement.
    public var id: ID<StatementImport>
    /// The id of the club's account to preview it for, such as one of the statement's `otherAccounts`.
    public var account: ID<ClubAccount>

    public init(id: ID<StatementImport>, account: ID<ClubAccount>) {
        self.id = id
        self.account = account
    }
}
