import CollettaAPI
import Languages
import Observation

/// One role's layer on a card, a group or an organisation. A switch saves at once, and leaves everything else.
@MainActor @Observable public final class ControlsModel {
    public struct Switch: Sendable {
        /// Nil for all payments. Turning that one off freezes the cards.
        public let kind: CardControls.Kind?
        public let label: String
        public let hint: String?
        /// Whether such payments go through.
        public let isOn: Bool
        /// Who has turned it off in another layer. It cannot be changed here then.
        public let lockedBy: String?
    }

    public struct Limit: Sendable {
        /// Such as "At most €40 per day".
        public let label: String
        public let left: String?
        fileprivate let slot: CardControls.LimitSlot
    }

    public let editor: LayerEditor

    private let app: AppModel
    private var knownKinds = CardControls.Kind.known(withStripe: true)

    public init(_ app: AppModel, on cards: CardSelection) {
        self.app = app
        editor = LayerEditor(app, cards: cards, role: nil)
    }

    public convenience init(_ app: AppModel, card id: ID<Card>) {
        self.init(app, on: .card(id))
    }

    public var phase: Phase { editor.phase }
    /// Those whose layers the member may set.
    public var roles: [Card.Role] { editor.layer?.roles ?? [] }
    /// Which controls of this layer have no effect, and why.
    public var notes: [String] { editor.layer?.notes ?? [] }
    public var otherLayers: [CardLayer] { editor.layer?.others ?? [] }
    public var otherMeters: [UsageBar] { app.t.bars(of: otherLayers.flatMap { $0.meters ?? [] }) }

    public var role: Card.Role {
        get { editor.layer?.role ?? .holder }
        set { editor.role = newValue }
    }

    public var switches: [Switch] {
        guard let layer = editor.layer else { return [] }
        let kinds = CardControls.Kind.allCases.filter { knownKinds.contains($0) || layer.own.blocks($0) }
        return [control(of: nil, in: layer)] + kinds.map { control(of: $0, in: layer) }
    }

    public var limits: [Limit] {
        guard let layer = editor.layer else { return [] }
        let language = app.t.language
        return layer.own.limitSlots.map { (slot: CardControls.LimitSlot) -> Limit in
            let gauges = layer.meter(of: slot).map { language.gauges(of: $0) } ?? []
            return Limit(
                label: language.phrases(of: layer.own.only(slot), on: layer.scope).joined(),
                left: gauges.first { $0.isCount == slot.isCount }?.left, slot: slot)
        }
    }

    /// The rarer ones.
    public var rules: [ControlRule] {
        let common: [ControlRule] = [
            .blockedCategories, .allowedCategories, .allowedCountries, .blockedCountries, .times,
        ]
        return editor.layer?.takesReceipts == true ? [ControlRule.receipts] + common : common
    }

    /// What this layer has set there. Empty if nothing.
    public func summary(of rule: ControlRule) -> String {
        let own = editor.layer?.own ?? CardControls()
        let part =
            switch rule {
            case .limit: CardControls(maximumPayment: own.maximumPayment, limits: own.limits)
            case .receipts: CardControls(receiptDueDays: own.receiptDueDays)
            case .blockedCategories: CardControls(blockedCategories: own.blockedCategories)
            case .allowedCategories: CardControls(allowedCategories: own.allowedCategories)
            case .allowedCountries: CardControls(allowedCountries: own.allowedCountries)
            case .blockedCountries: CardControls(blockedCountries: own.blockedCountries)
            case .times: CardControls(days: own.days, hours: own.hours)
            }
        return app.t.restrictions(of: part, on: editor.layer?.scope ?? .card).joined(separator: " · ")
    }

    public func place(of rule: ControlRule) -> Place { .spending(.controlRule(rule, editor.cards, role)) }

    public func load() async {
        await editor.load()
        if let kinds = try? await app.knownKinds(of: editor.cards) { knownKinds = kinds }
    }

    /// With no kind, it freezes or unfreezes.
    public func turn(_ kind: CardControls.Kind?, on isOn: Bool) async {
        await editor.save { controls in
            if let kind {
                controls.set(kind, isBlocked: !isOn)
            } else {
                controls.isFrozen = isOn ? nil : true
            }
        }
    }

    public func remove(_ limit: Limit) async {
        await editor.save { $0.setLimit(limit.slot) }
    }

    /// Tries the layer as it is on the last 90 days, or as if one more way of paying were off.
    public func tryOut(without kind: CardControls.Kind? = nil) async {
        await editor.tryOut { controls in
            if let kind { controls.set(kind, isBlocked: true) }
        }
    }

    private func control(of kind: CardControls.Kind?, in layer: EditedLayer) -> Switch {
        func isOff(_ controls: CardControls) -> Bool {
            guard let kind else { return controls.isFrozen == true }
            return controls.blocks(kind)
        }
        let t = app.t
        let lock = layer.lock(where: isOff)
        let hints: [CardControls.Kind?: String] = [
            nil: t("Turn this off to freeze."), .inStore: t("Off stops contactless payments too."),
        ]
        return Switch(
            kind: kind, label: kind.map { t.name(of: $0) } ?? t("All payments"), hint: hints[kind],
            isOn: lock == nil && !isOff(layer.own), lockedBy: lock.map { t.author(of: $0) })
    }
}
