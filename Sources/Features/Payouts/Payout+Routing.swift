import CollettaAPI
import Formats

extension Context {
    /// The payout or batch that a line settles, or the payout that it brings back.
    func payoutRouting(of line: ReportedLine, quoting payees: [Payee]) throws -> Routing? {
        let quoted = try payees.compactMap { payee -> PayoutRecord? in
            if case .payout(let id) = payee { try db.payout(id) } else { nil }
        }
        guard line.minor < 0 else {
            let returned = try quoted.filter { try $0.amount == line.minor && mayReturn(line.minor, of: $0) }
            return returned.count == 1
                ? Routing(verdict: .payoutReturned, target: Payee.payout(returned[0].id).target) : nil
        }
        guard !line.movement.isReversal else { return nil }
        let settled = quoted.filter { $0.state == .batched && $0.amount == -line.minor }
        if settled.count == 1 { return Routing(verdict: .payout, target: Payee.payout(settled[0].id).target) }

        let batches = try db.batches(outstanding: -line.minor)
        let named = batches.filter { batch in
            payees.contains(.batch(batch.id)) || quoted.contains { $0.batch == batch.id && $0.state == .batched }
        }
        let fitting = payees.isEmpty ? try batches.filter { try isTotal(line, of: $0) } : named
        return fitting.count == 1 ? Routing(verdict: .payout, target: Payee.batch(fitting[0].id).target) : nil
    }

    /// With no reference, the amount is enough only if the line names no other payee and is not older than the batch.
    private func isTotal(_ line: ReportedLine, of batch: BatchRecord) throws -> Bool {
        guard batch.state != .refused, line.day >= batch.createdAt.day(in: zone) else { return false }
        let payouts = try db.outstandingPayouts(of: batch.id)
        if let account = line.movement.account {
            return payouts.allSatisfy { IBAN($0.iban)?.isNamed(by: account) == true }
        }
        guard let name = line.movement.name, !line.movement.isUnsplitBatch else { return true }
        // Where a batch has a name, it is a payee's, the account holder's, or a word for a batch.
        let fitting =
            try payouts.map(\.name) + [db.bankAccount().holder, "batch bulk sepa sammler sammeluberweisung hromadny"]
        return !Set(SearchText.words(name)).isDisjoint(with: fitting.flatMap(SearchText.words))
    }

    func payoutSuggestions(for record: BankLineRecord) throws -> [(Target, Suggestion.Reason)] {
        guard !record.isCredit else {
            guard let iban = record.line.movement.account.flatMap(IBAN.init)?.description else { return [] }
            return try db.payouts(where: "iban = \(iban) ORDER BY id DESC LIMIT 3").map {
                (Payee.payout($0.id).target, .sameSender)
            }
        }
        let payouts = try db.payouts(where: "state = 'batched' AND amount = \(record.unassigned) ORDER BY id LIMIT 3")
        let batches = try db.batches(outstanding: record.unassigned).filter { batch in
            !payouts.contains { $0.batch == batch.id }
        }
        return (payouts.map { Payee.payout($0.id) } + batches.map { Payee.batch($0.id) }).map {
            ($0.target, .sameAmount)
        }
    }
}
