import CollettaAPI
import Formats
import Storage

extension UploadStatement: StagedCommand {
    func prepare(on stage: Stage) async throws -> (StatementPlan, StatementSummary) {
        guard file.count <= Self.maximumFileBytes else {
            throw Problem.tooLarge(limitBytes: Self.maximumFileBytes, field: "file")
        }
        let plan = try await StatementPlan(file: file, id: nil, on: stage)
        return (plan, try await stage.read(plan.preview))
    }

    func run(_ prepared: (StatementPlan, StatementSummary), in context: WriteContext) throws -> Outcome<StatementImport>
    {
        let (plan, summary) = prepared
        let record = StatementRecord(
            id: context.newID(), fileName: fileName?.oneLine.cut(toScalars: 200).nonEmpty, iban: plan.iban,
            lineCount: plan.steps.count, coversThrough: plan.coversThrough.map { min($0, context.today) },
            createdAt: context.now, summary: summary)
        try context.db.save(record)
        try context.db.keep(file: file, of: record.id)
        return .done(try context.presented(record))
    }
}

extension ConfirmStatement: StagedCommand {
    typealias Prepared = Void

    /// A statement of up to this many lines is booked before the reply.
    private static let shortLineCount = 1000

    func run(_: Void, in context: WriteContext) throws -> Outcome<StatementImport> {
        var record = try context.db.statement(id)
        guard record.state == .preview else { return .done(try context.presented(record)) }
        let iban = try context.db.bankAccount().iban
        guard record.iban == iban else {
            throw Problem(.foreignStatement, "This is a statement of account \(record.iban), not of \(iban).")
        }
        (record.state, record.turn, record.summary) = (.booking, try context.db.nextTurn(), StatementSummary())
        try context.db.save(record)
        // If the caller books it, the job is only the net for a crash.
        try context.enqueue(
            BookStatements(),
            at: isBookedByCaller(record.lineCount, context.call) ? context.now.adding(seconds: 5) : nil)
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
        guard try context.db.statement(id).state == .preview else {
            throw Problem(.wrongState, "This statement was already confirmed.")
        }
        try context.db.deletePreview(id)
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

extension Context {
    fileprivate func presented(_ record: StatementRecord, withLines: Bool = true) throws -> StatementImport {
        let summary = record.summary
        let lines = try (summary.newLines + summary.skippedLines).prefix(withLines ? StatementSummary.shownLines : 0)
            .map {
                var line = $0.line
                line.destination = try $0.target.flatMap(label)
                return line
            }
        return StatementImport(
            id: record.id, fileName: record.fileName, state: record.state, lineCount: record.lineCount,
            linesDone: record.linesDone,
            tallies: StatementImport.Verdict.allCases.flatMap { verdict in
                summary.tallies.filter { $0.verdict == verdict }
            },
            lines: lines, warnings: summary.warnings.map(language.callAsFunction), createdAt: record.createdAt)
    }
}
