import CollettaAPI
import Foundation
import Kernel
import Ledger
import Storage

/// Money that has arrived for a gift.
package struct Payment {
    package enum Time {
        case at(Timestamp)
        /// A bank tells only the day.
        case bookedOn(Day)
    }

    package var minor: Int
    /// The account that it comes out of.
    package var source: Account
    package var time: Time
    /// Who the bank says sent it.
    package var senderName: String?
    package var senderAccount: String?

    package init(
        minor: Int, source: Account, time: Time, senderName: String? = nil, senderAccount: String? = nil
    ) {
        self.minor = minor
        self.source = source
        self.time = time
        self.senderName = senderName
        self.senderAccount = senderAccount
    }

}

/// What became of a payment.
package struct Credit {
    package var gift: GiftRecord
    package var entry: EntryID
    /// For one that was turned away, and cannot go back at once.
    package var owedRefund: ID<Refund>?
}

extension Gifts where DB == Writing {
    /// The one place where a payment is counted for its pot or, if it came too late, sent back.
    ///
    /// It pays the gift that was waiting for it. Once that is paid it makes a further one: people pay twice, or every month.
    package func credit(_ payment: Payment, for order: GiftRecord, into pot: inout PotRecord) throws -> Credit {
        var gift = order.paidAt == nil ? order : order.further(id: newID(), at: now)
        gift.amount = payment.minor
        gift.senderName = payment.senderName
        gift.senderAccount = payment.senderAccount

        let paidAt: Timestamp
        let isInTime: Bool
        switch payment.time {
        case .at(let time):
            paidAt = time
            isInTime = pot.takesGift(paidAt: time)
        case .bookedOn(let day):
            paidAt = timeOfPayment(on: day)
            isInTime = pot.takesBankGift(bookedOn: min(day, today), in: zone)
        }
        guard isInTime else { return try turnAway(gift, from: payment.source, at: paidAt) }
        return try count(gift, into: &pot, from: payment.source, at: paidAt)
    }

    /// For a rail that knows the gift by its id alone.
    @discardableResult
    package func credit(_ payment: Payment, for order: ID<Gift>) throws -> Credit {
        let gift = try db.gift(order)
        var pot = try db.potRecord(gift.pot)
        return try credit(payment, for: gift, into: &pot)
    }

    /// Marks a gift whose payment will not come. One that is paid stays as it is.
    package func failUnpaid(_ order: ID<Gift>) throws {
        var gift = try db.gift(order)
        guard gift.state == .pending else { return }
        gift.state = .failed
        try db.save(gift)
    }

    /// Undoes `failUnpaid`, for a gift whose payment turns out to be on its way.
    package func awaitAgain(_ order: ID<Gift>) throws {
        var gift = try db.gift(order)
        guard gift.state == .failed else { return }
        gift.state = .pending
        try db.save(gift)
    }

    /// A bank tells only the day.
    package func timeOfPayment(on day: Day) -> Timestamp {
        day == today ? now : day.start(in: zone).adding(seconds: 12 * 3600)
    }

    private func count(_ unpaid: GiftRecord, into pot: inout PotRecord, from source: Account, at paidAt: Timestamp)
        throws -> Credit
    {
        var gift = unpaid
        let entry = try ledger.post(
            Posting(
                debit: source, credit: .pot(pot.id), amount: money(gift.amount), reason: .gift,
                subject: gift.id.description, day: paidAt == now ? nil : paidAt.day(in: zone)))
        try change(&gift, in: &pot) { gift in
            gift.state = .paid
            gift.paidAt = paidAt
            gift.position = gift.isPaidLater || paidAt != now ? position(at: paidAt) : gift.id
        }
        try publish(
            GiftPaid(
                gift: gift.id, pot: pot.id, minor: gift.amount, giver: gift.giver, isAnonymous: gift.isAnonymous,
                wasAwaited: gift.isAwaited, insiders: pots.peopleToTell(of: pot)))
        try pots.fulfilIfReached(&pot)
        return Credit(gift: gift, entry: entry)
    }

    /// Its giver sees it as refunded.
    private func turnAway(_ unpaid: GiftRecord, from source: Account, at paidAt: Timestamp) throws -> Credit {
        var gift = unpaid
        gift.paidAt = paidAt
        gift.addRefund(gift.amount)
        try db.save(gift)
        let refund = try refunds.sendBack(gift.amount, of: gift, from: source, on: paidAt.day(in: zone))
        return Credit(gift: gift, entry: refund.entry, owedRefund: refund.owed)
    }
}
