import CollettaAPI
import Cryptography
import Foundation
import Giving
import Kernel
import Storage

extension StopMonthlyGift: Command {
    package var clearance: Clearance { .none(because: "It only stops a payment.") }

    package func run(in context: WriteContext) throws -> Gift {
        let gift = try context.ownGift(id, key: key)
        guard var order = try context.db.cardOrder(gift.order), order.monthly != nil else {
            throw Problem(.wrongState, "This is not a monthly gift.")
        }
        context.isAnonymous = gift.isAnonymous
        try context.close(&order)
        return try context.presentedToGiver(gift)
    }
}

extension ReceiveStripeEvent: StagedCommand {
    package var clearance: Clearance { .none(because: "Its sender signs it.") }

    package func prepare(on stage: Stage) async throws -> CardEvent {
        try stage.environment.cards.orNotFound().event(signed: file, signature: signature ?? "")
    }

    package func run(_ event: CardEvent, in context: WriteContext) throws -> Outcome<Done> {
        try context.follow(event)
        return .done(Done())
    }
}

extension CardFee {
    /// What must be added so that the amount is left after the provider's share of the whole.
    func covering(_ minor: Int, step: Int) -> Int {
        let kept = 10_000 - basisPoints
        let fee = ((minor + fixedMinor) * 10_000 + kept - 1) / kept - minor
        return (fee + step - 1) / step * step
    }
}

extension WriteContext {
    func orderByCard(_ gift: GiftRecord, as request: GiveToPot, to pot: PotRecord) throws {
        let (range, step) = environment.cards?.limits(in: installation.currency) ?? (1...Money.maximumMinor, 1)
        let fee = request.coversFee == true ? cardFee?.covering(gift.amount, step: step) ?? 0 : 0
        guard range.contains(gift.amount + fee) else {
            throw Problem.invalid(
                "amount", "By card, the amount must be from \(money(range.lowerBound)) to \(money(range.upperBound)).")
        }
        guard gift.amount.isMultiple(of: step) else {
            throw Problem.invalid("amount", "By card, the amount must be a multiple of \(money(step)).")
        }
        if request.monthly == true, pot.terms.allOrNothing || request.inApp == true {
            throw Problem.invalid(
                "monthly", "A monthly gift needs the checkout page, and a campaign that keeps what it raises.")
        }
        try db.save(
            CardOrder(
                gift: gift.id, pot: pot.id, giver: gift.giver, isPlay: environment.cards == nil,
                isInApp: request.inApp == true,
                fee: fee, monthly: request.monthly == true ? .active : nil))
        try enqueue(ExpireCardOrder(gift: gift.id), at: now.adding(seconds: ExpireCardOrder.afterSeconds))
    }

    /// Ends its checkout page, or its monthly payments. Money that still arrives is counted.
    func close(_ order: inout CardOrder) throws {
        guard order.monthly != .stopped else { return }
        order.monthly = order.monthly.map { _ in .stopped }
        try db.save(order)
        if !order.isPlay { try enqueue(CloseCardOrder(gift: order.gift)) }
    }

    func stopMonthlyGifts(by giver: ID<Member>) throws {
        for var order in try db.cardOrders(where: "giver_id = \(giver) AND monthly = 'active'") { try close(&order) }
    }

    func follow(_ event: CardEvent) throws {
        guard let subject = event.subject else { return }
        let isNew =
            try db.countChanges(
                "INSERT INTO provider_events (id, expires_at) VALUES (\(event.id), \(now.adding(days: 35))) ON CONFLICT (id) DO NOTHING"
            ) == 1
        if isNew {
            try subject.isOfIssuing ? publish(IssuingChanged(subject: subject)) : enqueue(SyncCard(subject: subject))
        }
    }
}

extension Stage {
    /// If the answer is lost, nothing is: the provider's objects carry the gift's id.
    func startCardCheckout(of gift: Gift) async throws {
        let request: CardRequest? = try await read { context in
            guard let order = try context.db.cardOrder(gift.id), !order.isPlay, order.checkout == nil,
                try context.db.gift(gift.id).state == .pending
            else { return nil }
            // The provider's page, mail and bank text are no place for a private title.
            let title = try context.db.potRecord(order.pot, visibleTo: .guest)?.title ?? context.installation.name
            return CardRequest(
                gift: gift.id, amount: context.money(gift.amount.minor + order.fee), title: title,
                isMonthly: order.monthly != nil,
                isInApp: order.isInApp, returnLink: gift.link ?? context.link(.gift(gift.id)))
        }
        guard let request, let cards = environment.cards else { return }
        let started = try await callProvider { try cards.start(request) }
        try await dispatcher.ownStage.write { context in
            guard var order = try context.db.cardOrder(gift.id), order.checkout == nil else { return }
            (order.checkout, order.secret) = (started.id, context.environment.secretKey.seal(Data(started.secret.utf8)))
            try context.db.save(order)
        }
    }
}

extension Context {
    /// A play checkout has a fee too, so that covering it can be tried.
    package var cardFee: CardFee? {
        environment.cards.map(\.fee) ?? (installation.isSandbox ? CardFee(basisPoints: 150, fixedMinor: 25) : nil)
    }

    func cardCheckout(of gift: GiftRecord) throws -> CardCheckout? {
        guard gift.method == .card, let order = try db.cardOrder(gift.order) else { return nil }
        let isPending = gift.state == .pending
        let secret =
            isPending
            ? order.secret.flatMap(environment.secretKey.open).map { String(decoding: $0, as: UTF8.self) } : nil
        return CardCheckout(
            checkoutLink: order.isInApp ? nil : secret, clientSecret: order.isInApp ? secret : nil,
            publishableKey: order.isInApp && isPending ? environment.cards?.publishableKey : nil,
            fee: order.fee > 0 ? money(order.fee) : nil, monthly: isPending || gift.paidAt != nil ? order.monthly : nil,
            isPlay: order.isPlay)
    }
}
