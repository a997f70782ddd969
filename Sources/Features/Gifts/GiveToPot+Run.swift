import CollettaAPI
import Cryptography
import Ledger
import Storage

extension GiveToPot: Command {
    func run(in context: WriteContext) throws -> Gift {
        var pot = try context.pot(id)
        var gift = GiftRecord(
            id: context.newID(), pot: id, giver: context.actor.id, method: method.stored,
            amount: try context.minor(of: amount), isAnonymous: anonymous ?? false, createdAt: context.now,
            message: try Input.giftMessage(message))
        guard pot.takesGifts(at: context.now) else { throw Problem.potEnded }
        context.isAnonymous = gift.isAnonymous
        try checkMethod(in: context)

        switch method {
        case .wallet:
            try context.receive(&gift, into: &pot, from: .wallet(context.member().id), at: context.now)
            return try context.presentedToGiver(gift, pot: pot.label)
        case .bank:
            gift.pledged = gift.amount
            try context.issueReference(for: .gift(gift.id))
        case .card: try context.orderByCard(gift, as: self, to: pot)
        case .bitcoin: try context.orderInBitcoin(gift)
        }
        guard gift.giver != nil else { return try pledgeAsGuest(gift, to: pot, in: context) }
        try context.db.save(gift)
        return try context.presentedToGiver(gift, pot: pot.label)
    }

    /// Asks the provider for what the giver needs in order to pay.
    func finish(_ made: Gift, on stage: Stage) async throws -> Gift {
        guard method == .card || method == .bitcoin else { return made }
        try await method == .card ? stage.startCardCheckout(of: made) : stage.quoteInBitcoin(made)
        var gift = try await stage.read { try $0.presentedToGiver($0.db.gift(made.id)) }
        (gift.key, gift.link) = (made.key, made.link)
        return gift
    }

    private func checkMethod(in context: WriteContext) throws {
        guard context.offers(method) else { throw Problem.invalid("method", "This site does not offer that.") }
        guard method == .card || (monthly != true && coversFee != true && inApp != true) else {
            throw Problem.invalid("method", "Only a gift by card can be monthly, cover its fee or be paid in an app.")
        }
        if method == .card || method == .bitcoin {
            try context.require(.checkoutsPerDay, for: context.actor.id?.description ?? context.call.address)
        }
    }

    private func pledgeAsGuest(_ pledge: GiftRecord, to pot: PotRecord, in context: WriteContext) throws -> Gift {
        let key = context.environment.randomness.token()
        let link = context.link("/gifts/\(pledge.id)?key=\(key)")
        var gift = pledge
        gift.keyHash = digest(key)
        gift.name = try Input.optionalLine(name, "name", atMost: 100)
        gift.email = try email.map { try Input.email($0) }
        gift.language = try gift.email.map { _ in try Input.language(language).code }
        try context.db.save(gift)
        if let address = gift.email, try context.take(.requestedMailPerHour, for: "pledge " + address) {
            let letter = Letter(
                subject: Message("Your gift to “\(pot.title)”"),
                paragraphs: [
                    Message(
                        "Thank you for pledging \(amount). This private link has the payment details, and later your receipt."
                    )
                ], link: link)
            try context.send(letter, to: address, in: Input.language(language))
        }
        var shown = try context.presentedToGiver(gift, pot: pot.label)
        (shown.key, shown.link) = (key, link)
        return shown
    }
}

extension GiveToPot.Method {
    fileprivate var stored: Gift.Method {
        switch self {
        case .wallet: .wallet
        case .bank: .bank
        case .card: .card
        case .bitcoin: .bitcoin
        }
    }
}

extension Context {
    /// A sandbox plays each provider that it does not have.
    func offers(_ method: GiveToPot.Method) -> Bool {
        switch method {
        case .wallet, .bank: true
        case .card: environment.cards != nil || installation.isSandbox
        case .bitcoin: environment.bitcoin != nil || installation.isSandbox
        }
    }
}

extension CancelPledge: Command {
    func run(in context: WriteContext) throws -> Gift {
        var gift = try context.ownGift(id, key: key)
        guard gift.isPaidLater, gift.paidAt == nil else {
            throw Problem(.wrongState, "The money for this gift has already arrived.")
        }
        if var order = try context.db.cardOrder(id) { try context.close(&order) }
        context.isAnonymous = gift.isAnonymous
        gift.state = .cancelled
        try context.db.save(gift)
        return try context.presentedToGiver(gift)
    }
}

extension RecordGift: Command {
    func run(in context: WriteContext) throws -> Gift {
        var pot = try context.pot(id)
        var gift = GiftRecord(
            id: context.newID(), pot: id, method: method == .cash ? .cash : .allotment,
            amount: try context.minor(of: amount),
            isAnonymous: anonymous ?? false, createdAt: context.now, message: try Input.giftMessage(message))
        guard pot.takesGifts(at: context.now) else { throw Problem.potEnded }
        context.withholdsInput = gift.isAnonymous
        if method == .allotment {
            try context.requireOwnMoney(gift.amount)
            gift.name = context.installation.name
        } else if let giver {
            gift.giver = try context.db.memberID(username: giver)
            guard gift.giver != nil else { throw Problem.invalid("giver", "There is no member with this username.") }
        } else {
            gift.name = try Input.optionalLine(name, "name", atMost: 100)
        }
        try context.receive(&gift, into: &pot, from: method == .cash ? .cashBox : .ownMoney, at: context.now)
        return try context.presented(gift, pot: pot.label)
    }
}

extension VoidRecordedGift: Command {
    func run(in context: WriteContext) throws -> Gift {
        var gift = try context.db.gift(id)
        var pot = try context.db.potRecord(gift.pot)
        try pot.requireNotRefunding()
        guard gift.method == .cash || gift.method == .allotment, gift.state == .paid, gift.refunded == 0 else {
            throw Problem(.wrongState, "Only a recorded gift of which nothing was refunded can be undone.")
        }
        try context.reclaim(gift.amount, for: pot)
        try context.ledger.reverse(context.db.entry(crediting: .pot(pot.id), subject: id.description).orNotFound())
        try context.change(&gift, in: &pot) { $0.unpay() }
        try context.reopenIfShort(&pot)
        return try context.presented(gift, pot: pot.label)
    }
}
