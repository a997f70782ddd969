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
    /// Where its money is. Only a stray payment is anywhere but in the bank.
    var asset = Account.bank
    var isPaidTwice = false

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
}

extension BankLine.State: SQLConvertible {}

extension Statement.Source: SQLConvertible {}

private let lineColumns: SQL = """
    id, statement_id, state, unassigned, entry_number, resembles, replaced_by, day, amount, bank_id, entry_id,
    batch_total, is_unsplit_batch, is_reversal, name, account, end_to_end_id, text, source, report_id,
    authority, asset, is_paid_twice
    """

private let assignmentColumns: SQL =
    "id, line_id, kind, target_id, amount, entry_number, gift_id, refund_id, created_at, reversed_at"

/// Spelt as in its index.
let isWaitingLine: SQL = "state IN ('unmatched', 'doubtful')"
let isBookedLine: SQL = "state IN ('unmatched', 'assigned')"

extension Context {
    func bankLines(where condition: SQL) throws -> [BankLineRecord] {
        try bankLines(where: condition) { $0 }
    }

    /// Keeps only what `reduce` makes of each.
    func bankLines<Value>(where condition: SQL, reduce: (BankLineRecord) -> Value) throws -> [Value] {
        try db.all("SELECT \(lineColumns) FROM bank_lines WHERE \(condition)") {
            let record = try BankLineRecord(
                id: $0.next(), statement: $0.next(), state: $0.next(), unassigned: $0.next(), entry: $0.next(),
                resembles: $0.next(), replacedBy: $0.next(),
                line: ReportedLine(
                    movement: Movement(
                        day: $0.next(), amount: money($0.next()), bankID: $0.next(), entryID: $0.next(),
                        batchTotal: $0.next(),
                        isUnsplitBatch: $0.next(), isReversal: $0.next(), name: $0.next(), account: $0.next(),
                        endToEndID: $0.next(), text: $0.next()), source: $0.next(), reportID: $0.next()),
                authority: $0.next(), asset: $0.next(), isPaidTwice: $0.next())
            return reduce(record)
        }
    }

    func bankLine(_ id: ID<BankLine>) throws -> BankLineRecord {
        try bankLines(where: "id = \(id)").first.orNotFound()
    }
}

extension Reading {
    func assignments(where condition: SQL) throws -> [AssignmentRecord] {
        try all("SELECT \(assignmentColumns) FROM assignments WHERE \(condition)") {
            try AssignmentRecord(
                id: $0.next(), line: $0.next(), target: Target(kind: $0.next(), id: $0.next()), amount: $0.next(),
                entry: $0.next(), gift: $0.next(), refund: $0.next(), createdAt: $0.next(), reversedAt: $0.next())
        }
    }

    package func waitingLineCount() throws -> Int {
        try number("SELECT COUNT(*) FROM bank_lines WHERE \(isWaitingLine)")
    }

    package func linesPaidTwiceCount() throws -> Int {
        try number("SELECT COUNT(*) FROM bank_lines WHERE \(isWaitingLine) AND amount < 0 AND is_paid_twice = 1")
    }
}

extension Writing {
    /// Stores a new line, or what can change of a stored one.
    func save(_ record: BankLineRecord) throws {
        let movement = record.line.movement
        try execute(
            """
            INSERT INTO bank_lines (\(lineColumns))
            VALUES (\(record.id), \(record.statement), \(record.state), \(record.unassigned), \(record.entry),
                \(record.resembles), \(record.replacedBy), \(movement.day), \(movement.amount.minor),
                \(movement.bankID), \(movement.entryID), \(movement.batchTotal), \(movement.isUnsplitBatch),
                \(movement.isReversal), \(movement.name), \(movement.account), \(movement.endToEndID), \(movement.text),
                    \(record.line.source), \(record.line.reportID), \(record.authority), \(record.asset), \(record.isPaidTwice))
            ON CONFLICT (id) DO UPDATE SET state = excluded.state, unassigned = excluded.unassigned,
                entry_number = excluded.entry_number, replaced_by = excluded.replaced_by, day = excluded.day,
                is_paid_twice = excluded.is_paid_twice
            """)
    }

    /// Keeps each day's net, so that no balance needs a sum over the lines.
    func addToBankDay(_ day: Day, minor: Int) throws {
        try execute(
            """
            INSERT INTO bank_days (day, net) VALUES (\(day), \(minor))
            ON CONFLICT (day) DO UPDATE SET net = bank_days.net + excluded.net
            """)
    }

    func markRepeat(_ doubtful: ID<BankLine>, shownBy statement: ID<StatementImport>) throws {
        try execute(
            "UPDATE bank_lines SET state = 'duplicate', replaced_by = \(statement) WHERE id = \(doubtful) AND state = 'doubtful'"
        )
    }

    func save(_ record: AssignmentRecord) throws {
        try execute(
            """
            INSERT INTO assignments (\(assignmentColumns))
            VALUES (\(record.id), \(record.line), \(record.target.kind), \(record.target.id), \(record.amount),
                \(record.entry), \(record.gift), \(record.refund), \(record.createdAt), \(record.reversedAt))
            ON CONFLICT (id) DO UPDATE SET reversed_at = excluded.reversed_at, entry_number = excluded.entry_number
            """)
    }
}
