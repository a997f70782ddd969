import CollettaAPI
import Cryptography
import Identity
import Kernel
import Storage

extension Gifts {
    /// A gift as anyone may see it. Not even the pot's owner or an operator learns who is behind an anonymous one.
    package func presented(_ gift: GiftRecord, pot: PotLabel) throws -> Gift {
        try presented(gift, pot: pot, showsGiver: showsGiver(of: gift))
    }

    /// The same for several, whose givers are read at once.
    func presented(_ gifts: [GiftRecord], pot: PotLabel) throws -> [Gift] {
        let people = try db.all(
            "SELECT \(Person.columns) FROM members WHERE id IN (\(list: gifts.compactMap(\.giver))) AND is_deleted = 0",
            Person.init)
        return gifts.map { gift in
            presented(gift, pot: pot, by: people.first { $0.id == gift.giver }, showsGiver: showsGiver(of: gift))
        }
    }

    /// A gift as its giver sees it.
    package func presentedToGiver(_ gift: GiftRecord, pot: PotLabel? = nil) throws -> Gift {
        var reader = viewer
        reader.shareKey = try shares.key(gift.shareKey, ifItOpens: gift.pot)
        var shown = try presented(gift, pot: pot ?? pots.label(of: gift.pot, as: reader), showsGiver: true)
        shown.shareKey = shown.pot.title == nil || actor.isKey ? nil : reader.shareKey
        if shown.pot.title == nil, try mayRecallTitle(of: gift) { shown.pot.title = gift.seenTitle }
        shown.isAdopted = gift.isAdopted ? true : nil
        shown.isStandingOrder = gift.isStandingOrder ? true : nil
        shown.getsUpdates = gift.giver == nil && gift.email != nil && gift.pledge == nil ? gift.getsUpdates : nil
        guard gift.method != .wallet else { return shown }
        try rails.find(of: gift)?.present(gift, as: &shown, in: context)
        if gift.isPaidLater {
            let repeated = try db.repeatedPayments(of: gift.id)
            shown.repeated = repeated > 0 ? money(repeated) : nil
        }

        let unpaid = gift.state == .pending ? [] : try db.unpaidRefunds(ofGift: gift.id)
        if !unpaid.isEmpty {
            shown.refundOwed = money(unpaid.reduce(0) { $0 + $1.amount })
            // Whoever has that link says where the money goes, which no API key may.
            let claimable = actor.isKey ? nil : unpaid.first(where: \.awaitsClaim)
            shown.claimLink = claimable.map { refunds.claimLink(of: $0.id) }
        }
        return shown
    }

    private func mayRecallTitle(of gift: GiftRecord) throws -> Bool {
        guard gift.seenTitle != nil else { return false }
        let pot = try db.potRecord(gift.pot)
        return pot.removal == nil && !(pot.isSecret && pot.isFor(actor.id))
    }

    /// A gift that the caller made, as a member or as the guest who holds its key.
    package func own(_ id: ID<Gift>, key: String?) throws -> GiftRecord {
        let gift = try db.gift(id)
        let holdsKey = try key.map { try opens($0, gift) } ?? false
        guard holdsKey || (gift.giver != nil && gift.giver == actor.id) else { throw Problem.notFound }
        return gift
    }

    /// A guest's key also opens each further payment.
    private func opens(_ key: String, _ gift: GiftRecord) throws -> Bool {
        guard let hash = try gift.pledge.map(db.gift)?.keyHash ?? gift.keyHash else { return false }
        return digest(key) == hash || secretsMatch(key, mailedKey(of: gift))
    }

    /// The guest's own key is stored only as a hash, so later letters carry one that follows from the server's secret.
    func mailedKey(of gift: GiftRecord) -> String { fingerprint("gift \(gift.order)").base64URL }

    /// For a profile: the gifts that are not anonymous, to pots that the reader could find anyway.
    func latestOpen(of member: ID<Member>) throws -> [Activity] {
        let gifts = try db.gifts(
            where: """
                giver_id = \(member) AND is_anonymous = 0 AND state = 'paid'
                AND EXISTS (SELECT 1 FROM pots WHERE pots.id = gifts.pot_id AND \(viewer.sees(.listed)))
                ORDER BY \(giftOrder) DESC LIMIT 10
                """)
        return try gifts.map {
            Activity(
                kind: .gave, pot: try pots.label(of: $0.pot), amount: money($0.kept), at: $0.paidAt ?? $0.createdAt)
        }
    }

    private func showsGiver(of gift: GiftRecord) -> Bool {
        !gift.isAnonymous || (gift.giver != nil && gift.giver == actor.id)
    }

    private func presented(_ gift: GiftRecord, pot: PotLabel, showsGiver: Bool) throws -> Gift {
        let giver = try gift.giver.flatMap { $0 == actor.id ? actor.member?.person : try db.person($0) }
        return presented(gift, pot: pot, by: giver, showsGiver: showsGiver)
    }

    private func presented(_ gift: GiftRecord, pot: PotLabel, by person: Person?, showsGiver: Bool) -> Gift {
        let giver = showsGiver ? person : nil
        let payer = actor.isStaff && gift.giver == nil ? gift.senderName : nil
        return Gift(
            id: gift.id, pot: pot, amount: money(gift.amount), refunded: money(gift.refunded), method: gift.method,
            state: gift.state, anonymous: gift.isAnonymous, giver: giver, name: showsGiver ? gift.name ?? payer : nil,
            message: gift.message, createdAt: gift.createdAt, paidAt: gift.paidAt)
    }
}
