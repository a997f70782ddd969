import CollettaAPI
import Observation

/// The member's own alerts. Each change is saved at once, and leaves the others.
@MainActor @Observable public final class CardAlertsModel {
    public enum Alert: Sendable, Hashable {
        case everyPayment, declines, nearLimit
        case kind(CardControls.Kind)
    }

    /// As typed. Empty for no such alert.
    public var threshold = ""
    public let action: Action

    private let app: AppModel
    private let cards: CardSelection
    private let stored: Resource<(alerts: CardAlerts, known: [CardControls.Kind])>

    public init(_ app: AppModel, for cards: CardSelection) {
        self.app = app
        self.cards = cards
        action = Action(app)
        stored = Resource(app) {
            let alerts = try await app.send(GetCardAlerts(for: cards))
            let known = try await app.knownKinds(of: cards)
            return (alerts, known)
        }
    }

    public var phase: Phase { stored.phase }
    public var isThresholdSaved: Bool { threshold == app.fieldText(of: stored.value?.alerts.above) }

    public var kinds: [CardControls.Kind] {
        CardControls.Kind.allCases.filter { stored.value?.known.contains($0) == true || isOn(.kind($0)) }
    }

    public func isOn(_ alert: Alert) -> Bool {
        guard let alerts = stored.value?.alerts else { return false }
        return switch alert {
        case .everyPayment: alerts.everyPayment == true
        case .declines: alerts.declines == true
        case .nearLimit: alerts.nearLimit == true
        case .kind(let kind): alerts.kinds?.contains(kind) == true
        }
    }

    public func load() async {
        let isUntouched = threshold == app.fieldText(of: stored.value?.alerts.above)
        await stored.load()
        if isUntouched { threshold = app.fieldText(of: stored.value?.alerts.above) }
    }

    public func turn(_ alert: Alert, on isOn: Bool) async {
        await change { alerts in
            switch alert {
            case .everyPayment: alerts.everyPayment = isOn
            case .declines: alerts.declines = isOn
            case .nearLimit: alerts.nearLimit = isOn
            case .kind(let kind):
                let others = (alerts.kinds ?? []).filter { $0 != kind }
                alerts.kinds = isOn ? others + [kind] : others
            }
        }
    }

    public func saveThreshold() async {
        await change { $0.above = try app.amountIfTyped(threshold, field: "alerts.above") }
        if action.failure == nil { threshold = app.fieldText(of: stored.value?.alerts.above) }
    }

    /// Reads the alerts anew, since they may have changed since the screen was loaded.
    private func change(_ edit: (inout CardAlerts) throws -> Void) async {
        let wasThresholdSaved = isThresholdSaved
        let saved = await action.run { () async throws -> CardAlerts in
            var alerts = try await app.send(GetCardAlerts(for: cards))
            try edit(&alerts)
            return try await app.send(
                SetCardAlerts(
                    card: cards.cardID, group: cards.groupID, organisation: cards.organisationID, alerts: alerts))
        }
        guard let saved else { return }
        stored.value?.alerts = saved
        if wasThresholdSaved { threshold = app.fieldText(of: saved.above) }
    }
}

extension GetCardAlerts {
    fileprivate init(for cards: CardSelection) {
        self.init(card: cards.cardID, group: cards.groupID, organisation: cards.organisationID)
    }
}
