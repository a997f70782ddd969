import CollettaAPI
import Languages
import Observation

/// The kinds of merchant that are blocked, or the only ones that are allowed.
@MainActor @Observable public final class CategoriesRuleModel: ControlRuleModel {
    public struct Option: Sendable {
        public let category: MerchantCategory
        public let name: String
        public let isChosen: Bool
        /// Who has blocked it in another layer. It cannot be changed here then.
        public let lockedBy: String?
    }

    /// Further codes and ranges, as typed.
    public var codes = ""
    public let editor: LayerEditor
    public let rule: ControlRule

    private var list = ListEdit<MerchantCategory>()

    public init(_ app: AppModel, blocking: Bool, on cards: CardSelection, as role: Card.Role? = nil) {
        editor = LayerEditor(app, cards: cards, role: role)
        rule = blocking ? .blockedCategories : .allowedCategories
    }

    public var error: String? { editor.action.error(in: field) }

    /// Those with a name, and then the codes that are set.
    public var options: [Option] {
        let t = editor.app.t
        let named = MerchantCategory.Name.allCases.map { MerchantCategory($0) }
        let unnamed = (editor.layer?.own[keyPath: path] ?? []).filter { $0.name == nil }
        return (named + unnamed).map { (category: MerchantCategory) -> Option in
            let lock = isBlocking ? editor.layer?.lock { $0.blockedCategories?.contains(category) == true } : nil
            return Option(
                category: category, name: t.language.name(of: category),
                isChosen: lock != nil || list.chosen.contains(category), lockedBy: lock.map { t.author(of: $0) })
        }
    }

    public func set(_ category: MerchantCategory, isChosen: Bool) { list.set(category, isChosen: isChosen) }

    public func fill(from controls: CardControls) { list = ListEdit(controls[keyPath: path]) }

    public func apply(to controls: inout CardControls) throws {
        var edit = list
        for word in codes.split(whereSeparator: { $0 == "," || $0 == ";" || $0.isWhitespace }) {
            guard let category = MerchantCategory(String(word)) else {
                throw Problem.invalid(field, MerchantCategory.expectation)
            }
            edit.set(category, isChosen: true)
        }
        controls[keyPath: path] = edit.applied(to: controls[keyPath: path])
    }

    private var isBlocking: Bool { rule == .blockedCategories }
    private var field: String { isBlocking ? "blockedCategories" : "allowedCategories" }

    private var path: WritableKeyPath<CardControls, [MerchantCategory]?> {
        if isBlocking { return \.blockedCategories }
        return \.allowedCategories
    }
}
