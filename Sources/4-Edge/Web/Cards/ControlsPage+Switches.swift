import CollettaAPI
import Markup

/// Each switch is the button of a form of its own, so it saves at once with no script.
extension ControlsPage {
    func switches(of layer: EditedLayer, kinds: [CardControls.Kind]) -> HTML {
        let everything = toggle(
            .freeze, "all", t("All payments"), hint: t("Turn this off to freeze."), in: layer
        ) { $0.isFrozen == true }
        let ways = kinds.map { (kind: CardControls.Kind) -> HTML in
            toggle(.kind, kind.rawValue, t.name(of: kind), hint: hint(for: kind), in: layer) { $0.blocks(kind) }
        }
        let items = ([everything] + ways).map { "<li>\($0)</li>" as HTML }
        return #"<ul class="menu toggles">\#(items)</ul>"#
    }

    private func hint(for kind: CardControls.Kind) -> String? {
        switch kind {
        case .inStore: t("Off stops contactless payments too.")
        case .atm, .online, .contactless, .recurring, .abroad: nil
        }
    }

    private func toggle(
        _ change: ControlsChange, _ name: String, _ label: String, hint: String?, in layer: EditedLayer,
        isOff: (CardControls) -> Bool
    ) -> HTML {
        if let lock = layer.lock(where: isOff) {
            return """
                <button type="button" role="switch" aria-checked="false" disabled>\
                <span>\(label)\(small: t("Locked by \(author(of: lock))"))</span>\
                \(Icon.lock)\
                </button>
                """
        }
        let form = changeForm(change, name: name)
        let isOn = !isOff(layer.own)
        let state: String = isOn ? "true" : "false"
        return form.wrap(
            class: "",
            """
            \(form.hidden("switch", name))\
            \(if: change == .kind, form.hidden("kind", name))\
            \(if: !isOn, form.hidden("isOn", "on"))\
            <button role="switch" aria-checked="\(state)"\(if: visit.query["turned"] == name, " autofocus")>\
            <span>\(label)\(small: hint)</span>\
            </button>
            """)
    }
}
