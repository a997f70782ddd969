import CollettaAPI
import Markup

/// The controls that are folded away. Each fold says what is set in it.
extension ControlsPage {
    func rarerControls(of layer: EditedLayer, kinds: [CardControls.Kind]) -> HTML {
        """
        <div class="rarer-controls">\
        \(if: layer.takesReceipts, receipts(in: layer))\
        \(blockedCategories(in: layer))\
        \(allowedCategories(in: layer))\
        \(countries(in: layer))\
        \(times(in: layer))\
        \(trial(of: layer, kinds: kinds))\
        </div>
        """
    }

    private func receipts(in layer: EditedLayer) -> HTML {
        let form = changeForm(.receipts)
        let days = form.input(
            "receiptDueDays", t("Days to add a receipt"), type: "number",
            value: layer.own.receiptDueDays.map { String($0) },
            hint: t("After that the card is frozen until the receipt is there. Leave it empty for no such rule."),
            isOptional: true, extra: #" min="1" max="365""#)
        return fold(
            t("Freeze while a receipt is late"), form, showing: CardControls(receiptDueDays: layer.own.receiptDueDays),
            "\(days)\(form.submit(t("Save")))")
    }

    private func blockedCategories(in layer: EditedLayer) -> HTML {
        let form = changeForm(.blockedCategories)
        let blocked = layer.own.blockedCategories
        let fields = categoryFields(form, "blockedCategories", chosen: blocked ?? []) { category in
            layer.lock { $0.blockedCategories?.contains(category) == true }
        }
        return fold(t("Block kinds of merchant"), form, showing: CardControls(blockedCategories: blocked), fields)
    }

    private func allowedCategories(in layer: EditedLayer) -> HTML {
        let form = changeForm(.allowedCategories)
        let allowed = layer.own.allowedCategories
        let fields = categoryFields(form, "allowedCategories", chosen: allowed ?? []) { _ in nil }
        return fold(
            t("Allow only some kinds of merchant"), form, showing: CardControls(allowedCategories: allowed), fields)
    }

    private func categoryFields(
        _ form: Form, _ name: String, chosen: [MerchantCategory], lock: (MerchantCategory) -> CardLayer?
    ) -> HTML {
        let boxes = MerchantCategory.Name.allCases.map { (kind: MerchantCategory.Name) -> HTML in
            let category = MerchantCategory(kind)
            if let holder = lock(category) { return lockedBox(t.name(of: category), by: holder) }
            return form.checkbox(
                name + "-" + category.description, t.name(of: category), isOn: chosen.contains(category))
        }
        let unnamed = chosen.filter { $0.name == nil }.map(\.description).joined(separator: ", ")
        let codes = form.input(
            name, t("Further category codes"), value: unnamed, hint: t("Such as 5411 or 3000-3299."), isOptional: true)
        let editable = chosen.filter { $0.name == nil || lock($0) == nil }.map(\.description)
        return #"<div class="pairs">\#(boxes)\#(codes)</div>\#(shown(editable, name, in: form))\#(buttons(form))"#
    }

    private func lockedBox(_ label: String, by layer: CardLayer) -> HTML {
        """
        <label class="check locked">\
        <input type="checkbox" checked disabled>\
        <span>\(label)\(small: t("Locked by \(author(of: layer))"))</span>\
        \(Icon.lock)\
        </label>
        """
    }

    private func countries(in layer: EditedLayer) -> HTML {
        let form = changeForm(.countries)
        func column(_ name: String, _ label: String, _ chosen: [String]) -> HTML {
            let boxes = chosen.map { form.checkbox(name + "-" + $0, t.name(ofCountry: $0), isOn: true) }
            let picker = countryPicker(form, name, label, none: t("Add a country"))
            return "<div>\(picker)\(boxes)\(shown(chosen, name, in: form))</div>"
        }
        let allowed = column("allowedCountries", t("Only these countries"), layer.own.allowedCountries ?? [])
        let blocked = column("blockedCountries", t("Not these countries"), layer.own.blockedCountries ?? [])
        let named = CardControls(
            allowedCountries: layer.own.allowedCountries?.map { t.name(ofCountry: $0) },
            blockedCountries: layer.own.blockedCountries?.map { t.name(ofCountry: $0) })
        return fold(
            t("Countries"), form, showing: named, #"<div class="pairs">\#(allowed)\#(blocked)</div>\#(buttons(form))"#)
    }

    private func times(in layer: EditedLayer) -> HTML {
        let form = changeForm(.times)
        let own = layer.own
        let days = CardControls.Weekday.allCases.map { (day: CardControls.Weekday) -> HTML in
            form.checkbox("days-" + day.rawValue, t.name(of: day), isOn: own.days?.contains(day) == true)
        }
        return fold(
            t("Allow only some days or hours"), form, showing: CardControls(days: own.days, hours: own.hours),
            """
            <div class="pairs">\
            \(days)\
            \(form.input("hours", t("From"), type: "time", value: own.hours?.from.description, isOptional: true))\
            \(form.input("until", t("Until"), type: "time", value: own.hours?.until.description, isOptional: true))\
            </div>\
            \(shown((own.days ?? []).map(\.rawValue), "days", in: form))\
            \(shown([ControlsChange.text(of: own.hours)], "hours", in: form))\
            \(buttons(form))
            """)
    }

    private func trial(of layer: EditedLayer, kinds: [CardControls.Kind]) -> HTML {
        let form = changeForm(.kinds)
        let boxes = kinds.filter { !layer.own.blocks($0) }.map { (kind: CardControls.Kind) -> HTML in
            form.checkbox("without-" + kind.rawValue, t.name(of: kind))
        }
        let without: HTML = """
            <fieldset>\
            <legend>\(t("As if these were off too"))</legend>\
            <div class="pairs">\(boxes)</div>\
            </fieldset>
            """
        return form.disclosure(
            t("Try it on the last 90 days"), "\(if: !boxes.isEmpty, without)\(trialButton(t("Try it")))")
    }

    /// What the form began with, so that only what its reader changes is saved.
    private func shown(_ items: [String], _ name: String, in form: Form) -> HTML {
        form.hidden("shown-" + name, form.current("shown-" + name, items.joined(separator: " ")))
    }

    private func buttons(_ form: Form) -> HTML {
        actions([form.submit(t("Save")), trialButton(t("Try it first"))])
    }

    private func fold(_ title: String, _ form: Form, showing controls: CardControls, _ fields: HTML) -> HTML {
        let state = t.phrases(of: controls, on: .card).joined(separator: " · ")
        return """
            <details\(if: form.wasSent, " open")>\
            <summary><span>\(title)\(small: state)</span></summary>\
            \(form.wrap(class: "", fields))\
            </details>
            """
    }
}
