import CollettaAPI
import Identity
import Kernel
import Storage

extension MakeCard: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Done {
        let card = try context.cards.requested(id)
        try context.madeCards.requireAsked(card)
        try context.madeCards.place(for: card)
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        var request = try context.cards.request(Message("Have Stripe make a card"), about: context.cards.requested(id))
        request.need = .office
        return request
    }
}

extension MadeCards where DB == Writing {
    /// A card spends the operator's balance at Stripe, so only an operator's own is ordered at once.
    func open(for card: CardRecord) throws {
        try db.save(MadeCardRecord(card: card.id, state: .asked, asker: member().id))
        if try installation.isSandbox || members.find(member().id).role == .operator {
            try place(for: card)
        } else {
            try publish(CardAsked(card: card.id))
        }
    }

    fileprivate func requireAsked(_ card: CardRecord) throws {
        guard environment.cardMaker != nil, try db.order(of: card.id)?.state == .asked else {
            throw Problem(.wrongState, "This card is not waiting to be made at Stripe.")
        }
    }

    fileprivate func place(for card: CardRecord) throws {
        let vouchedAt = try vouchingTime(of: card)
        if let vouchedAt, now < vouchedAt {
            try publish(CardWaits(card: card.id, payers: card.organisation.map(db.owners) ?? [card.holder]))
        }
        try db.changeOrder(of: card.id) {
            $0.state = .ordered
            $0.vouchedAt = vouchedAt
            $0.note = nil
        }
        if try db.cardholder(card.holder)?.state ?? .refused == .refused {
            try publish(CardholderWanted(holder: card.holder))
        }
        try enqueue(SyncMadeCard(card: card.id))
    }

    /// As for a payout, it takes a settled factor, an operator who is a second person, or else a wait with a warning.
    private func vouchingTime(of card: CardRecord) throws -> Timestamp? {
        guard installation.guardsAgainstTakeover else { return nil }
        let asker = try db.order(of: card.id).orNotFound().asker
        try protections.requireIndependence(from: nil)
        let isForAnother = try protections.isIndependent(from: card.holder)
        if isForAnother, try protections.isIndependent(from: asker) { return now }
        guard asker == actor.id, try protections.isApprovedBySettledFactor() else {
            return now.adding(days: Takeover.waitDays)
        }
        return isForAnother ? now : nil
    }

    /// Has Stripe told of what has changed in these cards. The change holds here at once, whenever Stripe hears of it.
    func follow(_ cards: SQL) throws {
        let ids: [ID<Card>] = try db.values(
            "SELECT card_id FROM made_cards WHERE state <> 'asked' AND card_id IN (SELECT id FROM cards WHERE \(cards))"
        )
        for id in ids { try enqueue(SyncMadeCard(card: id)) }
    }

    func follow(cardholder token: String) throws {
        let member: ID<Member>? = try db.value("SELECT member_id FROM cardholders WHERE token = \(token)")
        if let member { try enqueue(SyncCardholder(member: member)) }
    }
}

extension MadeCards {
    /// Adds what concerns its making.
    func describe(_ shown: inout Card, _ card: CardRecord) throws {
        guard let order = try db.order(of: card.id) else {
            shown.awaits = card.state == .requested ? .operator : nil
            return
        }
        let holder = try db.cardholder(card.holder)
        shown.isMadeHere = true
        // Stripe's words about a person may quote their details.
        shown.issuerNote = order.note ?? (card.holder == actor.id ? holder?.note : nil)
        guard card.state == .requested else { return }
        let hasDetails = holder?.state ?? .refused != .refused
        shown.awaits = order.state == .asked ? .operator : hasDetails ? .issuer : .cardholder
    }
}
