import CollettaAPI
import Formats
import Storage

/// A payout or a refund, as a bank line would show it.
struct ExpectedDebit {
    var amount: Int
    var iban: String?
    var name: String?
    var invoiceReference: String?
    var askedAt: Timestamp

    init(_ payout: PayoutRecord) {
        amount = payout.amount
        iban = payout.iban
        name = payout.name
        invoiceReference = payout.invoiceReference
        askedAt = payout.createdAt
    }

    init(_ refund: RefundRecord) {
        amount = refund.amount
        iban = refund.iban
        name = refund.name
        askedAt = refund.createdAt
    }
}

/// The money that has left the bank and is not assigned yet. Any of it may be a payment that someone made by hand.
final class WaitingDebits<DB: Reading> {
    private struct SameAmount {
        var byIBAN: [String: ID<BankLine>] = [:]
        /// Those that name no IBAN.
        var others: [BankLineRecord] = []
    }

    private let context: Context<DB>
    private var byAmount: [Int: SameAmount] = [:]
    /// Those of the days that a restore has lost, when orders unknown to the backup may have been paid.
    private let ofLostDays: [BankLineRecord]

    /// How long after a restore an order from before it may still be paid.
    private static var lateOrderDays: Int { 7 }

    init(in context: Context<DB>) throws {
        self.context = context
        guard let restore = try context.db.latestRestore() else {
            ofLostDays = []
            return
        }
        let first = restore.backupAt.day(in: context.zone)
        let last = restore.at.day(in: context.zone).adding(days: Self.lateOrderDays)
        ofLostDays = try context.bankLines(
            where:
                "\(isWaitingLine) AND day BETWEEN \(first) AND \(last) AND amount < 0 AND asset = 'bank' ORDER BY amount LIMIT 1000"
        )
    }

    /// A line that may have paid it.
    func line(like expected: ExpectedDebit) throws -> ID<BankLine>? {
        let candidates = try lines(of: expected.amount)
        if let line = expected.iban.flatMap({ candidates.byIBAN[$0] }) { return line }
        if let record = candidates.others.first(where: { mayBe(expected, $0.line) }) { return record.id }
        // A batch that the backup never knew may show as one sum, and a refund may have been claimed to another account.
        return ofLostDays.first { record in
            -record.line.minor == expected.amount
                || (record.unassigned > expected.amount && record.line.movement.account == nil)
        }?.id
    }

    /// A line since that day that may be the sum of a batch, or one order of it that names nobody.
    func line(ofAny amounts: [Int], since day: Day) throws -> ID<BankLine>? {
        try amounts.lazy.compactMap { try self.lines(of: $0).others.first { $0.line.day >= day }?.id }.first
    }

    private func lines(of amount: Int) throws -> SameAmount {
        if let known = byAmount[amount] { return known }
        var lines = SameAmount()
        for record in try context.bankLines(
            where: "\(isWaitingLine) AND amount < 0 AND amount = \(-amount) AND asset = 'bank'")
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

extension Message {
    static let looksPaid = Message("A waiting bank line may have paid it already. Assign that line first.")
}
