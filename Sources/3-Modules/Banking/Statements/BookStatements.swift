import CollettaAPI
import Kernel
import Ledger
import Storage

/// Books the confirmed statements in turn, in short transactions that each note how far they got. It also takes out
/// those that are being undone.
///
/// Several copies may run at once: a step is taken only from the line at which the last one stopped.
struct BookStatements: BackgroundJob {
    static let kind = "book-statements"
    static let isDiscardable = false
    static let queue = JobQueue.statements

    static let stepDuration = Duration.milliseconds(30)

    func run(on stage: Stage) async throws {
        while let id = try await stage.read({ try $0.db.statementUnderWay() }) {
            let record = try await stage.read { try $0.db.statement(id) }
            do {
                try await record.state == .undoing ? StatementUndoing(of: id).run(on: stage) : book(record, on: stage)
            } catch {
                // Trying again would meet the same refusal, and hold up every later statement.
                guard let refusal = Problem(refusal: error) else { throw error }
                try await stage.write { try $0.statements.fail(id, because: refusal.message) }
            }
        }
    }

    private func book(_ confirmed: StatementRecord, on stage: Stage) async throws {
        var record = confirmed
        // Another copy may have just finished it.
        guard record.state == .booking, let file = try await stage.readLong({ try $0.db.file(of: confirmed.id) }) else {
            return
        }
        let plan = try await StatementPlan(file: consume file, for: record, on: stage)
        if record.linesDone == 0, plan.questions.count > record.summary.questions?.count ?? 0 {
            return try await askAgain(about: record.id, plan, on: stage)
        }
        while record.state == .booking, record.linesDone < plan.steps.count {
            try await stage.statementIntake.letOthersWrite()
            record = try await stage.write { [record] in try Self.step(from: record, plan, in: $0) }
        }
        guard record.state == .booking else { return }
        try await stage.statementIntake.followDates(of: record.id)
        try await stage.write { try Self.finish(confirmed.id, plan, in: $0) }
    }

    /// Another statement was booked since the preview, and this one does not fit it.
    private func askAgain(about id: ID<StatementImport>, _ plan: StatementPlan, on stage: Stage) async throws {
        let summary = try await stage.readLong(plan.preview)
        try await stage.write { context in
            guard try context.db.isBeingBooked(id, atLine: 0) else { return }
            var record = try context.db.statement(id)
            record.summary = summary
            record.state = .unclear
            try context.db.save(record)
            try context.publish(StatementWaits(statement: id))
            try context.bank.followTheBank()
        }
    }

    private static func step(from last: StatementRecord, _ plan: StatementPlan, in context: WriteContext) throws
        -> StatementRecord
    {
        var record =
            try context.db.isBeingBooked(last.id, atLine: last.linesDone) ? last : context.db.statement(last.id)
        guard record.state == .booking else { return record }
        let deadline = ContinuousClock.now + stepDuration
        let router = try LineRouter(in: context)
        for step in plan.steps.dropFirst(record.linesDone) {
            record.summary.add(step.line, try book(step, of: record, by: router))
            record.linesDone += 1
            if ContinuousClock.now > deadline { break }
        }
        try context.db.save(record)
        return record
    }

    private static func finish(_ id: ID<StatementImport>, _ plan: StatementPlan, in context: WriteContext) throws {
        var record = try context.db.statement(id)
        guard record.state == .booking else { return }
        record.state = .booked
        record.bookedAt = context.now
        record.summary.warnings = plan.warnings
        try context.db.save(record)
        // Fio can be asked again, and its answers overlap.
        if record.origin == .fio { try context.db.deleteFile(of: id) }
        // It may have the treasurer's own accounts.
        if plan.tellsOfOthers, plan.otherAccounts.isEmpty { try context.db.deleteFile(of: id) }
        let isShort = record.lineCount <= StatementRecord.shortLineCount
        try context.bankLines.indexNewest(isShort ? StatementRecord.shortLineCount : 0)
        for period in plan.periods { try context.bank.add(period, of: record) }
        for line in plan.repeats { try context.db.markRepeat(line, shownBy: id) }

        if record.summary.count(of: .paidTwice) > 0 {
            try context.publish(PayoutLeftTwice(statement: id))
        }
        if record.origin.isAutomatic, record.summary.count(of: .doubtful) > 0 {
            try context.publish(StatementWaits(statement: id))
        }
        try context.bank.followTheBank()
    }

    private static func book(_ step: Reconciliation.Step, of record: StatementRecord, by router: LineRouter<Writing>)
        throws -> Routing
    {
        let context = router.context
        let statement = record.id
        let asset = Account.bank(record.account)
        func newRecord() -> BankLineRecord {
            BankLineRecord(
                id: context.newID(), statement: statement, state: .doubtful, line: step.line, authority: step.authority,
                asset: asset)
        }
        switch step.novelty {
        case .beforeStartDate:
            return Routing(verdict: .beforeStartDate)
        case .known(let lines):
            let sighting = Sighting(statement: statement, day: step.line.day, authority: step.authority)
            for line in lines { try context.db.add(sighting, of: line) }
            return Routing(verdict: .alreadyBooked)
        case .doubtful(let earlier):
            var record = newRecord()
            record.resembles = earlier
            try context.db.save(record)
            return Routing(verdict: .doubtful)
        case .part(let total):
            guard try context.bankLines.makeRoomForParts(of: total, from: statement) else {
                try context.db.add(
                    Sighting(statement: statement, day: step.line.day, authority: step.authority), of: total)
                return Routing(verdict: .alreadyBooked)
            }
        case .new(let doubt):
            if let doubt { try context.db.markRepeat(doubt, shownBy: statement) }
        }
        var record = newRecord()
        return try context.bankLines.book(&record, by: router)
    }
}

extension Statements where DB == Writing {
    /// What it has booked so far stays, and can be undone.
    fileprivate func fail(_ id: ID<StatementImport>, because reason: Message) throws {
        var record = try db.statement(id)
        guard record.state == .booking || record.state == .undoing else { return }
        record.state = .failed
        record.summary.warnings = [reason]
        try db.save(record)
        try bankLines.indexNewest(0)
        try publish(StatementWaits(statement: id))
        try bank.followTheBank()
    }
}

extension StatementIntake {
    /// SQLite has no queue between processes, so a command that writes without a pause would shut out the server.
    func letOthersWrite() async throws {
        try Task.checkCancellation()
        if !stage.environment.isServer { try await Task.sleep(for: .milliseconds(4)) }
    }
}
