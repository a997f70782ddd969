import CollettaAPI
import Formats
import Foundation
import Storage

extension Stage {
    /// Asks for a few days more than are new, and books the answer like any statement. It keeps no position of its own.
    func pollFio() async throws -> String? {
        guard let fio = environment.fio else { return nil }
        let (from, through) = try await read { context in
            let today = context.today
            let uncovered = try context.db.lastCoveredDay(before: today)?.adding(days: -Reconciliation.driftDays)
            // Fio gives no more than 90 days without its owner's consent.
            let limits = [uncovered, try context.db.bankAccount().startDate, today.adding(days: -88)]
            return (min(today, limits.compactMap { $0 }.max() ?? today), today)
        }
        let file = try await callOut { try fio.statement(from: from, through: through) }
        let plan = try await StatementPlan(file: file, id: nil, layouts: [:], on: self)
        guard try await read({ try plan.hasNews || $0.awaitsStatement() }) else { return nil }

        let id = try await keep(statementFile: file)
        try await write { context in
            var record = StatementRecord(
                id: id, fileName: "Fio \(from) – \(through)", iban: plan.iban, createdAt: context.now)
            record.adopt(plan, today: context.today)
            try context.queueForBooking(&record, at: context.now.adding(seconds: 5))
        }
        try await BookStatements().run(on: self)
        return nil
    }
}

/// Sends a batch of payouts to Fio, at most once.
struct SendBatch: BackgroundJob {
    static let kind = "send-batch"
    static let isDiscardable = false

    var batch: ID<PayoutBatch>

    func run(on stage: Stage) async throws {
        guard let orders = try await stage.write(attempt), let fio = stage.environment.fio else { return }
        let outcome = try await stage.callOut { fio.send(orders: orders) }
        try await stage.write { context in
            var record = try context.db.batch(batch)
            guard record.state == .sending || record.state == .unknown else { return }
            switch outcome {
            case .accepted(let note): (record.state, record.note) = (.sent, note)
            case .refused(let reason): (record.state, record.note) = (.refused, reason)
            case .unknown(let reason): (record.state, record.note) = (.unknown, reason)
            case .tooSoon:
                (record.state, record.isAttempted) = (.sending, false)
                try context.enqueue(self, at: context.nextFioRequest())
            }
            try context.db.save(record)
        }
    }

    /// Returns the orders only to the one run that may send them.
    private func attempt(in context: WriteContext) throws -> Data? {
        var record = try context.db.batch(batch)
        guard record.state == .sending else { return nil }
        var orders: Data?
        if record.isAttempted {
            record.state = .unknown
        } else if try context.environment.fio == nil || context.db.outstandingPayouts(of: batch).isEmpty {
            record.state = .refused
        } else if try context.startPoll(of: .fio) == nil {
            try context.enqueue(self, at: context.nextFioRequest())
        } else {
            (record.isAttempted, orders) = (true, try context.orders(of: record).fioXML.orNotFound())
        }
        try context.db.save(record)
        return orders
    }
}

extension Context {
    /// Fio takes one request in 30 seconds, of whatever kind.
    func nextFioRequest() throws -> Timestamp {
        let last: Timestamp? = try db.value("SELECT asked_at FROM provider_polls WHERE name = 'fio'")
        return last?.adding(seconds: 31) ?? now
    }

    /// Even an empty answer is booked once a day, and after a deadline, since verdicts wait for one.
    fileprivate func awaitsStatement() throws -> Bool {
        guard let last = try db.lastBookedAt(), last.day(in: zone) == today else { return true }
        return try db.hasOverduePot(since: last, at: now)
    }
}
