import CollettaAPI
import Markup

extension ControlsPage {
    func limits(of layer: EditedLayer) -> HTML {
        let lines = layer.own.limitSlots.enumerated().map { line(for: $1, number: $0, in: layer) }
        return "\(if: !lines.isEmpty, rows(lines))\(newLimit(on: layer.scope))"
    }

    private func line(for slot: CardControls.LimitSlot, number: Int, in layer: EditedLayer) -> HTML {
        let phrase = t.phrases(of: layer.own.only(slot), on: layer.scope).joined()
        let gauge = layer.meter(of: slot).flatMap { t.gauges(of: $0).first { $0.isCount == slot.isCount } }
        let form = changeForm(.removeLimit, name: String(number))
        let fields: HTML = """
            \(form.hidden("period", slot.period?.rawValue ?? ControlsChange.perPayment))\
            \(form.hidden("unit", slot.isCount ? "count" : "amount"))\
            \(form.hidden("scope", slot.isShared ? "together" : "each"))\
            <button class="button quiet small">\(t("Remove"))<span class="visually-hidden">: \(phrase)</span></button>
            """
        return "<div><strong>\(phrase)</strong>\(small: gauge?.left)</div>\(form.wrap(class: "", fields))"
    }

    private func newLimit(on scope: CardLayer.Scope) -> HTML {
        let form = changeForm(.addLimit)
        let units = [("amount", visit.installation.currency.description), ("count", t("payments"))]
        let spans = CardControls.Period.allCases.map { ($0.rawValue, t.name(of: $0)) }
        let periods = [(ControlsChange.perPayment, t("per payment"))] + spans
        let sharing = form.choices(
            "scope", t("Applies"),
            [
                ("together", Icon.people, t("For all cards together"), t("They share one budget.")),
                ("each", Icon.card, t("For each card"), t("Every card may spend that much.")),
            ])
        return form.disclosure(
            t("Add a limit"), icon: .plus,
            """
            <div class="new-limit">\
            \(form.input("limits", t("At most"), extra: #" inputmode="decimal""#))\
            \(form.select("unit", t("Counted in"), units))\
            \(form.select("period", t("Period"), periods, value: CardControls.Period.month.rawValue))\
            </div>\
            \(if: scope != .card, sharing)\
            <p class="fine">\(t("It replaces a limit of the same kind."))</p>\
            \(actions([form.submit(t("Add the limit")), trialButton(t("Try it first"))]))
            """)
    }
}
