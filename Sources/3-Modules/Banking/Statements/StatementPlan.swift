import Club
import CollettaAPI
import Formats
import Foundation
import Giving
import Kernel
import Ledger
import Runtime
import Storage

/// A file's lines for our account, each with whether the books have heard of it.
///
/// It leaves out what the same import has booked already, so planning again after a crash gives the same answer.
struct StatementPlan: Sendable {
    let account: ClubAccountRecord
    let otherAccounts: [ID<ClubAccount>]
    let tellsOfOthers: Bool
    let steps: [Reconciliation.Step]
    let periods: [BankPeriod]
    let repeats: [ID<BankLine>]
    let questions: [Message]
    let warnings: [Message]
    let table: TableSummary?
    let encoding: String?

    private static let shownMessages = 20

    /// `file` is let go of as soon as it is read.
    init(file: consuming Data, for record: StatementRecord, on stage: Stage) async throws {
        let (account, all, zone, currency) = try await stage.read {
            try ($0.db.clubAccount(record.account), $0.db.clubAccounts(), $0.zone, $0.installation.currency)
        }
        let coverage = try await stage.read { try $0.db.coverage(of: account, without: record.id) }
        let hints = StatementFile.Hints(currency: currency, zone: zone, layouts: record.layouts) {
            coverage.books[endOf: $0]
        }
        let (outline, reports, doubts, named, tellsOfOthers) = try await stage.compute { [content = consume file] in
            defer { Memory.returnUnused() }
            var file = try StatementFile(reading: content, hints: hints)
            let named = file.accounts(among: all)
            let tellsOfOthers = file.tellsOfOthers(than: all)
            file = try file.narrowed(to: account, among: all, currency: currency)
            Memory.returnUnused()
            let reports = try BankReport.all(in: file.statements, today: record.createdAt.day(in: zone))
            let doubts = file.statements.compactMap(\.question)
            file.statements = []
            return (file, reports, doubts, named, tellsOfOthers)
        }
        let (stored, doubtfulDays) = try await stage.readLong {
            try (
                $0.statements.storedLines(around: reports, on: account.asset, without: record.id),
                $0.db.doubtfulDays(on: account.asset, without: record.id)
            )
        }
        let result = try await stage.compute {
            let whole = Reconciliation(
                reports, stored: stored, coverage: coverage, doubtfulDays: doubtfulDays, currency: currency)
            return (whole.steps, whole.periods, whole.repeats, whole.questions, whole.warnings)
        }
        Memory.returnUnused()
        let isUnnamed = all.count > 1 && !named.contains(account.id)
        let twins =
            isUnnamed ? try await stage.readLong { try $0.statements.doubt(whether: result.0, areOf: account) } : nil
        self.tellsOfOthers = tellsOfOthers
        steps = result.0
        periods = result.1
        repeats = result.2
        questions = Array(([twins].compactMap { $0 } + doubts + result.3).prefix(Self.shownMessages))
        warnings = outline.warnings.prefix(Self.shownMessages) + result.4
        self.account = account
        otherAccounts = named.filter { $0 != account.id }
        table = outline.table
        encoding = outline.encoding
    }

    var hasNews: Bool {
        steps.contains { step in
            switch step.novelty {
            case .new, .doubtful: true
            case .known, .part, .beforeStartDate: false
            }
        }
    }

    /// What booking it now would do.
    func preview(in context: ReadContext) throws -> StatementSummary {
        var summary = StatementSummary(
            warnings: warnings, questions: questions, table: table, encoding: encoding, otherAccounts: otherAccounts,
            tellsOfOthers: tellsOfOthers ? true : nil)
        let router = try LineRouter(in: context)
        var paidDues: [Target: Int] = [:]
        var settled: Set<Target> = []
        for step in steps {
            var routing =
                try skippedVerdict(of: step, in: context).map { Routing(verdict: $0) }
                ?? router.routing(of: step.line, on: account.asset)
            if routing.verdict == .dues, let target = routing.target {
                if try paidDues[target, default: 0] >= context.charges.payable(by: target.people()).open {
                    routing = .unmatched
                }
                paidDues[target, default: 0] += step.line.minor
            }
            if routing.verdict == .payout || routing.verdict == .refundPayment, let target = routing.target,
                !settled.insert(target).inserted
            {
                routing = Routing(verdict: .paidTwice)
            }
            summary.add(step.line, routing)
        }
        return summary
    }

    /// The verdict for a line that will not enter the books.
    private func skippedVerdict(of step: Reconciliation.Step, in context: ReadContext) throws -> StatementImport
        .Verdict?
    {
        switch step.novelty {
        case .beforeStartDate: .beforeStartDate
        case .new: nil
        case .known: .alreadyBooked
        case .doubtful: .doubtful
        case .part(let total): try context.bankLines.find(total).canGiveWay ? nil : .alreadyBooked
        }
    }
}

extension Statements where DB == Reading {
    /// A file that names no account may be one that is booked on another already.
    fileprivate func doubt(whether steps: [Reconciliation.Step], areOf account: ClubAccountRecord) throws -> Message? {
        let new = steps.filter { if case .new = $0.novelty { true } else { false } }.map(\.line)
        guard let first = new.map(\.day).min(), let last = new.map(\.day).max() else { return nil }
        func key(_ line: ReportedLine) -> String { "\(line.day) \(line.minor) \(line.movement.text)" }
        let isElsewhere: SQL = "day BETWEEN \(first) AND \(last) AND asset <> \(account.asset) AND \(isBookedLine)"
        let elsewhere = Set(try bankLines.all(where: isElsewhere) { key($0.line) })
        let twins = new.filter { elsewhere.contains(key($0)) }
        guard twins.count * 2 > new.count || twins.contains(where: { !$0.references.isEmpty }) else { return nil }
        let count = twins.count
        return Message(
            "\(count) line of this file is booked on another account already.|\(count) lines of this file are booked on another account already."
        )
    }

    /// A total that gave way is known by its parts, unless it gave way to this very import.
    fileprivate func storedLines(around reports: [BankReport], on asset: Account, without own: ID<StatementImport>)
        throws
        -> [Reconciliation.StoredLine]
    {
        guard let first = reports.map(\.firstDay).min()?.adding(days: -LinePairing.driftDays),
            let last = reports.map(\.lastDay).max()?.adding(days: LinePairing.driftDays)
        else { return [] }
        // Where the file repeats the books, one copy of each line serves both.
        let reported = Dictionary(reports.lazy.flatMap(\.lines).map { ($0.movement.hashValue, $0) }) { first, _ in first
        }
        return try bankLines.all(
            where: """
                day BETWEEN \(first) AND \(last) AND asset = \(asset) AND statement_id <> \(own) AND state <> 'undone'
                AND (state <> 'replaced' OR replaced_by = \(own)) ORDER BY day, id
                """
        ) { record in
            let same = reported[record.line.movement.hashValue].flatMap { $0 == record.line ? $0 : nil }
            return .init(
                id: record.id, line: same ?? record.line, state: record.state, isProven: record.authority.hasBalances)
        }
    }
}

extension Reading {
    fileprivate func doubtfulDays(on asset: Account, without own: ID<StatementImport>) throws -> Set<Day> {
        Set(
            try values(
                """
                SELECT DISTINCT day FROM bank_lines
                WHERE \(isWaitingLine) AND asset = \(asset) AND (state = 'doubtful' OR replaced_by = \(own)) AND statement_id <> \(own)
                """))
    }
}
