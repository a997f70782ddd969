import CollettaAPI
import Cryptography
import Identity
import Kernel
import Languages
import Ledger
import Storage

extension GiveToPot: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> Gift {
        var pot = try context.pots.visible(id)
        var gift = GiftRecord(
            id: context.newID(), pot: id, giver: context.actor.id, method: method.ofGift,
            amount: try context.minor(of: amount), isAnonymous: anonymous ?? false, createdAt: context.now,
            message: try Input.giftMessage(message))
        guard pot.takesGifts(at: context.now) else { throw Problem.potEnded }
        context.isAnonymous = gift.isAnonymous
        gift.shareKey = try context.shares.key(context.call.shareKey, ifItOpens: id)
        gift.seenTitle = gift.shareKey.map { _ in pot.title }
        let rail = try checkedRail(in: context)
        gift.rail = rail.name
        if gift.isThroughProvider {
            try context.quotas.require(.checkoutsPerDay, for: context.actor.id?.description ?? context.call.address)
        }
        try rail.start(&gift, to: &pot, as: self, in: context)

        if gift.pledged != nil {
            try context.publish(GiftPledged(gift: gift.id, insiders: context.pots.peopleToTell(of: pot)))
        }
        guard gift.giver != nil else { return try pledgeAsGuest(gift, to: pot, in: context) }
        if gift.state == .pending { try context.db.save(gift) }
        return try context.gifts.presentedToGiver(gift, pot: pot.label)
    }

    package func finish(_ made: Gift, on stage: Stage) async throws -> Gift {
        guard method != .wallet, method != .bank else { return made }
        let rail = try await stage.read { try $0.rails.find(of: $0.db.gift(made.id)) }
        try await rail?.finishStarting(made, on: stage)
        var gift = try await stage.read { try $0.gifts.presentedToGiver($0.db.gift(made.id)) }
        gift.key = made.key
        gift.link = made.link
        return gift
    }

    private func checkedRail(in context: WriteContext) throws -> any Rail {
        guard let rail = context.rails.find(offering: method) else {
            throw Problem.invalid("method", "This site does not offer that.")
        }
        guard method == .card || (coversFee != true && inApp != true) else {
            throw Problem.invalid("method", "Only a gift by card can cover its fee or be paid in an app.")
        }
        guard method == .card || method == .bank || monthly != true else {
            throw Problem.invalid("method", "Only a gift by card or bank transfer can be monthly.")
        }
        return rail
    }

    private func pledgeAsGuest(_ pledge: GiftRecord, to pot: PotRecord, in context: WriteContext) throws -> Gift {
        let key = context.environment.randomness.token()
        let link = context.link(.gift(pledge.id).with(["key": key]))
        var gift = pledge
        gift.keyHash = digest(key)
        gift.name = try Input.optionalLine(name, "name", atMost: 100)
        gift.email = try email.map { try Input.email($0) }
        gift.language = try gift.email.map { _ in try Input.language(language).code }
        gift.getsUpdates = gift.email != nil && updates != false
        try context.db.save(gift)

        if let address = gift.email, try context.quotas.take(.requestedMailPerHour, for: "pledge " + address) {
            let letter = Letter(
                subject: Message("Your gift to “\(pot.title)”"),
                paragraphs: [
                    Message(
                        "Thank you for pledging \(amount). This private link has the payment details, and later your receipt."
                    )
                ], link: link)
            try context.mail.send(letter, to: address, in: Input.language(language))
        }
        var shown = try context.gifts.presentedToGiver(gift, pot: pot.label)
        shown.key = key
        shown.link = link
        return shown
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        guard method == .wallet else { return nil }
        let me = try context.member().id
        let pot = try context.pots.visible(id)
        let times = try context.db.number(
            "SELECT CAST(SUM(gifts) AS BIGINT) FROM pot_givers WHERE pot_id = \(id) AND giver = \(me)")
        let recipient =
            try pot.organisation == nil ? context.db.person(pot.recipient)?.signedName ?? "" : "“\(pot.recipientName)”"
        return try ApprovalRequest(
            need: .step(.walletGift),
            action: anonymous == true ? Message("Anonymous gift from your wallet") : Message("Gift from your wallet"),
            minor: context.minor(of: amount),
            payee: .init(
                key: .pot(id), owner: pot.owner == pot.recipient && pot.organisation == nil ? pot.owner : nil,
                name: "\(recipient), “\(pot.title)”", timesPaid: times),
            isPrivate: anonymous == true || context.pots.isHidden(pot))
    }
}

extension CancelPledge: Command {
    package var clearance: Clearance { .none(because: "It only stops a payment.") }

    package func run(in context: WriteContext) throws -> Gift {
        var gift = try context.gifts.own(id, key: key)
        guard gift.isPaidLater, gift.paidAt == nil else {
            throw Problem(.wrongState, "The money for this gift has already arrived.")
        }
        try context.rails.find(of: gift)?.cancel(gift, in: context)
        context.isAnonymous = gift.isAnonymous
        gift.state = .cancelled
        try context.db.save(gift)
        return try context.gifts.presentedToGiver(gift)
    }
}
