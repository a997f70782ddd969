import CollettaAPI
import Observation

/// Freezes a card while one of its receipts is late.
@MainActor @Observable public final class ReceiptRuleModel: ControlRuleModel {
    /// As typed. Empty for no such rule.
    public var days = ""
    public let editor: LayerEditor
    public let rule = ControlRule.receipts

    public init(_ app: AppModel, on cards: CardSelection, as role: Card.Role? = nil) {
        editor = LayerEditor(app, cards: cards, role: role)
    }

    public func fill(from controls: CardControls) {
        days = controls.receiptDueDays.map { String($0) } ?? ""
    }

    public func apply(to controls: inout CardControls) throws {
        controls.receiptDueDays = try days.oneLine.nonEmpty.map {
            try editor.app.wholeNumber($0, field: "receiptDueDays")
        }
    }
}
