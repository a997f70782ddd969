import CollettaAPI
import Formats
import Giving
import Kernel
import Ledger
import Storage

struct BankLineRecord: Sendable {

    var id: ID<BankLine>
    var statement: ID<StatementImport>
    var state: BankLine.State
    var unassigned: Int = 0
    /// The entry that brought it into the books.
    var entry: EntryID?
    var resembles: ID<BankLine>?
    /// The statement whose parts took its place, or which showed it to be a repeat.
    var replacedBy: ID<StatementImport>?
    var line: ReportedLine
    /// Of the statement that brought it.
    var authority: Authority
    /// Where its money is. Only a stray payment is anywhere but in a bank account.
    var asset: Account
    var isPaidTwice = false
    var note: String?
    var invoice: ID<Receipt>?

    var isInBooks: Bool { state == .unmatched || state == .assigned }
    var isCredit: Bool { line.minor > 0 }

    /// Whether it is in the books with none of its money put to use, so that its parts could take its place.
    var canGiveWay: Bool { state == .unmatched && unassigned == abs(line.minor) }
}

struct AssignmentRecord: Sendable {
    var id: ID<Assignment>
    var line: ID<BankLine>
    var target: Target
    var amount: Int
    var entry: EntryID
    /// The gift that it paid or took back.
    var gift: ID<Gift>?
    /// The refund that it made owed, or paid.
    var refund: ID<Refund>?
    var createdAt: Timestamp
    var reversedAt: Timestamp?
    var person: ID<Contact>?
    var category: ID<BookCategory>?
    var maker: ID<Member>?
    var approval: ID<Approval>?
    var isByRule = false
    /// For a move: the line on the other account.
    var pairedLine: ID<BankLine>?
}

extension BankLine.State: SQLConvertible {}

extension Statement.Source: SQLConvertible {}

/// Spelt as in its index.
let isWaitingLine: SQL = "state IN ('unmatched', 'doubtful')"
let isOnBankAccount: SQL = "asset LIKE 'bank%'"
let isBookedLine: SQL = "state IN ('unmatched', 'assigned')"

/// A line with its report taken apart, since a `ReportedLine` cannot be changed.
private struct StoredLine {
    var record: BankLineRecord
    var movement: Movement
    var source: Statement.Source
    var reportID: String?

    init(_ record: BankLineRecord) {
        self.record = record
        movement = record.line.movement
        source = record.line.source
        reportID = record.line.reportID
    }

    var whole: BankLineRecord {
        var whole = record
        whole.line = ReportedLine(movement: movement, source: source, reportID: reportID)
        return whole
    }

    static var blank: StoredLine {
        let movement = Movement(day: .blank, amount: Money(minor: 0, currency: .euro), text: "")
        let line = ReportedLine(movement: movement, source: .csv, reportID: nil)
        return StoredLine(
            BankLineRecord(
                id: .blank, statement: .blank, state: .unmatched, line: line, authority: Authority(value: 0),
                asset: .bank(.first))
        )
    }
}

extension StoredLine: Record {
    static let table = Table<Self>(
        "bank_lines",
        blank: .blank,
        [
            .key("id", \.record.id),
            .fixed("statement_id", \.record.statement),
            .changing("state", \.record.state),
            .changing("unassigned", \.record.unassigned),
            .changing("entry_number", \.record.entry),
            .fixed("resembles", \.record.resembles),
            .changing("replaced_by", \.record.replacedBy),
            .fixed("authority", \.record.authority),
            .fixed("asset", \.record.asset),
            .changing("is_paid_twice", \.record.isPaidTwice),
            .changing("note", \.record.note),
            .changing("invoice_id", \.record.invoice),
            .changing("day", \.movement.day),
            .fixed("amount", \.movement.amount.minor),
            .readOnly("(SELECT currency FROM installation)", \.movement.amount.currency),
            .fixed("bank_id", \.movement.bankID),
            .fixed("entry_id", \.movement.entryID),
            .fixed("batch_total", \.movement.batchTotal),
            .fixed("is_unsplit_batch", \.movement.isUnsplitBatch),
            .fixed("is_reversal", \.movement.isReversal),
            .fixed("name", \.movement.name),
            .fixed("account", \.movement.account),
            .fixed("end_to_end_id", \.movement.endToEndID),
            .fixed("text", \.movement.text),
            .fixed("source", \.source),
            .fixed("report_id", \.reportID),
        ])
}

extension AssignmentRecord: Record {
    static let table = Table<Self>(
        "assignments",
        blank: AssignmentRecord(
            id: .blank, line: .blank, target: Target(kind: .ownMoney), amount: 0, entry: EntryID(number: 0),
            createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("line_id", \.line),
            .fixed("kind", \.target.kind),
            .fixed("target_id", \.target.id),
            .fixed("amount", \.amount),
            .changing("entry_number", \.entry),
            .fixed("gift_id", \.gift),
            .fixed("refund_id", \.refund),
            .fixed("created_at", \.createdAt),
            .changing("reversed_at", \.reversedAt),
            .changing("person_id", \.person),
            .changing("category_id", \.category),
            .fixed("maker_id", \.maker),
            .fixed("approval_id", \.approval),
            .fixed("is_by_rule", \.isByRule),
            .changing("paired_line_id", \.pairedLine),
        ])
}

extension BankLines {
    func all(where condition: SQL) throws -> [BankLineRecord] {
        try all(where: condition) { $0 }
    }

    /// Keeps only what `reduce` makes of each.
    func all<Value>(where condition: SQL, reduce: (BankLineRecord) -> Value) throws -> [Value] {
        try db.records(where: condition) { (line: StoredLine) in reduce(line.whole) }
    }

    func find(_ id: ID<BankLine>) throws -> BankLineRecord {
        try all(where: "id = \(id)").first.orNotFound()
    }
}

extension Reading {
    func assignments(where condition: SQL) throws -> [AssignmentRecord] {
        try records(where: condition)
    }

    package func waitingLineCount() throws -> Int {
        try number("SELECT COUNT(*) FROM bank_lines WHERE \(isWaitingLine)")
    }

    package func waitingLineCount(through day: Day) throws -> Int {
        try number("SELECT COUNT(*) FROM bank_lines WHERE \(isWaitingLine) AND day <= \(day)")
    }

    package func linesPaidTwiceCount() throws -> Int {
        try number("SELECT COUNT(*) FROM bank_lines WHERE \(isWaitingLine) AND amount < 0 AND is_paid_twice = 1")
    }
}

extension Writing {
    /// Stores a new line, or what can change of a stored one.
    func save(_ record: BankLineRecord) throws {
        try save(StoredLine(record))
    }

    func markRepeat(_ doubtful: ID<BankLine>, shownBy statement: ID<StatementImport>) throws {
        try execute(
            "UPDATE bank_lines SET state = 'duplicate', replaced_by = \(statement) WHERE id = \(doubtful) AND state = 'doubtful'"
        )
    }

}
