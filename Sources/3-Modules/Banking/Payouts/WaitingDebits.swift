import CollettaAPI
import Formats
import Foundation
import Giving
import Kernel
import Ledger
import Storage

/// A payout or a refund, as a bank line would show it.
struct ExpectedDebit {
    var amount: Int
    var iban: String?
    var name: String?
    var invoiceReference: String?
    var askedAt: Timestamp
    /// Those whose references stand for it.
    var payees: [Payee]

    init(_ payout: PayoutRecord) {
        amount = payout.amount
        iban = payout.iban
        name = payout.name
        invoiceReference = payout.invoiceReference
        askedAt = payout.createdAt
        payees = [.payout(payout.id), payout.batch.map(Payee.batch), payout.refund.map(Payee.refund)].compactMap { $0 }
    }

    init(_ refund: RefundRecord) {
        amount = refund.amount
        iban = refund.iban
        name = refund.name
        askedAt = refund.createdAt
        payees = [.refund(refund.id)]
    }
}

/// The money that has left the bank and is not assigned yet. Any of it may be a payment that someone made by hand.
final class WaitingDebits<DB: Reading> {
    typealias Obstacle = DueOrders.Obstacle

    private struct SameAmount {
        var byIBAN: [String: ID<BankLine>] = [:]
        /// Those that name no IBAN.
        var others: [BankLineRecord] = []
    }

    private let context: Context<DB>
    private var byAmount: [Int: SameAmount] = [:]
    /// Those of the days that a restore has lost, when orders unknown to the backup may have been paid.
    private let ofLostDays: [BankLineRecord]
    private var quoted: (since: Day, obstacles: [Target: Obstacle])?

    init(in context: Context<DB>) throws {
        self.context = context
        guard let restore = try context.db.latestRestore() else {
            ofLostDays = []
            return
        }
        let days = restore.lostDays(in: context.zone)
        ofLostDays = try context.bankLines.all(
            where:
                "\(isWaitingLine) AND day BETWEEN \(days.lowerBound) AND \(days.upperBound) AND amount < 0 AND \(isOnBankAccount) ORDER BY amount LIMIT 1000"
        )
    }

    /// What suggests that it has been paid already.
    func obstacle(to expected: ExpectedDebit) throws -> Obstacle? {
        let quoted = try quotedPayees(
            since: expected.askedAt.day(in: context.zone).adding(days: -LinePairing.driftDays))
        if let obstacle = expected.payees.lazy.compactMap({ quoted[$0.target] }).first { return obstacle }
        return try line(like: expected).map { Obstacle(reason: .looksPaid, line: $0) }
    }

    /// Whether a line since that day may be the sum of a batch, or of those of its orders that the bank has paid.
    func mayHavePaid(_ payout: PayoutRecord, of batch: BatchRecord, since day: Day) throws -> Bool {
        let lines = try context.bankLines.all(
            where:
                "\(isWaitingLine) AND amount < 0 AND amount BETWEEN \(-batch.total) AND \(-payout.amount) AND day >= \(day)"
        )
        return lines.contains { record in
            let isSum = [batch.total, batch.outstanding].contains(-record.line.minor) && batch.total > payout.amount
            return isSum || record.line.iban == nil || record.line.movement.isUnsplitBatch
        }
    }

    /// A reference counts whatever the amount is: one transfer may pay two requests, or include a charge.
    private func quotedPayees(since day: Day) throws -> [Target: Obstacle] {
        if let quoted, quoted.since <= day { return quoted.obstacles }
        var obstacles: [Target: Obstacle] = [:]
        for statement in try context.db.statements(where: "state IN ('unclear', 'preview')") {
            for target in statement.summary.newLines.filter({ $0.line.amount.minor < 0 }).compactMap(\.target) {
                obstacles[target] = Obstacle(reason: .paidByUnbookedStatement)
            }
        }
        var coverages: [Account: Coverage] = [:]
        let isDebit: SQL = "amount < 0 AND day >= \(day) AND \(isOnBankAccount)"
        let records =
            try context.bankLines.all(where: "\(isWaitingLine) AND \(isDebit)")
            + context.bankLines.all(where: "state = 'undone' AND \(isDebit)")
        for record in records {
            let payees = try context.db.payees(of: record.line.references)
            if record.state == .undone, !payees.isEmpty {
                let account = try context.db.clubAccount(record.asset.bankAccount.orNotFound())
                let coverage = try coverages[record.asset] ?? context.db.coverage(of: account)
                coverages[record.asset] = coverage
                guard !coverage.covers(record.line.day) else { continue }
            }
            let obstacle = Obstacle(reason: record.state == .undone ? .paidByUndoneLine : .looksPaid, line: record.id)
            for payee in payees { obstacles[payee.target] = obstacle }
        }
        quoted = (day, obstacles)
        return obstacles
    }

    private func line(like expected: ExpectedDebit) throws -> ID<BankLine>? {
        let candidates = try lines(of: expected.amount)
        if let line = expected.iban.flatMap({ candidates.byIBAN[$0] }) { return line }
        if let record = candidates.others.first(where: { mayBe(expected, $0.line) }) { return record.id }
        // A batch that the backup never knew may show as one sum, and a refund may have been claimed to another account.
        return ofLostDays.first { record in
            -record.line.minor == expected.amount || (expected.iban != nil && record.line.iban == expected.iban)
                || (record.unassigned > expected.amount && record.line.movement.account == nil)
        }?.id
    }

    private func lines(of amount: Int) throws -> SameAmount {
        if let known = byAmount[amount] { return known }
        var lines = SameAmount()
        for record in try context.bankLines.all(
            where: "\(isWaitingLine) AND amount < 0 AND amount = \(-amount) AND \(isOnBankAccount)")
        {
            if let iban = record.line.iban {
                lines.byIBAN[iban] = record.id
            } else if lines.others.count < 100 {
                lines.others.append(record)
            }
        }
        byAmount[amount] = lines
        return lines
    }

    /// For a line with a domestic number, or no account at all, as in many exports.
    private func mayBe(_ expected: ExpectedDebit, _ line: ReportedLine) -> Bool {
        let movement = line.movement
        if let account = movement.account, expected.iban.flatMap(IBAN.init)?.isNamed(by: account) == true {
            return true
        }
        let written = (movement.name ?? "") + " " + movement.text
        let marks = [expected.iban, expected.invoiceReference].compactMap { $0?.squeezed }.filter { $0.count >= 3 }
        if marks.contains(where: written.squeezed.contains) { return true }
        let nameWords = SearchText.words(expected.name ?? "").filter { $0.count >= 3 }
        if !Set(nameWords).isDisjoint(with: SearchText.words(written)) { return true }
        return movement.account == nil && movement.name == nil && line.day >= expected.askedAt.day(in: context.zone)
    }
}

extension RestoreRecord {
    /// The days on which orders that the backup never knew may have been paid, up to a week after the restore.
    func lostDays(in zone: TimeZone) -> ClosedRange<Day> {
        let last = at.day(in: zone).adding(days: 7)
        return min(backupAt.day(in: zone), last)...last
    }
}

extension Message {
    static let looksPaid = Message("A waiting bank line may have paid it already. Assign that line first.")
    static let paidByUnbookedStatement = Message(
        "A statement that is not booked yet shows it as paid. Book or discard that first.")
    static let paidByUndoneLine = Message(
        "A statement that was undone showed it as paid. Book the statement of that day first.")
}
