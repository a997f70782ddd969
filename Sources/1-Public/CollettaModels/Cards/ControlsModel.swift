import CollettaAPI
import Observation

/// The member's own layer on a card, and their alerts. Each change is saved at once, and leaves everything else.
@MainActor @Observable public final class ControlsModel {
    public struct Switch: Sendable {
        public let kind: CardControls.Kind
        /// Whether such payments go through.
        public let isOn: Bool
        /// Who has turned it off in a higher role. It cannot be changed then.
        public let lockedBy: String?
    }

    public struct Limit: Sendable {
        /// Such as "At most €40 per day".
        public let label: String
        public let left: String?
        fileprivate let slot: CardControls.LimitSlot
    }

    public enum Alert: Sendable {
        case everyPayment, declines, nearLimit
    }

    /// The limit to add, as typed.
    public var newLimit = ""
    /// Whether that is a number of payments, and not an amount.
    public var countsPayments = false
    /// Nil for the maximum of one payment.
    public var period: CardControls.Period? = .month
    public let action: Action

    private let app: AppModel
    private let id: ID<Card>
    private let stored: Resource<(card: Card, alerts: CardAlerts)>

    public init(_ app: AppModel, card id: ID<Card>) {
        self.app = app
        self.id = id
        action = Action(app)
        stored = Resource(app) { try await (app.send(GetCard(id: id)), app.send(GetCardAlerts(card: id))) }
    }

    public var phase: Phase { stored.phase }

    public var switches: [Switch] {
        guard let card = stored.value?.card else { return [] }
        let own = card.ownControls
        let higher = Card.Role.allCases.prefix { $0 != card.roles.first }
        let above = card.layers.filter { $0.scope != .card || higher.contains($0.role) }
        let known = CardControls.Kind.known(withStripe: card.issuer == .stripe)
        return CardControls.Kind.allCases.filter { known.contains($0) || own.blocks($0) }.map { kind in
            let lock = above.first { $0.controls.blocks(kind) }
            return Switch(kind: kind, isOn: lock == nil && !own.blocks(kind), lockedBy: lock.map(app.t.author))
        }
    }

    public var limits: [Limit] {
        guard let card = stored.value?.card else { return [] }
        let language = app.t.language
        let meters = card.meters.filter { $0.layer == .card && $0.role == card.roles.first }
        return card.ownControls.limitSlots.map { slot in
            let gauges = meters.filter { $0.measures(slot) }.flatMap { language.gauges(of: $0) }
            return Limit(
                label: language.phrases(of: card.ownControls.only(slot), on: .card).joined(),
                left: gauges.first { $0.isCount == slot.isCount }?.left, slot: slot)
        }
    }

    /// Which of the member's own controls have no effect, and why.
    public var notes: [String] {
        guard let card = stored.value?.card else { return [] }
        return card.layers.first { $0.scope == .card && $0.role == card.roles.first }?.notes ?? []
    }

    public func isOn(_ alert: Alert) -> Bool { stored.value?.alerts[keyPath: Self.field(of: alert)] == true }

    public func load() async { await stored.load() }

    public func turn(_ kind: CardControls.Kind, on isOn: Bool) async {
        await change { $0.set(kind, isBlocked: !isOn) }
    }

    public func turn(_ alert: Alert, on isOn: Bool) async {
        let saved = await action.run { () async throws -> CardAlerts in
            var alerts = try await app.send(GetCardAlerts(card: id))
            alerts[keyPath: Self.field(of: alert)] = isOn
            return try await app.send(SetCardAlerts(card: id, alerts: alerts))
        }
        if let saved { stored.value?.alerts = saved }
    }

    public func addLimit() async {
        if await change(setNewLimit) { newLimit = "" }
    }

    public func remove(_ limit: Limit) async {
        await change { $0.setLimit(limit.slot) }
    }

    private func setNewLimit(in controls: inout CardControls) throws {
        let slot = CardControls.LimitSlot(period: period, isCount: countsPayments, isShared: false)
        guard countsPayments else { return controls.setLimit(slot, amount: try app.amount(newLimit, field: "limits")) }
        guard period != nil else { throw Problem.invalid("limits", "A number of payments needs a day, week or month.") }
        guard let count = Int(newLimit.oneLine) else { throw Problem.invalid("limits", "Expected a whole number.") }
        controls.setLimit(slot, count: count)
    }

    /// Reads the layer anew, since it may have changed since the screen was loaded. Returns whether it is saved.
    @discardableResult
    private func change(_ edit: (inout CardControls) throws -> Void) async -> Bool {
        let saved = await action.run { () async throws -> Card in
            let card = try await app.send(GetCard(id: id))
            var controls = card.ownControls
            try edit(&controls)
            guard controls != card.ownControls else { return card }
            return try await app.send(SetCardControls(id: id, from: card.ownControls, to: controls))
        }
        if let saved { stored.value?.card = saved }
        return saved != nil
    }

    private static func field(of alert: Alert) -> WritableKeyPath<CardAlerts, Bool?> {
        switch alert {
        case .everyPayment: \.everyPayment
        case .declines: \.declines
        case .nearLimit: \.nearLimit
        }
    }
}
