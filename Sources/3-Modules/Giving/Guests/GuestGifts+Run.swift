import CollettaAPI
import Cryptography
import Identity
import Kernel
import Storage

extension GetGiftUpdates: Query {
    package func run(in context: ReadContext) throws -> GiftUpdates {
        GiftUpdates(isOn: try context.gifts.order(id, forUpdatesKey: key).getsUpdates)
    }
}

extension SetGiftUpdates: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> GiftUpdates {
        let order = try context.gifts.order(id, forUpdatesKey: key)
        // Anyone can name an address, so only a key that was mailed there stops what else it gave to the pot.
        let stopsAll = !isOn && digest(key) != order.keyHash
        let others: SQL = stopsAll ? order.email.sql { "OR (pot_id = \(order.pot) AND email = \($0))" } : ""
        try context.db.execute("UPDATE gifts SET gets_updates = \(isOn) WHERE id = \(order.id) \(others)")
        context.isAnonymous = order.isAnonymous
        return GiftUpdates(isOn: isOn)
    }
}

extension Gifts {
    /// It opens nothing else, since people forward news.
    func updatesKey(of order: GiftRecord) -> String { fingerprint("updates \(order.id)").base64URL }

    fileprivate func order(_ id: ID<Gift>, forUpdatesKey key: String) throws -> GiftRecord {
        let order = try db.gift(db.gift(id).order)
        if !secretsMatch(key, updatesKey(of: order)) { _ = try own(id, key: key) }
        return order
    }
}

extension AdoptGift: Command {
    package var clearance: Clearance { .none(because: "A refund still goes where the guest's would.") }

    package func run(in context: WriteContext) throws -> Gift {
        context.isAnonymous = true
        let me = try context.members.find(context.member().id)
        let order = try context.db.gift(gift)
        guard digest(key) == order.keyHash else { throw Problem.notFound }
        guard order.giver != me.id else { return try context.gifts.presentedToGiver(order) }
        // The browser that kept the key may be a shared one.
        guard order.giver == nil, order.email == nil || order.email == me.email else {
            throw Problem(.wrongState, "This gift was made under another address.")
        }

        guard order.createdAt <= me.createdAt, context.now <= order.createdAt.adding(days: 31) else {
            throw Problem(.wrongState, "A gift follows only into an account that is made just after it.")
        }
        let pot = try context.db.potRecord(order.pot)
        guard !(pot.isSecret && pot.isFor(me.id)) else { throw Problem.notFound }
        try pot.requireNotRefunding()

        for gift in try [order] + context.db.gifts(where: "pledge_id = \(order.id)") {
            try context.gifts.assign(gift, to: me.id)
        }
        if let subject = try order.shareKey.flatMap(context.shares.subject) {
            try context.shares.admit(me.id, to: subject)
        }
        try context.publish(GiftAdopted(gift: order.id, giver: me.id))
        return try context.gifts.presentedToGiver(context.db.gift(order.id))
    }
}
