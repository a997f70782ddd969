import CollettaAPI
import Cryptography
import Identity
import Kernel
import Storage

extension Gifts {
    /// A gift as anyone may see it. Not even the pot's owner or an operator learns who is behind an anonymous one.
    func presented(_ gift: GiftRecord, pot: PotLabel) throws -> Gift {
        try presented(gift, pot: pot, showsGiver: !gift.isAnonymous || (gift.giver != nil && gift.giver == actor.id))
    }

    /// A gift as its giver sees it.
    package func presentedToGiver(_ gift: GiftRecord, pot: PotLabel? = nil) throws -> Gift {
        var shown = try presented(gift, pot: pot ?? pots.label(of: gift.pot), showsGiver: true)
        guard gift.method != .wallet else { return shown }
        try rails.find(of: gift)?.present(gift, as: &shown, in: context)
        if gift.isPaidLater {
            let repeated = try db.repeatedPayments(of: gift.id)
            shown.repeated = repeated > 0 ? money(repeated) : nil
        }

        let unpaid = gift.state == .pending ? [] : try db.unpaidRefunds(ofGift: gift.id)
        if !unpaid.isEmpty {
            shown.refundOwed = money(unpaid.reduce(0) { $0 + $1.amount })
            shown.claimLink = unpaid.first(where: \.awaitsClaim).map { refunds.claimLink(of: $0.id) }
        }
        return shown
    }

    /// A gift that the caller made, as a member or as the guest who holds its key.
    package func own(_ id: ID<Gift>, key: String?) throws -> GiftRecord {
        let gift = try db.gift(id)
        let holdsKey = key.map { digest($0) == gift.keyHash } ?? false
        guard holdsKey || (gift.giver != nil && gift.giver == actor.id) else { throw Problem.notFound }
        return gift
    }

    /// For a profile: the gifts that are not anonymous, to pots that the reader could find anyway.
    func latestOpen(of member: ID<Member>) throws -> [Activity] {
        let gifts = try db.gifts(
            where: """
                giver_id = \(member) AND is_anonymous = 0 AND state = 'paid'
                AND EXISTS (SELECT 1 FROM pots WHERE pots.id = gifts.pot_id AND \(actor.viewer.sees(.listed)))
                ORDER BY \(giftOrder) DESC LIMIT 10
                """)
        return try gifts.map {
            Activity(
                kind: .gave, pot: try pots.label(of: $0.pot), amount: money($0.kept), at: $0.paidAt ?? $0.createdAt)
        }
    }

    private func presented(_ gift: GiftRecord, pot: PotLabel, showsGiver: Bool) throws -> Gift {
        let giver = try gift.giver.flatMap { id in
            !showsGiver ? nil : id == actor.id ? actor.member?.person : try db.person(id)
        }
        return Gift(
            id: gift.id, pot: pot, amount: money(gift.amount), refunded: money(gift.refunded), method: gift.method,
            state: gift.state, anonymous: gift.isAnonymous, giver: giver, name: showsGiver ? gift.name : nil,
            message: gift.message, createdAt: gift.createdAt, paidAt: gift.paidAt)
    }
}
