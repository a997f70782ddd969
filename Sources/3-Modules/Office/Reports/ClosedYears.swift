import Banking
import Club
import CollettaAPI
import Formats
import Identity
import Kernel
import Ledger
import Storage

extension CloseYear: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> ClosedYear {
        var report = try ReportBuilder(from: from, through: through, in: context).report()
        guard through < context.today else {
            throw Problem.invalid("through", "Only a year that is over can be closed.")
        }
        if let closed = try context.db.lastClosedDay(), from <= closed {
            throw Problem(.wrongState, "The books are closed through \(closed) already.")
        }
        try context.bank.requireReconciled(from: from, through: through)
        var record = try ClosedYearRecord(
            firstDay: from, lastDay: through, lastEntry: context.db.lastEntry() ?? EntryID(number: 0),
            closedOn: context.today, closer: context.actor.id, storedReport: JSON.text(encoding: report))
        report.closed = try context.closedYears.presented(record)
        record.storedReport = try JSON.text(encoding: report)
        try context.db.save(record)
        return try report.closed.orNotFound()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let report = try ReportBuilder(from: from, through: through, in: context).report()
        return ApprovalRequest(
            need: .office, action: Message("Close a year"),
            terms: [
                Fact(Message("Days"), "\(from) – \(through)"), Fact(Message("Income"), report.totalIncome.description),
                Fact(Message("Spending"), report.totalSpending.description),
                Fact(Message("At the end"), report.totalClosing.description),
            ])
    }
}

extension ListClosedYears: Query {
    package func run(in context: ReadContext) throws -> Page<ClosedYear> {
        Page(items: try context.db.closedYears().map(context.closedYears.presented))
    }
}

struct ClosedYearRecord {
    var firstDay: Day
    var lastDay: Day
    /// Any later entry with one of its days is a correction.
    var lastEntry: EntryID
    var closedOn: Day
    var closer: ID<Member>?
    var storedReport: String

    /// As it was at closing.
    var report: AnnualReport { get throws { try JSON.decoding(storedReport) } }
}

extension ClosedYearRecord: Record {
    static let table = Table<Self>(
        "closed_years",
        blank: ClosedYearRecord(
            firstDay: .blank, lastDay: .blank, lastEntry: EntryID(number: 0), closedOn: .blank, storedReport: ""),
        [
            .key("last_day", \.lastDay),
            .fixed("first_day", \.firstDay),
            .fixed("last_entry", \.lastEntry),
            .fixed("closed_on", \.closedOn),
            .fixed("closer_id", \.closer),
            .changing("report", \.storedReport),
        ])
}

extension Reading {
    /// The latest first.
    func closedYears() throws -> [ClosedYearRecord] {
        try records(where: "1 = 1 ORDER BY last_day DESC")
    }

    func closedYear(_ days: ClosedRange<Day>) throws -> ClosedYearRecord? {
        try record(where: "last_day = \(days.upperBound) AND first_day = \(days.lowerBound)")
    }
}

extension ClosedYears {
    func presented(_ record: ClosedYearRecord) throws -> ClosedYear {
        let report = try record.report
        return try ClosedYear(
            from: record.firstDay, through: record.lastDay, closedOn: record.closedOn,
            closedBy: record.closer.flatMap(db.person)?.name, income: report.totalIncome, spending: report.totalSpending
        )
    }
}
