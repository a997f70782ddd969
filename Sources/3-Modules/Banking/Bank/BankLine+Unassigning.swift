import Club
import CollettaAPI
import Giving
import Kernel
import Ledger
import Rails
import Storage

extension BankLines where DB == Writing {
    func reverse(_ assignment: inout AssignmentRecord, of record: inout BankLineRecord) throws {
        guard assignment.reversedAt == nil else { throw Problem(.wrongState, "This assignment was already undone.") }
        if assignment.target.kind == .payout {
            var payout = try db.payout(assignment.target.subject())
            try record.isCredit
                ? payouts.undoReturn(assignment.amount, of: &payout, reversing: assignment.entry)
                : payouts.unsettle(&payout, reversing: assignment.entry)
        } else {
            try undoEffect(of: assignment, on: record)
        }
        try undoFiling(&assignment, of: record)
        assignment.reversedAt = now
        record.unassigned += assignment.amount
        record.state = .unmatched
        try db.save(assignment)
        try db.save(record)
    }

    private func undoFiling(_ assignment: inout AssignmentRecord, of record: BankLineRecord) throws {
        if assignment.target.kind == .dues {
            try charges.addPayment(
                record.isCredit ? -assignment.amount : assignment.amount, to: assignment.target.subject())
        }
        if let person = assignment.person {
            try givers.unlearn(from: assignment.id, about: person)
            try publish(AssignmentAmended(assignment: assignment.id))
        }
        guard let paired = assignment.pairedLine else { return }
        assignment.pairedLine = nil
        try db.execute(
            "UPDATE assignments SET paired_line_id = NULL WHERE line_id = \(paired) AND paired_line_id = \(record.id)")
    }

    /// Takes back the refunds of a gift that never came, unless they have left or been spent.
    func recallRefunds(of assignment: AssignmentRecord, on record: BankLineRecord) throws {
        guard record.isCredit, var gift = try assignment.gift.map(db.gift), gift.position != nil, gift.refunded > 0
        else { return }
        var pot = try db.potRecord(gift.pot)
        try pot.requireNotRefunding()
        let owed = try db.refunds(where: "gift_id = \(gift.id) AND state <> 'cancelled'")
        for refund in owed { try db.moveRefund(refund.id, from: .owed, to: .cancelled) }
        let subjects = [gift.id.description] + owed.map(\.id.description)
        let entries = try subjects.flatMap { try db.entries(debiting: .pot(pot.id), for: .refund, subject: $0) }
        for entry in entries { try ledger.reverse(entry.id) }
        let recalled = entries.reduce(0) { $0 + $1.minor }
        try gifts.change(&gift, in: &pot) { $0.addRefund(-recalled) }
    }

    private func undoEffect(of assignment: AssignmentRecord, on record: BankLineRecord) throws {
        let gift = try assignment.gift.map(db.gift)
        let pot = try (gift?.pot ?? (assignment.target.kind == .pot ? assignment.target.subject() : nil)).map {
            try db.potRecord($0)
        }
        try pot?.requireNotRefunding()
        if record.isCredit, let gift, gift.position != nil, gift.refunded > 0 {
            throw Problem(.wrongState, "Some of this gift has been refunded, so its booking can no longer be undone.")
        }
        if let refund = assignment.refund {
            try db.moveRefund(refund, from: record.isCredit ? .owed : .paid, to: record.isCredit ? .cancelled : .owed)
        }
        if record.isCredit, gift?.position != nil, let pot { try wishes.reclaim(assignment.amount, for: pot) }
        try ledger.reverse(assignment.entry)
        if assignment.target.kind == .bitcoin { try bitcoinOrders.undoSale(by: assignment.id) }
        if !record.isCredit, gift == nil, let pot {
            try spendings.count(-assignment.amount, of: pot.id, subject: assignment.id.description, on: today)
        }
        if var pot {
            if var gift {
                let amount = assignment.amount
                try gifts.change(&gift, in: &pot) { [isCredit = record.isCredit] in
                    isCredit ? $0.unpay() : $0.addRefund(-amount)
                }
            }
            try record.isCredit ? pots.reopenIfShort(&pot) : pots.fulfilIfReached(&pot)
            try refunds.startIfDue(&pot)
        }
    }
}
