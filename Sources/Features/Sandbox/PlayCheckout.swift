import CollettaAPI
import Ledger

extension FinishPlayCheckout: Command {
    func run(in context: WriteContext) throws -> Gift {
        let gift = try context.ownGift(id, key: key)
        guard try context.isPlay(gift), gift.state == .pending else {
            throw Problem(.wrongState, "This gift is not waiting for a play payment.")
        }
        context.isAnonymous = gift.isAnonymous
        try fails == true ? context.failUnpaid(id) : PayWithPlayMoney(gift: id).pay(in: context)
        return try context.presentedToGiver(context.db.gift(id))
    }
}

/// The next payment of a monthly gift by play card.
struct PayWithPlayMoney: DatabaseJob {
    static let kind = "pay-with-play-money"

    var gift: ID<Gift>

    func run(in context: WriteContext) throws {
        if try context.db.cardOrder(gift)?.monthly == .active { try pay(in: context) }
    }

    fileprivate func pay(in context: WriteContext) throws {
        try context.credit(context.db.gift(gift).amount, to: gift, from: .playMoney, paidAt: context.now)
        if try context.db.cardOrder(gift)?.monthly == .active {
            try context.enqueue(self, at: context.now.adding(days: 30))
        }
    }
}

extension Context {
    func isPlay(_ gift: GiftRecord) throws -> Bool {
        switch gift.method {
        case .card: try db.cardOrder(gift.order)?.isPlay == true
        case .bitcoin: try db.bitcoinOrder(gift.order).isPlay
        case .wallet, .bank, .cash, .allotment: false
        }
    }
}
