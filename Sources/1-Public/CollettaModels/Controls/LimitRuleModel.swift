import CollettaAPI
import Observation

/// Adds a limit, or replaces one of the same kind.
@MainActor @Observable public final class LimitRuleModel: ControlRuleModel {
    /// As typed.
    public var limit = ""
    /// Whether that is a number of payments, and not an amount.
    public var countsPayments = false
    /// Nil for the maximum of one payment.
    public var period: CardControls.Period? = .month
    public var scope = CardControls.Limit.Scope.together
    public let editor: LayerEditor
    public let rule = ControlRule.limit

    public init(_ app: AppModel, on cards: CardSelection, as role: Card.Role? = nil) {
        editor = LayerEditor(app, cards: cards, role: role)
    }

    /// Whether it can hold for several cards together.
    public var hasScope: Bool { editor.cards.cardID == nil && period != nil }
    public var error: String? { editor.action.error(in: "limits") ?? editor.action.error(in: "maximumPayment") }

    /// The field stays empty, and the period is one that the layer limits already.
    public func fill(from controls: CardControls) {
        period = controls.limits?.first?.period ?? period
    }

    public func apply(to controls: inout CardControls) throws {
        let slot = CardControls.LimitSlot(
            period: period, isCount: countsPayments, isShared: hasScope && scope == .together)
        guard countsPayments else {
            controls.setLimit(slot, amount: try editor.app.amount(limit, field: "limits"))
            return
        }
        guard period != nil else { throw Problem.invalid("limits", "A number of payments needs a day, week or month.") }
        controls.setLimit(slot, count: try editor.app.wholeNumber(limit, field: "limits"))
    }
}
