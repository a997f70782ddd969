import CollettaAPI
import Identity
import Kernel
import Storage

extension SetGiftUpdates: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> Gift {
        let gift = try context.gifts.own(id, key: key)
        // Stopping covers all that this address gave to the pot. Starting does not, since anyone can name an address.
        let others: SQL = isOn ? "" : gift.email.sql { "OR (pot_id = \(gift.pot) AND email = \($0))" }
        try context.db.execute("UPDATE gifts SET gets_updates = \(isOn) WHERE id = \(gift.order) \(others)")
        context.isAnonymous = gift.isAnonymous
        return try context.gifts.presentedToGiver(context.db.gift(gift.order))
    }
}

extension AdoptGift: Command {
    package var clearance: Clearance { .none(because: "It takes no money from anyone, and only a new account can.") }

    package func run(in context: WriteContext) throws -> Gift {
        let me = try context.members.find(context.member().id)
        let order = try context.db.gift(context.gifts.own(id, key: key).order)
        guard order.giver != me.id else { return try context.gifts.presentedToGiver(order) }
        // The browser that kept the key may be a shared one.
        guard order.giver == nil, order.email == nil || order.email == me.email else {
            throw Problem(.wrongState, "This gift was made under another address.")
        }
        // Its refund would go to this wallet, so a link that was forwarded must not be enough.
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
        context.isAnonymous = order.isAnonymous
        return try context.gifts.presentedToGiver(context.db.gift(order.id))
    }
}
