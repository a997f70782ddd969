import CollettaAPI
import Cryptography
import Foundation
import Giving
import Kernel
import Storage

extension StopMonthlyGift: Command {
    package var clearance: Clearance { .none(because: "It only stops a payment.") }

    package func run(in context: WriteContext) throws -> Gift {
        let gift = try context.gifts.own(id, key: key)
        guard var order = try context.db.checkoutOrder(gift.order), order.monthly != nil else {
            throw Problem(.wrongState, "This is not a monthly gift.")
        }
        context.isAnonymous = gift.isAnonymous
        try context.checkouts.close(&order)
        return try context.gifts.presentedToGiver(gift)
    }
}

extension ReceiveStripeEvent: StagedCommand {
    package var clearance: Clearance { .none(because: "Its sender signs it.") }

    package func prepare(on stage: Stage) async throws -> StripeEvent {
        try stage.environment.checkout.orNotFound().event(signed: file, signature: signature ?? "")
    }

    package func run(_ event: StripeEvent, in context: WriteContext) throws -> Outcome<Done> {
        try context.checkouts.follow(event)
        return .done(Done())
    }
}

extension GetCardFee: Query {
    package func run(in context: ReadContext) throws -> Money {
        let amount = try context.minor(of: context.money(minor), "minor")
        let step = context.environment.checkout?.limits(in: context.installation.currency).step ?? 1
        return context.money(context.checkouts.fee?.covering(amount, step: step) ?? 0)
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

extension Checkouts where DB == Writing {
    func order(_ gift: GiftRecord, as request: GiveToPot, to pot: PotRecord) throws {
        let (range, step) = environment.checkout?.limits(in: installation.currency) ?? (1...Money.maximumMinor, 1)
        let fee = request.coversFee == true ? self.fee?.covering(gift.amount, step: step) ?? 0 : 0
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
            CheckoutOrder(
                gift: gift.id, pot: pot.id, giver: gift.giver, isPlay: environment.checkout == nil,
                isInApp: request.inApp == true,
                fee: fee, monthly: request.monthly == true ? .active : nil))
        try enqueue(ExpireCheckout(gift: gift.id), afterSeconds: ExpireCheckout.afterSeconds)
    }

    /// Ends its checkout page, or its monthly payments. Money that still arrives is counted.
    func close(_ order: inout CheckoutOrder) throws {
        guard order.monthly != .stopped else { return }
        order.monthly = order.monthly.map { _ in .stopped }
        try db.save(order)
        if !order.isPlay { try enqueue(CloseCheckout(gift: order.gift)) }
    }

    func stopMonthlyGifts(by giver: ID<Member>) throws {
        for var order in try db.checkoutOrders(where: "giver_id = \(giver) AND monthly = 'active'") {
            try close(&order)
        }
    }

    func follow(_ event: StripeEvent) throws {
        let isNew =
            try db.countChanges(
                "INSERT INTO provider_events (id, expires_at) VALUES (\(event.id), \(now.adding(days: 35))) ON CONFLICT (id) DO NOTHING"
            ) == 1
        guard isNew, let subject = event.subject else { return }
        if subject.mayMoveMoney { try db.noteChangeAtStripe() }
        try subject.isOfIssuing ? publish(IssuingChanged(subject: subject)) : enqueue(SyncCheckout(subject: subject))
    }
}

extension StripeCalls {
    /// If the answer is lost, nothing is: the provider's objects carry the gift's id.
    func startCheckout(of gift: Gift) async throws {
        let request: CheckoutRequest? = try await stage.read { context in
            guard let order = try context.db.checkoutOrder(gift.id), !order.isPlay, order.checkout == nil,
                try context.db.gift(gift.id).state == .pending
            else { return nil }
            // The provider's page, mail and bank text are no place for a private title.
            let title = try context.db.potRecord(order.pot, visibleTo: .guest)?.title ?? context.installation.name
            // A guest's key leads to the share link that they came by, so their browser has to remember it instead.
            let keyedLink = gift.shareKey == nil ? gift.link : nil
            return CheckoutRequest(
                gift: gift.id, amount: context.money(gift.amount.minor + order.fee), title: title,
                isMonthly: order.monthly != nil,
                isInApp: order.isInApp, needsImmediateMethod: try context.db.potRecord(order.pot).terms.allOrNothing,
                returnLink: keyedLink ?? context.link(.gift(gift.id)))
        }
        guard let request, let provider = stage.environment.checkout else { return }
        let started = try await stage.callProvider { try provider.start(request) }
        try await stage.dispatcher.ownStage.write { context in
            guard var order = try context.db.checkoutOrder(gift.id), order.checkout == nil else { return }
            order.checkout = started.id
            order.secret = context.environment.secretKey.seal(Data(started.secret.utf8))
            try context.db.save(order)
            // Its pot may have ended while Stripe made the page.
            if try context.db.potRecord(order.pot).state != .open {
                try context.enqueue(CloseCheckout(gift: order.gift))
            }
        }
    }
}

extension Checkouts {
    /// A play checkout has a fee too, so that covering it can be tried.
    package var fee: CardFee? {
        environment.checkout.map(\.fee) ?? (installation.isSandbox ? CardFee(basisPoints: 150, fixedMinor: 25) : nil)
    }

    func presented(of gift: GiftRecord) throws -> CardCheckout? {
        guard gift.method == .card, let order = try db.checkoutOrder(gift.order) else { return nil }
        let isPending = gift.state == .pending
        let isProcessing = isPending && order.isProcessing
        // The fee of a payment that came too late is part of the amount, and went back with it.
        let wasTurnedAway = gift.paidAt != nil && gift.position == nil
        let secret =
            isPending && !isProcessing
            ? order.secret.flatMap(environment.secretKey.open).map { String(decoding: $0, as: UTF8.self) } : nil
        var shown = CardCheckout(
            checkoutLink: order.isInApp ? nil : secret, clientSecret: order.isInApp ? secret : nil,
            publishableKey: order.isInApp && isPending ? environment.checkout?.publishableKey : nil,
            fee: order.fee > 0 && !wasTurnedAway ? money(order.fee) : nil,
            monthly: isPending || gift.paidAt != nil ? order.monthly : nil,
            isPlay: order.isPlay)
        shown.isProcessing = isProcessing ? true : nil
        return shown
    }
}
