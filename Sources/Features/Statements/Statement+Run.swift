import CollettaAPI
import Formats
import Foundation
import Storage

extension UploadStatement: StagedCommand {
    func prepare(on stage: Stage) async throws -> StatementRecord {
        guard file.count <= Self.maximumFileBytes else {
            throw Problem.tooLarge(limitBytes: Self.maximumFileBytes, field: "file")
        }
        var record = try await stage.read {
            try StatementRecord(
                id: ID(""), fileName: fileName?.oneLine.cut(toScalars: 200).nonEmpty, iban: $0.db.bankAccount().iban,
                createdAt: $0.now, layouts: $0.db.rememberedLayouts())
        }
        try await record.preview(file, on: stage)
        record.id = try await stage.keep(statementFile: file)
        return record
    }

    func run(_ record: StatementRecord, in context: WriteContext) throws -> Outcome<StatementImport> {
        try context.db.save(record)
        return .done(try context.presented(record))
    }

    func discard(_ record: StatementRecord, on stage: Stage) async {
        _ = try? await stage.dispatcher.ownStage.write { try $0.db.deleteFile(of: record.id) }
    }
}

extension ChooseStatementLayout: StagedCommand {
    func prepare(on stage: Stage) async throws -> StatementRecord {
        var (record, file) = try await stage.read { try ($0.unconfirmedStatement(id), $0.db.file(of: id).orNotFound()) }
        guard let table = record.summary.table else { throw Problem(.wrongState, "Only a CSV file has a layout.") }
        guard layout.columns?.count ?? 0 <= table.columns.count else {
            throw Problem.invalid("layout.columns", "The file has only \(table.columns.count) columns.")
        }
        let answered = (record.summary.answeredTables ?? []).union([table.fingerprint])
        record.layouts[table.fingerprint] = layout
        try await record.preview(file, on: stage)
        record.summary.answeredTables = answered
        return record
    }

    func run(_ record: StatementRecord, in context: WriteContext) throws -> Outcome<StatementImport> {
        _ = try context.unconfirmedStatement(id)
        try context.db.save(record)
        return .done(try context.presented(record))
    }
}

extension ConfirmStatement: StagedCommand {
    typealias Prepared = Void

    /// A statement of up to this many lines is booked before the reply.
    private static let shortLineCount = 1000

    func run(_: Void, in context: WriteContext) throws -> Outcome<StatementImport> {
        var record = try context.db.statement(id)
        guard record.state != .unclear else { throw Problem(.wrongState, "Say first how this file is to be read.") }
        guard record.state == .preview else { return .done(try context.presented(record)) }
        let iban = try context.db.bankAccount().iban
        guard record.iban == iban else {
            throw Problem(.foreignStatement, "This is a statement of account \(record.iban), not of \(iban).")
        }
        try context.db.remember(record.layouts.filter { record.summary.answeredTables?.contains($0.key) == true })
        // If the caller books it, the job is only the net for a crash.
        try context.queueForBooking(
            &record, at: isBookedByCaller(record.lineCount, context.call) ? context.now.adding(seconds: 5) : nil)
        return .done(try context.presented(record))
    }

    func finish(_ confirmed: StatementImport, on stage: Stage) async throws -> StatementImport {
        guard isBookedByCaller(confirmed.lineCount, stage.call) else { return confirmed }
        try await BookStatements().run(on: stage.dispatcher.ownStage)
        return try await stage.read(GetStatement(id: id).run)
    }

    /// The command line cannot count on a server running.
    private func isBookedByCaller(_ lineCount: Int, _ call: Call) -> Bool {
        lineCount <= Self.shortLineCount || call.credential == .console
    }
}

extension DiscardStatement: Command {
    func run(in context: WriteContext) throws -> Done {
        try context.db.deletePreview(context.unconfirmedStatement(id).id)
        return Done()
    }
}

extension GetStatement: Query {
    func run(in context: ReadContext) throws -> StatementImport {
        try context.presented(context.db.statement(id))
    }
}

extension ListStatements: Query {
    func run(in context: ReadContext) throws -> Page<StatementImport> {
        let window = try window()
        return try window.page(context.db.statements(where: "1 = 1 \(window.newestFirst(by: "id"))"), key: \.id) {
            try context.presented($0, withLines: false)
        }
    }
}

extension StatementRecord {
    mutating func adopt(_ plan: StatementPlan, today: Day) {
        (iban, lineCount, coversThrough) = (plan.iban, plan.steps.count, plan.coversThrough.map { min($0, today) })
    }

    fileprivate mutating func preview(_ file: Data, on stage: Stage) async throws {
        do {
            let plan = try await StatementPlan(file: file, id: nil, layouts: layouts, on: stage)
            let today: Day
            (summary, today) = try await stage.read { try (plan.preview(in: $0), $0.today) }
            adopt(plan, today: today)
            summary.table = plan.table
        } catch let unclear as UnclearTable {
            (summary, lineCount) = (StatementSummary(table: unclear.summary), 0)
        }
        state = summary.table?.question == nil ? .preview : .unclear
    }
}

extension WriteContext {
    func queueForBooking(_ record: inout StatementRecord, at time: Timestamp?) throws {
        (record.state, record.turn, record.summary) = (.booking, try db.nextTurn(), StatementSummary())
        try db.save(record)
        try enqueue(BookStatements(), at: time)
    }
}

extension Context {
    fileprivate func unconfirmedStatement(_ id: ID<StatementImport>) throws -> StatementRecord {
        let record = try db.statement(id)
        guard record.state == .preview || record.state == .unclear else {
            throw Problem(.wrongState, "This statement was already confirmed.")
        }
        return record
    }

    fileprivate func presented(_ record: StatementRecord, withLines: Bool = true) throws -> StatementImport {
        let summary = record.summary
        let lines = try (summary.newLines + summary.skippedLines).prefix(withLines ? StatementSummary.shownLines : 0)
            .map {
                var line = $0.line
                line.destination = try $0.target.flatMap(label)
                return line
            }
        let table = summary.table.map {
            TableOutline(columns: $0.columns, layout: $0.layout, question: $0.question.map(language.callAsFunction))
        }
        return StatementImport(
            id: record.id, fileName: record.fileName, state: record.state, lineCount: record.lineCount,
            linesDone: record.linesDone,
            tallies: StatementImport.Verdict.allCases.flatMap { verdict in
                summary.tallies.filter { $0.verdict == verdict }
            },
            lines: lines, warnings: summary.warnings.map(language.callAsFunction), createdAt: record.createdAt,
            table: withLines ? table : nil)
    }
}
