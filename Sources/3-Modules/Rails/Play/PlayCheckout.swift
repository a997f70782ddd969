import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

extension FinishPlayCheckout: Command {
    package var clearance: Clearance { .none(because: "It exists only in a sandbox, for play.") }

    package func run(in context: WriteContext) throws -> Gift {
        let gift = try context.gifts.own(id, key: key)
        guard try context.checkouts.isPlay(gift), gift.state == .pending else {
            throw Problem(.wrongState, "This gift is not waiting for a play payment.")
        }
        context.isAnonymous = gift.isAnonymous
        try fails == true ? context.gifts.failUnpaid(id) : PayWithPlayMoney(gift: id).pay(in: context)
        return try context.gifts.presentedToGiver(context.db.gift(id))
    }
}

/// The next payment of a monthly gift by play card.
struct PayWithPlayMoney: DatabaseJob {
    static let kind = "pay-with-play-money"

    var gift: ID<Gift>

    func run(in context: WriteContext) throws {
        if try context.db.checkoutOrder(gift)?.monthly == .active { try pay(in: context) }
    }

    fileprivate func pay(in context: WriteContext) throws {
        let payment = Payment(minor: try context.db.gift(gift).amount, source: .playMoney, time: .at(context.now))
        try context.gifts.credit(payment, for: gift)
        if try context.db.checkoutOrder(gift)?.monthly == .active {
            try context.enqueue(self, afterSeconds: 30 * 86_400)
        }
    }
}

extension Checkouts {
    fileprivate func isPlay(_ gift: GiftRecord) throws -> Bool {
        try db.checkoutOrder(gift.order)?.isPlay ?? db.bitcoinOrder(where: "gift_id = \(gift.order)")?.isPlay ?? false
    }
}
