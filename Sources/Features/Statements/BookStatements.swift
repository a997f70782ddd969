import CollettaAPI
import Storage

/// Books the confirmed statements in turn, in short transactions that each note how far they got.
///
/// Several copies may run at once: a step is taken only from the line at which the last one stopped.
struct BookStatements: BackgroundJob {
    static let kind = "book-statements"
    static let isDiscardable = false

    private static let stepDuration = Duration.milliseconds(30)

    func run(on stage: Stage) async throws {
        while let id = try await stage.read({ try $0.db.statementBeingBooked() }) {
            var record = try await stage.read { try $0.db.statement(id) }
            guard let plan = try await plan(of: record, on: stage) else { continue }
            while record.state == .booking {
                try Task.checkCancellation()
                record = try await stage.write { [record] in try Self.step(from: record, plan, in: $0) }
            }
        }
    }

    /// Nil if another copy has just finished it.
    private func plan(of record: StatementRecord, on stage: Stage) async throws -> StatementPlan? {
        guard let file = try await stage.read({ try $0.db.file(of: record.id) }) else { return nil }
        return try await StatementPlan(file: file, id: record.id, layouts: record.layouts, on: stage)
    }

    private static func step(from last: StatementRecord, _ plan: StatementPlan, in context: WriteContext) throws
        -> StatementRecord
    {
        var record =
            try context.db.isBeingBooked(last.id, atLine: last.linesDone) ? last : context.db.statement(last.id)
        guard record.state == .booking else { return record }
        let deadline = ContinuousClock.now + stepDuration
        for step in plan.steps.dropFirst(record.linesDone) {
            record.summary.add(step.line, try book(step, of: record.id, in: context))
            record.linesDone += 1
            if ContinuousClock.now > deadline { break }
        }
        if record.linesDone >= plan.steps.count {
            let comparison = try plan.comparison(ifBankChangesBy: 0, in: context)
            record.summary.warnings = comparison.warnings
            // What is missing before it may be the very gift that a verdict waits for.
            if comparison.hasGap { record.coversThrough = nil }
            (record.state, record.bookedAt) = (.booked, context.now)
            try context.db.deleteFile(of: record.id)
            try context.reconsiderOverduePots()
        }
        try context.db.save(record)
        return record
    }

    private static func book(_ step: StatementPlan.Step, of statement: ID<StatementImport>, in context: WriteContext)
        throws -> Routing
    {
        var record = BankLineRecord(id: context.newID(), statement: statement, state: .doubtful, line: step.line)
        switch step.novelty {
        case nil:
            return Routing(verdict: .beforeStartDate)
        case .known:
            return Routing(verdict: .alreadyBooked)
        case .doubtful(let earlier):
            record.resembles = earlier
            try context.db.save(record)
            return Routing(verdict: .doubtful)
        case .part(let total):
            guard try context.makeRoomForParts(of: total, from: statement) else {
                return Routing(verdict: .alreadyBooked)
            }
            return try context.book(&record)
        case .new:
            return try context.book(&record)
        }
    }
}
