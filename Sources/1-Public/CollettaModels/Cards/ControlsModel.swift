import CollettaAPI
import Observation

/// The member's own layer on a card, and their alerts. What only the web app edits, such as hours, is kept as it is.
@MainActor @Observable public final class ControlsModel {
    public struct Switch: Sendable {
        public let kind: CardControls.Kind
        public var isBlocked: Bool
        /// Who holds it in a higher role. It cannot be changed then.
        public let lockedBy: String?
    }

    public struct Limit: Sendable {
        public let period: CardControls.Period
        /// As typed. Empty for none.
        public var amount: String
    }

    public var switches: [Switch] = []
    public var limits: [Limit] = []
    public var maximumPayment = ""
    public var alertsOnEveryPayment = false
    public var alertsOnDeclines = false
    public var alertsNearLimit = false
    public let action: Action

    private let app: AppModel
    private let stored: Resource<(card: Card, alerts: CardAlerts)>

    public init(_ app: AppModel, card id: ID<Card>) {
        self.app = app
        action = Action(app)
        stored = Resource(app) { try await (app.send(GetCard(id: id)), app.send(GetCardAlerts(card: id))) }
    }

    public var phase: Phase { stored.phase }

    public func load() async {
        guard stored.value == nil else { return }
        await stored.load()
        guard let (card, alerts) = stored.value else { return }
        let own = card.ownControls
        let t = app.t
        let above = card.layers.filter {
            $0.scope != .card || Card.Role.allCases.prefix { $0 != card.roles.first }.contains($0.role)
        }
        switches = CardControls.Kind.allCases.map { kind in
            let lock = above.first { $0.controls.blocked?.contains(kind) == true }
            return Switch(
                kind: kind, isBlocked: lock != nil || own.blocked?.contains(kind) == true, lockedBy: lock.map(t.author))
        }
        limits = CardControls.Period.allCases.map { period in
            Limit(period: period, amount: own.limits?.first { $0.period == period }?.amount.map(t.language.typed) ?? "")
        }
        maximumPayment = own.maximumPayment.map(t.language.typed) ?? ""
        alertsOnEveryPayment = alerts.everyPayment == true
        alertsOnDeclines = alerts.declines == true
        alertsNearLimit = alerts.nearLimit == true
    }

    public func save() async {
        guard let card = stored.value?.card, var alerts = stored.value?.alerts else { return }
        alerts.everyPayment = alertsOnEveryPayment
        alerts.declines = alertsOnDeclines
        alerts.nearLimit = alertsNearLimit
        guard await action.submit({ SetCardControls(id: card.id, controls: try edited(card.ownControls)) }) != nil
        else { return }
        if await action.send(SetCardAlerts(card: card.id, alerts: alerts)) != nil { app.leave() }
    }

    private func edited(_ old: CardControls) throws -> CardControls {
        var controls = old
        controls.blocked = switches.filter {
            $0.lockedBy == nil ? $0.isBlocked : old.blocked?.contains($0.kind) == true
        }.map(\.kind)
        controls.maximumPayment = try app.optionalAmount(maximumPayment, field: "maximumPayment")
        controls.limits = try limits.map { limit in
            CardControls.Limit(
                period: limit.period, amount: try app.optionalAmount(limit.amount, field: "limits"),
                count: old.limits?.first { $0.period == limit.period }?.count)
        }
        return controls
    }
}
