import CollettaAPI

/// A control that has a screen of its own.
public enum ControlRule: Sendable, Hashable {
    case limit, receipts, blockedCategories, allowedCategories, allowedCountries, blockedCountries, times
}

extension Words {
    public func name(of rule: ControlRule) -> String {
        switch rule {
        case .limit: self(Message("Add a limit"))
        case .receipts: self(Message("Freeze while a receipt is late"))
        case .blockedCategories: self(Message("Block kinds of merchant"))
        case .allowedCategories: self(Message("Allow only some kinds of merchant"))
        case .allowedCountries: self(Message("Only these countries"))
        case .blockedCountries: self(Message("Not these countries"))
        case .times: self(Message("Allow only some days or hours"))
        }
    }
}

/// The model of such a screen. It changes only what the member changed on it, so what others set meanwhile stays.
@MainActor public protocol ControlRuleModel: AnyObject, Sendable {
    var editor: LayerEditor { get }
    var rule: ControlRule { get }

    func fill(from controls: CardControls)
    func apply(to controls: inout CardControls) throws
}

extension ControlRuleModel {
    /// It fills the fields once, so what was chosen since is kept.
    public func load() async {
        guard editor.layer == nil else { return }
        await editor.load()
        if let layer = editor.layer { fill(from: layer.own) }
    }

    public func save() async {
        let isSaved = await editor.save { try apply(to: &$0) }
        if isSaved { editor.app.leave() }
    }

    public func tryOut() async {
        await editor.tryOut { try apply(to: &$0) }
    }
}
