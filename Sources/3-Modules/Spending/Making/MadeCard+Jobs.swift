import CollettaAPI
import Kernel
import Storage

/// Brings one card at Stripe into the state that it has here. It holds no order of its own, so it can run any number of times.
struct SyncMadeCard: BackgroundJob {
    static let kind = "sync-made-card"
    static let isDiscardable = false
    static let queue = JobQueue.cards

    var card: ID<Card>

    func run(on stage: Stage) async throws {
        let sync = try CardSync(stage: stage)
        try await sync.make(card)
        for _ in 0..<5 {
            if try await sync.alignStatus(of: card) { return }
        }
        throw ServiceFailure(description: "The card \(card) keeps changing.")
    }
}

struct CardSync {
    let stage: Stage
    let maker: any CardMaker

    init(stage: Stage) throws {
        guard let maker = stage.environment.cardMaker else {
            throw ServiceFailure(description: "Stripe Issuing is not set up.")
        }
        self.stage = stage
        self.maker = maker
    }

    /// A refusal is an answer. Any other failure is thrown, and the job runs again.
    func attempt<Value: Sendable>(_ call: @escaping @Sendable (any CardMaker) throws -> Value) async throws
        -> Result<Value, IssuerRefusal>
    {
        do {
            return .success(try await stage.callOut { [maker] in try call(maker) })
        } catch let refusal as IssuerRefusal {
            return .failure(refusal)
        }
    }

    /// Stripe forgets an idempotency key after a day, so a card whose reply was lost is first looked for.
    fileprivate func make(_ id: ID<Card>) async throws {
        let (card, stored, currency) = try await stage.read { context in
            try (context.db.card(id), context.db.order(of: id), context.installation.currency)
        }
        guard let order = stored, order.state == .ordered else { return }
        guard card.state == .requested else { return try await findUnwanted(card) }
        guard let holderToken = try await cardholder(card.holder) else { return }
        let answer = try await attempt { maker -> IssuerCard in
            if let found = try maker.findCard(id, of: holderToken) { return found }
            return try maker.makeCard(id, for: holderToken, currency: currency, attempt: order.refusals)
        }
        try await stage.write { context in
            switch answer {
            case .success(let made): try context.madeCards.take(made, as: id)
            case .failure(let refusal): try context.madeCards.askAgain(order, after: refusal)
            }
        }
    }

    /// Stripe may have made a card that was removed meanwhile, and its holder's account may be gone too.
    private func findUnwanted(_ card: CardRecord) async throws {
        let holder = try await stage.read { try $0.db.cardholder(card.holder) }
        // Their details cannot change until it is known what became of them.
        if holder?.state == .sending { _ = try await cardholder(card.holder) }
        let found = try await stage.callOut { [maker] in try maker.findCard(card.id, of: holder?.token) }
        guard let found else { return }
        try await stage.write { try $0.madeCards.take(found, as: card.id) }
    }

    /// Returns whether Stripe now has what was wanted when it last looked here.
    fileprivate func alignStatus(of id: ID<Card>) async throws -> Bool {
        let (card, stored) = try await stage.read { try ($0.db.card(id), $0.db.order(of: id)) }
        guard let order = stored, order.state == .made, let token = card.token else { return true }
        let there = try await stage.callOut { [maker] in try maker.card(token) }.status
        let step = try await stage.write { try $0.madeCards.step(for: order, whichIs: there) }
        guard case .send(let wanted) = step else { return step == .done }
        guard case .failure(let refusal) = try await attempt({ try $0.setStatus(ofCard: token, to: wanted) }) else {
            // Another job may have seen it active while this was on its way, and must not take this for Stripe's doing.
            try await stage.write { try $0.db.changeOrder(of: id) { $0.isActiveThere = false } }
            return false
        }
        try await stage.write { try $0.db.changeOrder(of: id) { $0.note = refusal.reason } }
        // A refused activation waits for news of its cardholder. A card that should stop is tried until it does.
        guard wanted == .active else { throw ServiceFailure(description: refusal.reason) }
        return true
    }
}

extension MadeCards where DB == Writing {
    fileprivate enum Step: Equatable, Sendable {
        case done, lookAgain
        case send(IssuerCard.Status)
    }

    fileprivate func take(_ made: IssuerCard, as id: ID<Card>) throws {
        guard try db.order(of: id)?.state == .ordered else { return }
        var card = try db.card(id)
        card.token = made.token
        card.brand = made.brand
        card.last4 = made.last4
        card.isConfirmed = true
        if card.state == .requested {
            card.state = .active
            try publish(CardConfirmed(card: id, holder: card.holder))
        }
        try db.save(card)
        try db.changeOrder(of: id) {
            $0.state = .made
            $0.vouchedAt = $0.vouchedAt.map { max($0, now) }
        }
    }

    fileprivate func askAgain(_ refused: MadeCardRecord, after refusal: IssuerRefusal) throws {
        guard let order = try db.order(of: refused.card), order.state == .ordered, order.refusals == refused.refusals
        else { return }
        try db.changeOrder(of: order.card) {
            $0.state = .asked
            $0.refusals += 1
            $0.note = refusal.reason
        }
        if try db.card(order.card).state == .requested { try publish(CardAsked(card: order.card)) }
    }

    /// What someone has stopped at Stripe is stopped here too, and never switched on again unasked.
    fileprivate func step(for order: MadeCardRecord, whichIs there: IssuerCard.Status) throws -> Step {
        guard try db.order(of: order.card)?.revision == order.revision else { return .lookAgain }
        var card = try db.card(order.card)
        var wanted = try status(wantedFor: card)
        if there == .canceled, wanted != .canceled {
            try cards.remove(where: "id = \(card.id)")
            wanted = .canceled
        } else if there == .inactive, order.isActiveThere, card.state == .active {
            card.state = .inactive
            try db.save(card)
            wanted = .inactive
        }
        let isActiveThere = there == .active && wanted == .active
        // A new revision would make the other jobs of this card look again for nothing.
        if there == wanted, order.isActiveThere == isActiveThere, order.note == nil { return .done }
        try db.changeOrder(of: card.id) {
            $0.isActiveThere = isActiveThere
            if there == wanted { $0.note = nil }
        }
        return there == wanted ? .done : .send(wanted)
    }

    private func status(wantedFor card: CardRecord) throws -> IssuerCard.Status {
        guard card.state != .removed else { return .canceled }
        return try card.state == .active && !db.rules(of: card).isFrozen ? .active : .inactive
    }
}
