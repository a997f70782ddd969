import CollettaAPI
import Formats
import Kernel
import Languages
import Storage

/// A short statement is undone whole or not at all. A long one is undone in the background as far as it can be.
extension ReverseStatement: StagedCommand {
    package typealias Prepared = Void

    package var clearance: Clearance { .office(request) }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<StatementImport> {
        var record = try context.db.statement(id)
        guard record.state == .booked || record.state == .failed else {
            throw Problem(.wrongState, "Only a statement that is booked can be undone.")
        }
        try context.statements.requireNoneUnderWay()
        if let day = try firstDay(in: context) {
            try context.bankLines.requireOpenYear(day, isCorrection: isCorrection)
        }
        try context.db.execute("DELETE FROM bank_periods WHERE statement_id = \(id)")
        // It may have been what ended a restore's hold, which ends again if other statements cover its days.
        try context.db.holdPaymentsAgain()
        record.state = .undoing
        record.turn = try context.db.nextTurn()
        try context.db.save(record)
        guard record.lineCount <= StatementRecord.shortLineCount else {
            try context.enqueue(BookStatements())
            return .done(try context.statements.presented(record))
        }

        var undoing = StatementUndoing(of: id)
        while !undoing.isOver { try undoing.step(in: context) }
        guard undoing.obstacles.isEmpty else { throw Problem(.wrongState, undoing.refusal(in: context)) }
        return .done(try context.statements.presented(context.db.statement(id)))
    }

    /// The command line cannot count on a server running.
    package func finish(_ undone: StatementImport, on stage: Stage) async throws -> StatementImport {
        guard undone.state == .undoing, stage.call.credential == .console else { return undone }
        try await BookStatements().run(on: stage.dispatcher.ownStage)
        return try await stage.read(GetStatement(id: id).run)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let record = try context.db.statement(id)
        let sum: SQL =
            "SELECT CAST(SUM(amount) AS BIGINT) FROM bank_lines WHERE statement_id = \(id) AND \(isBookedLine)"
        let credits = try context.db.number("\(sum) AND amount > 0")
        let debits = try -context.db.number("\(sum) AND amount < 0")
        return try ApprovalRequest(
            need: .office, action: Message("Undo a bank statement"), minor: max(credits, debits),
            terms: [
                Fact(Message("File"), record.fileName), Fact(Message("Money in"), context.money(credits).description),
                Fact(Message("Money out"), context.money(debits).description),
            ] + context.statements.furtherTerms(of: record, from: firstDay(in: context)))
    }

    private func firstDay(in context: WriteContext) throws -> Day? {
        try context.db.value("SELECT MIN(day) FROM bank_lines WHERE statement_id = \(id) AND \(isBookedLine)")
    }
}

/// Takes a statement's lines out of the books by opposite entries, the newest first.
struct StatementUndoing: Sendable {
    private enum Phase {
        /// A line's money may be free only once an older line is out, so what fails is tried a second time.
        case lines(isSecondTry: Bool)
        case sightings, over
    }

    /// The lines whose money is spent or on its way.
    private(set) var obstacles: [ReportedLine] = []
    private let id: ID<StatementImport>
    private var phase = Phase.lines(isSecondTry: false)
    private var before: ID<BankLine>?

    private static let batch = 50
    private static let shownObstacles = 5

    init(of id: ID<StatementImport>) {
        self.id = id
    }

    var isOver: Bool { if case .over = phase { true } else { false } }

    func run(on stage: Stage) async throws {
        var undoing = self
        while !undoing.isOver {
            try await stage.statementIntake.letOthersWrite()
            undoing = try await stage.write { [undoing] context in
                var next = undoing
                try next.step(in: context)
                return next
            }
        }
    }

    mutating func step(in context: WriteContext) throws {
        guard try context.db.exists("SELECT 1 FROM statements WHERE id = \(id) AND state = 'undoing'") else {
            phase = .over
            return
        }
        switch phase {
        case .lines(let isSecondTry):
            guard try undoSomeLines(in: context) else { return }
            let triesAgain = !isSecondTry && !obstacles.isEmpty
            phase = triesAgain ? .lines(isSecondTry: true) : .sightings
            if triesAgain { (obstacles, before) = ([], nil) }
        case .sightings:
            let seen: [ID<BankLine>] = try context.db.values(
                "SELECT line_id FROM bank_sightings WHERE statement_id = \(id) LIMIT \(Self.batch)")
            for line in seen { try context.bankLines.forgetSighting(of: line, by: id) }
            if seen.count < Self.batch { try finish(in: context) }
        case .over: break
        }
    }

    func refusal(in context: WriteContext) -> Message {
        let listed = obstacles.prefix(Self.shownObstacles).map { line in
            let payer = line.movement.name ?? line.movement.text.cut(toScalars: 40)
            return context.language(Message("\(line.movement.amount) on \(line.day) (\(payer))"))
        }
        let count = obstacles.count
        let lines = listed.joined(separator: "; ")
        return Message(
            "The money of \(count) line is spent or on its way, so it cannot be taken out: \(lines).|The money of \(count) lines is spent or on its way, so they cannot be taken out: \(lines)."
        )
    }

    /// Returns whether it has reached the oldest.
    private mutating func undoSomeLines(in context: WriteContext) throws -> Bool {
        let records = try context.bankLines.all(
            where: "statement_id = \(id) \(before.sql { "AND id < \($0)" }) ORDER BY id DESC LIMIT \(Self.batch)")
        for record in records where record.state != .undone {
            do {
                try context.db.attempt { try takeOut(record, in: context) }
            } catch let error where Problem(refusal: error) != nil {
                obstacles.append(record.line)
            }
        }
        before = records.last?.id
        return records.count < Self.batch
    }

    private func takeOut(_ line: BankLineRecord, in context: WriteContext) throws {
        var record = line
        // The bank has told of this money in another statement too, so it stays.
        if record.isInBooks || record.state == .replaced, try context.bankLines.handOver(record, from: id) { return }
        for var assignment in try context.db.assignments(
            where: "line_id = \(record.id) AND reversed_at IS NULL ORDER BY id DESC")
        {
            try context.bankLines.recallRefunds(of: assignment, on: record)
            try context.bankLines.reverse(&assignment, of: &record)
        }
        if record.isInBooks { try context.bankLines.unbook(record) }
        record.state = .undone
        record.unassigned = 0
        try context.db.save(record)
    }

    private mutating func finish(in context: WriteContext) throws {
        phase = .over
        var record = try context.db.statement(id)
        record.state = obstacles.isEmpty ? .undone : .failed
        record.summary.warnings = obstacles.isEmpty ? [] : [refusal(in: context)]
        try context.db.save(record)
        if obstacles.isEmpty {
            try context.db.deleteFile(of: id)
            try bringBackReplacedLines(in: context)
        }
        try context.bank.followTheBank()
    }

    /// Totals that gave way to its parts, and lines in doubt that it showed to be repeats.
    private func bringBackReplacedLines(in context: WriteContext) throws {
        for var record in try context.bankLines.all(where: "replaced_by = \(id) AND state IN ('replaced', 'duplicate')")
        {
            record.replacedBy = nil
            if record.state == .duplicate {
                record.state = .doubtful
                try context.db.save(record)
            } else {
                try context.bankLines.enterBooks(&record)
            }
        }
    }
}
