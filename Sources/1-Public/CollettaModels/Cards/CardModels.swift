import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class CardsModel {
    public let cards: PagedList<Card>

    public init(_ app: AppModel) {
        cards = PagedList(app) { ListCards() }
    }
}

/// A personal card on the wallet.
@MainActor @Observable public final class NewCardModel {
    public var label = ""
    public var isVirtual = false
    public var cap = ""
    public var lastDay = Date().addingTimeInterval(30 * 86_400)
    public var use = Card.Virtual.Use.many
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    public func create() async {
        let end = Timestamp(lastDay).day(in: .current).end(in: app.t.zone)
        let card = await action.submit {
            CreateCard(
                label: label, funding: .init(kind: .wallet),
                virtual: isVirtual
                    ? .init(cap: try app.amount(cap, field: "virtual.cap"), expiresAt: end, use: use) : nil)
        }
        if let card { app.leave(for: .card(card.id)) }
    }
}

@MainActor @Observable public final class CardModel {
    public struct Meter: Sendable {
        public var label: String
        public var left: String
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
        func share(_ left: Int, of whole: Int) -> Double { whole == 0 ? 1 : Double(whole - left) / Double(whole) }
        return (card.value?.meters ?? []).flatMap { limit -> [Meter] in
            var meters: [Meter] = []
            if let whole = limit.amount, let left = limit.amountLeft {
                let label = limit.period.map { t("\(whole) \(t.name(of: $0))") } ?? t("Cap of \(whole)")
                meters.append(Meter(label: label, left: t("\(left) left"), used: share(left.minor, of: whole.minor)))
            }
            if let whole = limit.count, let left = limit.countLeft, let period = limit.period.map(t.name) {
                meters.append(
                    Meter(
                        label: t("\(whole) payment \(period)|\(whole) payments \(period)"),
                        left: t("\(String(left)) left"), used: share(left, of: whole)))
            }
            return meters
        }
    }

    public func load() async {
        await card.load()
        await payments.load()
    }

    public func toggleFreeze() async {
        guard card.value != nil else { return }
        let freezes = !isFrozen
        let changed = await action.run {
            // The whole layer is replaced, and it may have changed since the screen was loaded.
            var controls = try await app.send(GetCard(id: id)).ownControls
            controls.isFrozen = freezes
            return try await app.send(SetCardControls(id: id, controls: controls))
        }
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
