/// How to read a bank's CSV export. What is left out is worked out from the file.
public struct TableLayout: Codable, Sendable, Equatable {
    public enum Role: String, Choice {
        case ignored, date
        /// Signed, or beside a `direction`.
        case amount
        /// Money in, and money out, where each has a column of its own.
        case credit, debit
        /// A word such as "debit" that says which way the amount went.
        case direction
        case currency, balance, fee, status
        /// The bank's id for the payment.
        case id
        /// The other party, whichever way the money went.
        case name, account, bankCode
        case payer, payerAccount, payee, payeeAccount, ownAccount
        case text, variableSymbol
    }

    public enum DateOrder: String, Choice {
        case dayFirst, monthFirst, yearFirst
    }

    public enum DecimalMark: String, Choice {
        case point, comma
    }

    /// One for each column, from the left.
    public var columns: [Role]?
    /// This and `decimalMark` count only where the file itself allows more than one reading.
    public var dateOrder: DateOrder?
    public var decimalMark: DecimalMark?
    /// As on many card statements.
    public var spendingIsPositive: Bool?

    public init(
        columns: [Role]? = nil, dateOrder: DateOrder? = nil, decimalMark: DecimalMark? = nil,
        spendingIsPositive: Bool? = nil
    ) {
        self.columns = columns
        self.dateOrder = dateOrder
        self.decimalMark = decimalMark
        self.spendingIsPositive = spendingIsPositive
    }
}

/// A CSV file's columns, and how they were read.
public struct TableOutline: Codable, Sendable {
    public struct Column: Codable, Sendable {
        /// Empty in a file with no header.
        public var title: String
        public var examples: [String]

        public init(title: String, examples: [String]) {
            self.title = title
            self.examples = examples
        }
    }

    public var columns: [Column]
    public var layout: TableLayout
    /// What is ambiguous.
    public var question: String?

    public init(columns: [Column], layout: TableLayout, question: String? = nil) {
        self.columns = columns
        self.layout = layout
        self.question = question
    }
}
