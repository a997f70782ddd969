import CollettaAPI
import Formats
import Ledger
import Storage

/// Money at a provider whose gift the books do not know, since a restore has lost it. It waits among the bank's lines
/// until an operator says whose it is.
extension WriteContext {
    /// Below zero for money that went back. The caller sees to it that each is booked once.
    func bookStray(_ minor: Int, at asset: BankLineRecord.Asset, id: String, text: String, on day: Day) throws {
        guard minor != 0 else { return }
        let movement = Movement(
            day: day, amount: money(minor), bankID: id, isReversal: minor < 0,
            name: asset == .stripe ? "Stripe" : "Bitcoin", text: text)
        var record = BankLineRecord(
            id: newID(), statement: ID(""), state: .unmatched,
            line: ReportedLine(movement: movement, source: .csv, reportID: nil),
            authority: Authority(value: 0), asset: asset)
        try enterBooks(&record)
    }

    /// Its fee, refunds and disputes follow it.
    func bookStray(_ payment: CardPayment, of order: ID<Gift>) throws {
        guard let paidAt = payment.paidAt.map(ownTime), payment.amount.currency == installation.currency else { return }
        func book(_ id: String, as kind: ProviderMovement, minor: Int, on day: Day) throws {
            guard try db.noteOnce(id, as: kind, minor: minor) else { return }
            try bookStray(minor, at: .stripe, id: id, text: "\(payment.id), \(order)", on: day)
        }
        try book(payment.id, as: .payment, minor: payment.amount.minor, on: paidAt.day(in: zone))
        if let charge = payment.charge { try bookFee(charge.fee, id: charge.id, on: paidAt.day(in: zone)) }
        for refund in payment.refunds {
            try book(refund.id, as: .otherRefund, minor: -refund.minor, on: today)
            if refund.hasFailed { try book("failed " + refund.id, as: .failedRefund, minor: refund.minor, on: today) }
        }
        for dispute in payment.disputes {
            try bookFee(dispute.fee, id: dispute.id)
            try book(dispute.id, as: .dispute, minor: dispute.minor, on: today)
        }
    }
}
