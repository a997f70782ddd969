import Club
import CollettaAPI
import Formats
import Foundation
import Kernel
import Languages
import Storage

extension UploadStatement: StagedCommand {
    package var clearance: Clearance { .none(because: "It books nothing. Confirming the statement does.") }

    package func prepare(on stage: Stage) async throws -> StatementRecord {
        guard file.count <= Self.maximumFileBytes else {
            throw Problem.tooLarge(limitBytes: Self.maximumFileBytes, field: "file")
        }
        var record = try await stage.read { try $0.statements.make(named: fileName, from: .upload, for: account) }
        try await record.preview(file, on: stage)
        record.id = try await stage.statementIntake.keep(statementFile: file)
        return record
    }

    package func run(_ record: StatementRecord, in context: WriteContext) throws -> Outcome<StatementImport> {
        try context.db.save(record)
        return .done(try context.statements.presented(record))
    }

    package func discard(_ record: StatementRecord, on stage: Stage) async {
        _ = try? await stage.dispatcher.ownStage.write { try $0.db.deleteFile(of: record.id) }
    }
}

extension ChooseStatementLayout: StagedCommand {
    package var clearance: Clearance { .none(because: "It books nothing. Confirming the statement does.") }

    package func prepare(on stage: Stage) async throws -> StatementRecord {
        var (record, file) = try await stage.readLong {
            try ($0.statements.unconfirmed(id), $0.db.file(of: id).orNotFound())
        }
        try check(against: record.summary.table)
        var answered = record.summary.answeredTables ?? []
        if let fingerprint = record.summary.table?.fingerprint {
            record.layouts[fingerprint] = layout
            answered.insert(fingerprint)
        }
        if layout.encoding != record.layouts[StatementFile.Hints.encodingKey]?.encoding {
            record.layouts[StatementFile.Hints.encodingKey] = TableLayout(encoding: layout.encoding)
            answered.insert(StatementFile.Hints.encodingKey)
            // Titles with accents read differently now, and so the table has another fingerprint.
            try await record.preview(file, on: stage)
            if let fingerprint = record.summary.table?.fingerprint {
                record.layouts[fingerprint] = layout
                answered.insert(fingerprint)
            }
        }
        try await record.preview(file, on: stage)
        record.summary.answeredTables = answered
        return record
    }

    package func run(_ record: StatementRecord, in context: WriteContext) throws -> Outcome<StatementImport> {
        _ = try context.statements.unconfirmed(id)
        try context.db.save(record)
        return .done(try context.statements.presented(record))
    }

    private func check(against table: TableSummary?) throws {
        guard layout.encoding.map(TextFile.isKnown) ?? true else {
            throw Problem.invalid("layout.encoding", "Expected the name of an encoding, such as ISO-8859-2.")
        }
        let statuses = (layout.bookedStatuses ?? []) + (layout.unbookedStatuses ?? [])
        guard statuses.count <= 100, statuses.allSatisfy({ $0.utf8.count <= 200 }) else {
            throw Problem.invalid("layout", "Name at most 100 short statuses.")
        }
        guard let table else {
            guard layout == TableLayout(encoding: layout.encoding) else {
                throw Problem(.wrongState, "This file is no table, so only its encoding can be chosen.")
            }
            return
        }
        guard layout.columns?.count ?? 0 <= table.columns.count else {
            throw Problem.invalid("layout.columns", "The file has only \(table.columns.count) columns.")
        }
    }
}

extension ConfirmStatement: StagedCommand {
    package typealias Prepared = Void

    package var clearance: Clearance { .office(request) }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<StatementImport> {
        var record = try context.db.statement(id)
        guard record.isUnconfirmed else { return .done(try context.statements.presented(record)) }
        guard record.summary.table?.question == nil else {
            throw Problem(.wrongState, "Say first how this file is to be read.")
        }
        if anyway != true, let question = record.summary.questions?.first { throw Problem(.wrongState, question) }
        let iban = try context.db.clubAccount(record.account).iban ?? ""
        guard record.iban == iban else {
            throw Problem(.foreignStatement, "This is a statement of account \(record.iban), not of \(iban).")
        }
        try context.db.remember(record.layouts.filter { record.summary.answeredTables?.contains($0.key) == true })
        // If the caller books it, the job is only the net for a crash.
        try context.statements.queueForBooking(
            &record, afterSeconds: isBookedByCaller(record.lineCount, context.call) ? 5 : 0)
        return .done(try context.statements.presented(record))
    }

    package func finish(_ confirmed: StatementImport, on stage: Stage) async throws -> StatementImport {
        guard isBookedByCaller(confirmed.lineCount, stage.call) else { return confirmed }
        try await BookStatements().run(on: stage.dispatcher.ownStage)
        return try await stage.read(GetStatement(id: id).run)
    }

    /// The command line cannot count on a server running.
    private func isBookedByCaller(_ lineCount: Int, _ call: Call) -> Bool {
        lineCount <= StatementRecord.shortLineCount || call.credential == .console
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let record = try context.db.statement(id)
        guard record.isUnconfirmed else { return nil }
        let booked = record.summary.tallies.filter { $0.verdict != .alreadyBooked && $0.verdict != .beforeStartDate }
        let credits = record.summary.credits ?? 0
        let debits = record.summary.debits ?? 0
        return try ApprovalRequest(
            need: .office, action: Message("Book a bank statement"), minor: max(credits, debits),
            terms: [
                Fact(Message("File"), record.fileName),
                Fact(Message("New lines"), String(booked.reduce(0) { $0 + $1.count })),
                Fact(Message("Money in"), context.money(credits).description),
                Fact(Message("Money out"), context.money(debits).description),
            ] + context.statements.furtherTerms(of: record, from: record.summary.firstDay)
                + (record.summary.questions ?? []).prefix(3).map { Fact(Message("In spite of"), context.language($0)) },
            unshownTerms: try JSON.text(encoding: record.summary))
    }
}

extension DiscardStatement: Command {
    package var clearance: Clearance { .none(because: "It books nothing. Confirming the statement does.") }

    package func run(in context: WriteContext) throws -> Done {
        let record = try context.db.statement(id)
        let hasBookedNothing = record.state == .failed && record.linesDone == 0
        try context.db.deletePreview(hasBookedNothing ? id : context.statements.unconfirmed(id).id)
        try context.bank.followTheBank()
        return Done()
    }
}

extension GetStatement: Query {
    package func run(in context: ReadContext) throws -> StatementImport {
        try context.statements.presented(context.db.statement(id))
    }
}

extension ListStatements: Query {
    package func run(in context: ReadContext) throws -> Page<StatementImport> {
        let window = try window()
        return try window.page(context.db.statements(where: "1 = 1 \(window.newestFirst(by: "id"))"), key: \.id) {
            try context.statements.presented($0, withLines: false)
        }
    }
}

extension StatementRecord {
    var isUnconfirmed: Bool { state == .preview || state == .unclear }

    /// There is no plan for a table that cannot be read yet.
    @discardableResult
    mutating func preview(_ file: Data, on stage: Stage) async throws -> StatementPlan? {
        do {
            let doubt = try await findAccount(of: file, on: stage)
            let plan = try await StatementPlan(file: file, for: self, on: stage)
            summary = try await stage.readLong(plan.preview)
            if let doubt { summary.questions = [doubt] + plan.questions }
            iban = plan.account.iban ?? ""
            lineCount = plan.steps.count
            state = plan.table?.question == nil && summary.questions?.isEmpty != false ? .preview : .unclear
            return plan
        } catch let unclear as UnclearTable {
            summary = StatementSummary(table: unclear.summary)
            lineCount = 0
            state = .unclear
            return nil
        }
    }

    /// Takes the first of the club's accounts that the file names. Returns a question if it names none, and several are open.
    private mutating func findAccount(of file: Data, on stage: Stage) async throws -> Message? {
        guard !isAccountChosen else { return nil }
        let (all, zone, currency) = try await stage.read {
            try ($0.db.clubAccounts(), $0.zone, $0.installation.currency)
        }
        guard all.count > 1 else { return nil }
        let hints = StatementFile.Hints(currency: currency, zone: zone, layouts: layouts)
        let named = try await stage.compute {
            try StatementFile(reading: file, hints: hints).accounts(among: all).first
        }
        account = named ?? all[0].id
        guard named == nil, all.count(where: { $0.closedOn == nil }) > 1 else { return nil }
        let name = try await stage.read { $0.name(of: all[0]) }
        return Message("The file does not say which account it is of, and is taken for “\(name)”.")
    }
}

extension Statements where DB == Writing {
    func queueForBooking(_ record: inout StatementRecord, afterSeconds seconds: Int) throws {
        record.state = .booking
        record.turn = try db.nextTurn()
        record.summary = StatementSummary(
            questions: record.summary.questions, otherAccounts: record.summary.otherAccounts,
            tellsOfOthers: record.summary.tellsOfOthers)
        try db.save(record)
        try enqueue(BookStatements(), afterSeconds: seconds)
    }

    /// For an approval: the account where there are several, and whether the lines reach into a closed year.
    func furtherTerms(of record: StatementRecord, from firstDay: Day?) throws -> [Fact] {
        let account = try db.clubAccounts().count > 1 ? bank.fact(about: db.clubAccount(record.account)) : nil
        let isCorrection = try db.lastClosedDay().flatMap { closed in firstDay.map { $0 <= closed } } == true
        return [account, isCorrection ? bankLines.correctionFact : nil].compactMap { $0 }
    }
}

extension Statements {
    /// It gets its id when its file is stored.
    func make(named name: String?, from origin: StatementRecord.Origin, for chosen: ID<ClubAccount>? = nil) throws
        -> StatementRecord
    {
        let account = try chosen.map(db.clubAccount) ?? db.mainAccount()
        return try StatementRecord(
            id: ID(""), fileName: name?.oneLine.cut(toScalars: 200).nonEmpty, iban: account.iban ?? "",
            createdAt: now,
            layouts: db.rememberedLayouts(), origin: origin, account: account.id, isAccountChosen: chosen != nil)
    }

    func requireNoneUnderWay() throws {
        guard try db.statementUnderWay() == nil else {
            throw Problem(.wrongState, "A statement is being booked or undone just now. Try again in a moment.")
        }
    }

    fileprivate func unconfirmed(_ id: ID<StatementImport>) throws -> StatementRecord {
        let record = try db.statement(id)
        guard record.isUnconfirmed else { throw Problem(.wrongState, "This statement was already confirmed.") }
        return record
    }

    func presented(_ record: StatementRecord, withLines: Bool = true) throws -> StatementImport {
        let summary = record.summary
        let lines = try (summary.newLines + summary.skippedLines).prefix(withLines ? StatementSummary.shownLines : 0)
            .map {
                var line = $0.line
                line.destination = try $0.target.flatMap(bankLines.label)
                return line
            }
        let table = summary.table.map {
            TableOutline(
                columns: $0.columns, layout: $0.layout, question: $0.question.map(language.callAsFunction),
                topic: $0.topic, status: $0.status, dateOrders: $0.dateOrders)
        }
        return try StatementImport(
            id: record.id, fileName: record.fileName, state: record.state, lineCount: record.lineCount,
            linesDone: record.linesDone,
            tallies: StatementImport.Verdict.allCases.flatMap { verdict in
                summary.tallies.filter { $0.verdict == verdict }
            },
            lines: lines, warnings: summary.warnings.map(language.callAsFunction), createdAt: record.createdAt,
            table: withLines ? table : nil,
            questions: (summary.questions ?? []).map(language.callAsFunction), encoding: summary.encoding,
            account: record.account,
            otherAccounts: summary.otherAccounts?.isEmpty == false ? summary.otherAccounts : nil,
            hasFile: summary.tellsOfOthers != true
                && db.exists("SELECT 1 FROM statement_pieces WHERE statement_id = \(record.id)"))
    }
}
