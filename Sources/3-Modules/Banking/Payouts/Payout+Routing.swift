import CollettaAPI
import Formats
import Giving
import Kernel
import Storage

extension Payouts {
    /// How long after a payment an equal one to the same account counts as a repeat, and not as the next invoice.
    private static var repeatDays: Int { 10 }

    /// The payout or batch that a line settles, or the payout that it brings back.
    func routing(of line: ReportedLine, quoting payees: [Payee]) throws -> Routing? {
        let quoted = try payees.compactMap(payout)
        guard line.minor < 0 else {
            let returned = try quoted.filter { try $0.amount == line.minor && mayReturn(line.minor, of: $0) }
            return try returned.count == 1 && !hasLeftTwice(returned[0])
                ? Routing(verdict: .payoutReturned, target: Payee.payout(returned[0].id).target) : nil
        }
        guard !line.movement.isReversal else { return nil }
        // One that is in no batch was paid by hand.
        let settled = quoted.filter { $0.isOpen && $0.amount == -line.minor }
        if settled.count == 1 { return Routing(verdict: .payout, target: Payee.payout(settled[0].id).target) }

        let batches = try db.batches(settledBy: -line.minor)
        let named = batches.filter { batch in
            payees.contains(.batch(batch.id)) || quoted.contains { $0.batch == batch.id && $0.state == .batched }
        }
        let fitting = payees.isEmpty ? try batches.filter { try isTotal(line, of: $0) } : named
        if fitting.count == 1 { return Routing(verdict: .payout, target: Payee.batch(fitting[0].id).target) }
        return try repeatsPayment(line, quoting: payees, quoted) ? Routing(verdict: .paidTwice) : nil
    }

    /// What comes back of a payout that left twice is the second payment, which was never its member's money.
    private func hasLeftTwice(_ payout: PayoutRecord) throws -> Bool {
        let batchTotal = try payout.batch.map(db.batch)?.total ?? payout.amount
        let asked = payout.createdAt.day(in: zone)
        return try db.exists(
            """
            SELECT 1 FROM bank_lines WHERE is_paid_twice = 1 AND amount IN (\(-payout.amount), \(-batchTotal))
            AND day >= \(asked) AND \(isBookedLine)
            """)
    }

    /// A refund's own reference counts for the payout that carries it.
    private func payout(named payee: Payee) throws -> PayoutRecord? {
        switch payee {
        case .payout(let id): try db.payout(id)
        case .refund(let id): try db.payouts(where: "refund_id = \(id) AND state IN ('batched', 'paid')").first
        default: nil
        }
    }

    /// Whether it pays what has been paid already, or was stopped and freed.
    private func repeatsPayment(_ line: ReportedLine, quoting payees: [Payee], _ quoted: [PayoutRecord]) throws -> Bool
    {
        let minor = -line.minor
        if quoted.contains(where: { $0.amount == minor && !$0.isOpen && $0.state != .returned }) { return true }
        for case .refund(let id) in payees
        where try db.refunds(where: "id = \(id) AND state = 'paid' AND amount = \(minor)").count > 0 {
            return true
        }
        let paidBatches = try db.batches(where: "total = \(minor) AND outstanding < total ORDER BY id DESC LIMIT 20")
        guard payees.isEmpty else {
            return paidBatches.contains { batch in
                payees.contains(.batch(batch.id)) || quoted.contains { $0.batch == batch.id }
            }
        }
        let recently = line.day.adding(days: -Self.repeatDays)
        guard let iban = line.iban else {
            return try paidBatches.contains { batch in
                try namesNoOtherPayee(line, than: db.payouts(where: "batch_id = \(batch.id) AND state = 'paid'"))
                    && db.exists(
                        "SELECT 1 FROM payouts WHERE batch_id = \(batch.id) AND paid_on BETWEEN \(recently) AND \(line.day)"
                    )
            }
        }
        let isSame: SQL = "SELECT 1 FROM payouts WHERE iban = \(iban) AND amount = \(minor)"
        return try db.exists("\(isSame) AND state = 'paid' AND paid_on BETWEEN \(recently) AND \(line.day)")
            && !db.exists("\(isSame) AND state IN ('requested', 'batched')")
    }

    /// With no reference, the amount is enough only if the line names no other payee and is not older than the batch.
    private func isTotal(_ line: ReportedLine, of batch: BatchRecord) throws -> Bool {
        guard batch.state != .refused, line.day >= batch.createdAt.day(in: zone) else { return false }
        return try namesNoOtherPayee(line, than: db.payouts(of: batch, settledBy: -line.minor))
    }

    private func namesNoOtherPayee(_ line: ReportedLine, than payouts: [PayoutRecord]) throws -> Bool {
        if let account = line.movement.account {
            return payouts.allSatisfy { IBAN($0.iban)?.isNamed(by: account) == true }
        }
        guard let name = line.movement.name, !line.movement.isUnsplitBatch else { return true }
        // Where a batch has a name, it is a payee's, the account holder's, or a word for a batch.
        let fitting =
            try payouts.map(\.name) + [db.bankAccount().holder, "batch bulk sepa sammler sammeluberweisung hromadny"]
        return !Set(SearchText.words(name)).isDisjoint(with: fitting.flatMap(SearchText.words))
    }

    func suggestions(for record: BankLineRecord) throws -> [(Target, Suggestion.Reason)] {
        let iban = record.line.iban
        guard !record.isCredit else {
            return try db.payouts(where: "iban = \(iban) ORDER BY id DESC LIMIT 3").map {
                (Payee.payout($0.id).target, .sameSender)
            }
        }
        let isOpen: SQL = "state IN ('requested', 'batched') AND amount = \(record.unassigned)"
        let toSameAccount = try db.payouts(where: "iban = \(iban) AND \(isOpen) ORDER BY id LIMIT 3")
        let payouts = try db.payouts(where: "\(isOpen) ORDER BY id LIMIT 3")
        let batches = try db.batches(settledBy: record.unassigned).filter { batch in
            !payouts.contains { $0.batch == batch.id }
        }
        return toSameAccount.map { (Payee.payout($0.id).target, .sameSender) }
            + (payouts.map { Payee.payout($0.id) } + batches.map { Payee.batch($0.id) }).map {
                ($0.target, .sameAmount)
            }
    }
}
