import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

/// Each fact is booked once, under the provider's id for it, so reports may come in any order and any number of times.
extension Checkouts where DB == Writing {
    /// `order` is for a monthly payment, which does not name its gift itself.
    func book(_ reported: CheckoutPayment, order: ID<Gift>? = nil) throws {
        guard try !db.isLeftToOperator(payment: reported.id) else { return }
        if let lost = try lostOrder(reported.order ?? order) { return try bookStray(reported, of: lost) }
        guard var payment = try db.providerPayment(reported.id) ?? credit(reported, to: reported.order ?? order) else {
            return
        }
        if let charge = reported.charge {
            try bookFee(charge.fee, id: charge.id, on: reported.paidAt.map(context.ownTime)?.day(in: zone))
        }
        for refund in reported.refunds { try book(refund, of: &payment) }
        for dispute in reported.disputes.sorted(by: { $0.minor < $1.minor }) {
            try bookFee(dispute.fee, id: dispute.id)
            guard try db.noteOnce(dispute.id, as: .dispute, minor: dispute.minor) else { continue }
            try dispute.minor < 0
                ? chargebacks.takeBack(-dispute.minor, of: &payment, into: .stripe)
                : chargebacks.giveBack(dispute.minor, of: &payment, from: .stripe)
        }
    }

    /// Whether `book` accounts for its money. The account at Stripe may take other payments too.
    func isGift(_ payment: CheckoutPayment) throws -> Bool {
        if try db.isLeftToOperator(payment: payment.id) { return false }
        if try db.providerPayment(payment.id) != nil { return true }
        if try lostOrder(payment.order) != nil { return payment.amount.currency == installation.currency }
        return try payment.order.flatMap(db.checkoutOrder)?.isPlay == false
    }

    /// The id, if it is of a gift that this installation began and a restore has lost.
    func lostOrder(_ id: ID<Gift>?) throws -> ID<Gift>? {
        try id.flatMap { try db.checkoutOrder($0) == nil && db.wasLostInRestore($0) ? $0 : nil }
    }

    func bookFee(_ minor: Int, id: String, on day: Day? = nil) throws {
        guard minor != 0, try db.noteOnce("fee " + id, as: .fee, minor: -minor) else { return }
        try ledger.post(Posting(into: .stripe, from: .fees, signed: money(minor), reason: .fee, subject: id, day: day))
    }

    private func credit(_ reported: CheckoutPayment, to id: ID<Gift>?) throws -> ProviderPayment? {
        guard let order = try id.flatMap(db.checkoutOrder), !order.isPlay else { return nil }
        guard let paidAt = reported.paidAt else {
            try follow(unpaid: reported, of: order)
            return nil
        }
        guard reported.amount.currency == installation.currency else {
            throw ServiceFailure(description: "The payment \(reported.id) is in \(reported.amount.currency).")
        }
        _ = try db.noteOnce(reported.id, as: .payment, minor: reported.amount.minor)
        try db.clearTransactions(of: reported.id)
        // A payment that came too late goes back whole, with what was meant to cover the fee.
        let isInTime = try db.potRecord(order.pot).takesGift(paidAt: context.ownTime(of: paidAt))
        let fee = isInTime && reported.amount.minor > order.fee ? order.fee : 0
        if fee > 0 {
            try ledger.post(
                Posting(
                    debit: .stripe, credit: .fees, amount: money(fee), reason: .fee, subject: reported.id,
                    day: context.ownTime(of: paidAt).day(in: zone)))
        }
        let paid = Payment(minor: reported.amount.minor - fee, source: .stripe, time: .at(context.ownTime(of: paidAt)))
        let gift = try gifts.credit(paid, for: order.gift).gift
        let payment = ProviderPayment(id: reported.id, gift: gift.id)
        try db.save(payment)
        return payment
    }

    /// A giver whose card is declined can try again. One whose debit comes back days later has left the page.
    private func follow(unpaid reported: CheckoutPayment, of known: CheckoutOrder) throws {
        if reported.isCancelled || (reported.isDeclined && known.isProcessing) {
            return try gifts.failUnpaid(known.gift)
        }
        guard reported.isProcessing, try db.gift(known.gift).paidAt == nil else { return }
        var order = known
        order.isProcessing = true
        try db.save(order)
        try gifts.awaitAgain(order.gift)
        let watch = ExpireCheckout(gift: order.gift)
        if try !db.hasJob(watch) { try enqueue(watch, afterSeconds: 86_400) }
    }

    /// After a restore, a refund that was sent already may have been made anew under another id.
    private func ownRefund(like refund: CheckoutPayment.Refund, of gift: ID<Gift>) throws -> RefundRecord? {
        guard let id = refund.ours else { return nil }
        if let known = try db.refunds(where: "id = \(id) AND gift_id = \(gift)").first { return known }
        let matched: ID<Refund>? = try db.value("SELECT refund_id FROM stripe_refunds WHERE id = \(refund.id)")
        if let matched { return try db.refund(matched) }
        guard !refund.hasFailed, try db.wasLostInRestore(id) else { return nil }
        return try db.refunds(
            where: "gift_id = \(gift) AND state = 'sending' AND iban IS NULL AND amount = \(refund.minor)"
        ).first { try !db.isPendingAtStripe($0.id) }
    }

    /// Ours stays owed until Stripe has sent it. One from the Dashboard leaves its pot at once. Either can fail later.
    private func book(_ refund: CheckoutPayment.Refund, of payment: inout ProviderPayment) throws {
        let ours = try ownRefund(like: refund, of: payment.gift)
        let isAwaited = ours?.state == .sending && ours?.iban == nil && ours?.amount == refund.minor
        try db.noteState(of: refund, ours: ours?.id)
        if isAwaited, refund.isPending { return }
        if try db.noteOnce(refund.id, as: isAwaited ? .ownRefund : .otherRefund, minor: -refund.minor) {
            if let ours, isAwaited {
                try db.moveRefund(ours.id, from: .sending, to: .paid)
                try ledger.post(
                    Posting(
                        debit: .refundsOwed, credit: .stripe, amount: money(refund.minor), reason: .refundPayment,
                        subject: "\(ours.id)"))
            } else {
                try chargebacks.takeBack(refund.minor, of: &payment, into: .stripe)
            }
        }
        guard refund.hasFailed, try db.noteOnce("failed " + refund.id, as: .failedRefund, minor: refund.minor) else {
            return
        }
        if let ours,
            try db.value("SELECT kind FROM provider_movements WHERE id = \(refund.id)") == ProviderMovement.ownRefund
        {
            try ledger.post(
                Posting(
                    debit: .stripe, credit: .refundsOwed, amount: money(refund.minor), reason: .refund,
                    subject: "\(ours.id)"))
            try refunds.fail(ours.id, from: .paid)
            payment = try db.providerPayment(payment.id) ?? payment
        } else {
            let gift = try db.gift(payment.gift)
            _ = try refunds.owe(
                RefundRecord(
                    id: newID(), gift: gift.id, pot: gift.pot, amount: refund.minor, name: gift.name, createdAt: now),
                from: .stripe)
            try chargebacks.offsetLoss(of: &payment)
        }
    }
}

extension Checkouts where DB == Writing {
    /// Its fee, refunds and disputes follow it.
    fileprivate func bookStray(_ payment: CheckoutPayment, of order: ID<Gift>) throws {
        guard let paidAt = payment.paidAt.map(context.ownTime), payment.amount.currency == installation.currency else {
            return
        }
        func book(_ id: String, as kind: ProviderMovement, minor: Int, on day: Day) throws {
            guard try db.noteOnce(id, as: kind, minor: minor) else { return }
            try publish(
                StrayPaymentFound(
                    provider: Account.stripe.name, id: id, minor: minor, day: day, details: "\(payment.id), \(order)"))
        }
        if try !db.isNoted(payment.id) { try db.clearTransactions(of: payment.id) }
        try book(payment.id, as: .payment, minor: payment.amount.minor, on: paidAt.day(in: zone))
        if let charge = payment.charge { try bookFee(charge.fee, id: charge.id, on: paidAt.day(in: zone)) }
        for refund in payment.refunds {
            try db.noteState(of: refund, ours: nil)
            try book(refund.id, as: .otherRefund, minor: -refund.minor, on: today)
            if refund.hasFailed { try book("failed " + refund.id, as: .failedRefund, minor: refund.minor, on: today) }
        }
        for dispute in payment.disputes {
            try bookFee(dispute.fee, id: dispute.id)
            try book(dispute.id, as: .dispute, minor: dispute.minor, on: today)
        }
    }

}
