import CollettaAPI
import Formats
import Foundation
import Giving
import Kernel

extension StatementIntake {
    /// Asks for a few days more than are new, and books the answer like any statement. It keeps no position of its own.
    func pollFio() async throws -> String? {
        guard let fio = stage.environment.fio else { return nil }
        let (from, through) = try await stage.read { context in
            let today = context.today
            let accounts = try context.db.clubAccounts()
            let account = try accounts.first { $0.iban.flatMap(IBAN.init)?.isAtFio == true } ?? context.db.mainAccount()
            let uncovered = try context.db.lastCoveredDay(of: account.id)?.adding(days: -LinePairing.driftDays)
            // Fio gives no more than 90 days without its owner's consent.
            let limits = [uncovered, account.startDate, today.adding(days: -88)]
            return (min(today, limits.compactMap { $0 }.max() ?? today), today)
        }
        let file = try await stage.callOut { try fio.statement(from: from, through: through) }
        // Even an empty answer is booked once a day, since verdicts and stopped payouts wait for the day before.
        try await receive(statement: file, named: "Fio \(from) – \(through)", from: .fio) { hasNews, context in
            try hasNews || context.db.lastBookedAt(from: .fio)?.day(in: context.zone) != context.today
        }
        return nil
    }
}

/// Sends a batch of payouts to Fio, at most once.
struct SendBatch: BackgroundJob {
    static let kind = "send-batch"
    static let isDiscardable = false
    static let queue = JobQueue.payments

    var batch: ID<PayoutBatch>

    func run(on stage: Stage) async throws {
        // Read once, since Fio may be disconnected between the attempt and the request.
        let connected = stage.environment.fio
        let attempted = try await stage.write { try attempt(in: $0, isConnected: connected != nil) }
        guard let (orders, outBefore) = attempted, let fio = connected else { return }
        let outcome = try await stage.callOut { fio.send(orders: orders) }
        try await stage.write { context in
            var record = try context.db.batch(batch)
            guard record.state == .sending || record.state == .unknown else { return }
            switch outcome {
            case .accepted(let note): (record.state, record.note) = (.sent, note)
            case .refused(let reason): (record.state, record.note, record.outAt) = (.refused, reason, outBefore)
            case .unknown(let reason): (record.state, record.note) = (.unknown, reason)
            case .tooSoon:
                record.state = .sending
                record.isAttempted = false
                record.outAt = outBefore
                try context.enqueue(self, afterSeconds: context.polls.secondsOfRest(of: .fio))
            }
            try context.db.save(record)
        }
    }

    /// Returns the orders only to the one run that may send them, and since when the bank may have had them before.
    private func attempt(in context: WriteContext, isConnected: Bool) throws -> (orders: Data, outBefore: Timestamp?)? {
        var record = try context.db.batch(batch)
        guard record.state == .sending else { return nil }
        var attempt: (Data, Timestamp?)?
        if record.isAttempted {
            record.state = .unknown
        } else if !isConnected {
            record.state = .refused
        } else {
            do {
                let orders = try context.batches.orders(of: record).file(.fio).orNotFound()
                if try context.polls.start(.fio) == nil {
                    try context.enqueue(self, afterSeconds: context.polls.secondsOfRest(of: .fio))
                } else {
                    attempt = (orders, record.outAt)
                    record.isAttempted = true
                    record.outAt = record.outAt ?? context.now
                }
            } catch let problem as Problem {
                record.state = .refused
                record.note = problem.message.description
            }
        }
        try context.db.save(record)
        return attempt
    }
}

extension Polling {
    /// Fio takes one request in 30 seconds, of whatever kind.
    static let fio = Polling(name: "fio", everySeconds: 300, restSeconds: 31)
}
