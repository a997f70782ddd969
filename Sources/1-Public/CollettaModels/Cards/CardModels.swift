import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class CardsModel {
    public let cards: PagedList<Card>

    public init(_ app: AppModel) {
        cards = PagedList(app) { ListCards() }
    }
}

/// A personal card: a new one on the wallet, or one that its own bank pays.
@MainActor @Observable public final class NewCardModel {
    public enum Kind: Sendable {
        case everyday, purchase, existing
    }

    public var kind = Kind.everyday
    public var label = ""
    public var last4 = ""
    public var cap = ""
    public var lastDay = Date().addingTimeInterval(30 * 86_400)
    public var use = Card.Virtual.Use.once
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    public func create() async {
        if let card = await action.submit(request) { app.leave(for: .spending(.card(card.id))) }
    }

    private func request() throws -> CreateCard {
        switch kind {
        case .everyday:
            return CreateCard(label: label, funding: .init(kind: .wallet))
        case .purchase:
            let end = Timestamp(lastDay).day(in: .current).end(in: app.t.zone)
            let virtual = Card.Virtual(cap: try app.amount(cap, field: "virtual.cap"), expiresAt: end, use: use)
            return CreateCard(label: label, funding: .init(kind: .wallet), virtual: virtual)
        case .existing:
            return CreateCard(label: label, funding: .init(kind: .linked), last4: last4)
        }
    }
}

@MainActor @Observable public final class CardModel {
    public struct Meter: Sendable {
        public var label: String
        public var left: String
        /// Whose limit it is, on which cards, and when it starts anew.
        public var details: String
        /// From 0 to 1.
        public var used: Double
    }

    public let card: Resource<Card>
    public let payments: PagedList<CardAuthorization>
    public let action: Action

    private let app: AppModel
    private let id: ID<Card>

    public init(_ app: AppModel, id: ID<Card>) {
        self.app = app
        self.id = id
        payments = PagedList(app) { ListCardAuthorizations(card: id) }
        action = Action(app)
        card = Resource(app) { try await app.send(GetCard(id: id)) }
    }

    /// By the member themselves. Another role may have frozen it too.
    public var isFrozen: Bool { card.value?.ownControls.isFrozen == true }
    public var mayRemove: Bool { card.value?.mayManage == true }

    public var meters: [Meter] {
        let t = app.t
        return (card.value?.meters ?? []).flatMap { limit -> [Meter] in
            let details = t.language.details(of: limit, in: t.zone)
            return t.language.gauges(of: limit).map { gauge in
                let share = gauge.whole == 0 ? 1 : Double(gauge.used) / Double(gauge.whole)
                return Meter(label: gauge.label, left: gauge.left, details: details, used: share)
            }
        }
    }

    public func load() async {
        await card.load()
        await payments.load()
    }

    public func toggleFreeze() async {
        guard card.value != nil else { return }
        let changed = await action.send(SetCardControls(id: id, changing: CardControls(isFrozen: !isFrozen)))
        card.value = changed ?? card.value
    }

    public func remove() async {
        if await action.send(RemoveCard(id: id)) != nil { app.leave() }
    }
}

extension AppModel {
    /// Nil for one that simply works. A sandbox's clock may be ahead of the phone's.
    public func state(of card: Card) -> String? {
        t.language.state(of: card, at: max(Timestamp(Date()), installation?.now ?? Timestamp(Date())))
    }
}
