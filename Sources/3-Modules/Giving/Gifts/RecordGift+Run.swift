import CollettaAPI
import Cryptography
import Identity
import Kernel
import Languages
import Ledger
import Storage

extension RecordGift: Command {
    package var clearance: Clearance { .office(request, when: jointStep) }

    package func run(in context: WriteContext) throws -> Gift {
        var pot = try context.pots.visible(id)
        var gift = GiftRecord(
            id: context.newID(), pot: id, method: method == .cash ? .cash : .allotment,
            amount: try context.minor(of: amount),
            isAnonymous: anonymous ?? false, createdAt: context.now, message: try Input.giftMessage(message))
        guard pot.takesGifts(at: context.now) else { throw Problem.potEnded }
        context.withholdsInput = gift.isAnonymous
        if method == .allotment {
            try context.ownMoney.require(gift.amount)
            // The owners agreed to hand over what it held then.
            try context.db.deleteOffers(where: "pot_id = \(id)")
            gift.name = context.installation.name
        } else if let giver {
            gift.giver = try context.db.memberID(username: giver)
            guard gift.giver != nil else { throw Problem.invalid("giver", "There is no member with this username.") }
        } else {
            gift.name = try Input.optionalLine(name, "name", atMost: 100)
        }
        let payment = Payment(
            minor: gift.amount, source: method == .cash ? .cashBox : .ownMoney, time: .at(context.now))
        let credited = try context.gifts.credit(payment, for: gift, into: &pot).gift
        return try context.gifts.presented(credited, pot: pot.label)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let giver = try giver.flatMap(context.db.memberID).flatMap(context.db.person)
        return try ApprovalRequest(
            need: .office,
            action: method == .cash ? Message("Record a gift in cash") : Message("Give from the club's money"),
            minor: amount.minor,
            terms: [
                context.pots.fact(about: id),
                Fact(Message("Giver"), giver?.signedName ?? name, of: giver?.id.description),
            ],
            isPrivate: anonymous == true || context.pots.isHidden(context.pots.visible(id)))
    }

    /// Otherwise one operator could give the club's money to a campaign of their own.
    func jointStep(in context: WriteContext) throws -> JointStep? {
        try method == .allotment && context.pots.visible(id).organisation != .club
            ? JointStep(organisation: .club) : nil
    }

    package func pinned(in context: WriteContext) throws -> Self {
        var pinned = self
        pinned.giver = try giver.map(context.members.pin)
        return pinned
    }
}

extension VoidRecordedGift: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Gift {
        var gift = try context.db.gift(id)
        var pot = try context.db.potRecord(gift.pot)
        try pot.requireNotRefunding()
        guard gift.method == .cash || gift.method == .allotment, gift.state == .paid, gift.refunded == 0 else {
            throw Problem(.wrongState, "Only a recorded gift of which nothing was refunded can be undone.")
        }
        try context.wishes.reclaim(gift.amount, for: pot)
        try context.ledger.reverse(context.db.entry(crediting: .pot(pot.id), subject: id.description).orNotFound())
        try context.gifts.change(&gift, in: &pot) { $0.unpay() }
        try context.pots.reopenIfShort(&pot)
        return try context.gifts.presented(gift, pot: pot.label)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let gift = try context.db.gift(id)
        return try ApprovalRequest(
            need: .office, action: Message("Undo a recorded gift"), minor: gift.amount,
            terms: [context.pots.fact(about: gift.pot)],
            isPrivate: context.pots.isHidden(context.db.potRecord(gift.pot)))
    }
}
