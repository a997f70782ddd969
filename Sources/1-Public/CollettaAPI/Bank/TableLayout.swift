/// How to read a bank's export. What is left out is worked out from the file.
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

    /// What each column holds, from the left.
    /// - Example: ["date", "text", "amount"]
    public var columns: [Role]?
    /// The order of day, month and year. It counts only where the file allows more than one reading.
    /// - Example: "dayFirst"
    public var dateOrder: DateOrder?
    /// The mark before the decimals. It counts only where the file allows more than one reading.
    public var decimalMark: DecimalMark?
    /// Whether money out is written above zero, as on many card statements.
    public var spendingIsPositive: Bool?
    /// For a table of whole numbers: whether 2500 means 25.00.
    public var amountsAreInCents: Bool?
    /// Whether the fee column's money was taken on top of the amounts.
    public var feesAreSeparate: Bool?
    /// The words of the status column whose rows the bank has booked.
    public var bookedStatuses: [String]?
    /// The words of the status column whose rows are to be left out, such as pending ones.
    public var unbookedStatuses: [String]?
    /// A name that iconv knows, such as `ISO-8859-2`. It counts for any text that is not Unicode, a table or not.
    public var encoding: String?

    public init(
        columns: [Role]? = nil, dateOrder: DateOrder? = nil, decimalMark: DecimalMark? = nil,
        spendingIsPositive: Bool? = nil, amountsAreInCents: Bool? = nil, feesAreSeparate: Bool? = nil,
        bookedStatuses: [String]? = nil, unbookedStatuses: [String]? = nil, encoding: String? = nil
    ) {
        self.columns = columns
        self.dateOrder = dateOrder
        self.decimalMark = decimalMark
        self.spendingIsPositive = spendingIsPositive
        self.amountsAreInCents = amountsAreInCents
        self.feesAreSeparate = feesAreSeparate
        self.bookedStatuses = bookedStatuses
        self.unbookedStatuses = unbookedStatuses
        self.encoding = encoding
    }
}

/// A table's columns, and how they were read.
public struct TableOutline: Codable, Sendable {
    /// The part of the layout that answers a question.
    public enum Topic: String, Choice {
        case columns, dateOrder, decimalMark, signs, scale, fees, status
    }

    /// One column of a table, as the file has it.
    public struct Column: Codable, Sendable {
        /// Its header. Empty in a file with no header.
        /// - Example: "Booking date"
        public var title: String
        /// A few of its cells, as they are written.
        /// - Example: ["31.01.2027", "30.01.2027"]
        public var examples: [String]

        public init(title: String, examples: [String]) {
            self.title = title
            self.examples = examples
        }
    }

    /// The file's columns, from the left.
    public var columns: [Column]
    /// How the file was read, as far as that is settled.
    public var layout: TableLayout
    /// What is ambiguous, in the caller's language. It must be answered with a layout before the statement is booked.
    public var question: String?
    /// Which part of the layout answers the question. Absent without a question.
    public var topic: Topic?
    /// For a question about a status: the word that it is about.
    public var status: String?
    /// For a question about dates: the orders that fit.
    public var dateOrders: [TableLayout.DateOrder]?

    public init(
        columns: [Column], layout: TableLayout, question: String? = nil, topic: Topic? = nil, status: String? = nil,
        dateOrders: [TableLayout.DateOrder]? = nil
    ) {
        self.dateOrders = dateOrders
        self.topic = topic
        self.status = status
        self.columns = columns
        self.layout = layout
        self.question = question
    }
}
