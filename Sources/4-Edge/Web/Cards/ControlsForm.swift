import CollettaAPI
import Languages
import Markup

struct ControlsForm {
    let page: ControlsPage
    let form: Form
    let own: CardControls
    /// The layers that this role cannot lift here.
    let above: [CardLayer]

    private var t: Language { page.t }

    static func controls(sentTo page: Screen) throws -> CardControls {
        func ticked<Item: Choice>(_ prefix: String) -> [Item] {
            Item.allCases.filter { page.isChecked(prefix + "-" + $0.rawValue) }
        }
        func words(_ field: String) -> [String] {
            page.text(field).split { $0 == "," || $0 == ";" || $0.isWhitespace }.map(String.init)
        }
        func countries(_ field: String) -> [String] { Set(page.ticked(field + "-") + words(field)).sorted() }
        func categories(_ field: String) throws -> [MerchantCategory] {
            try ticked(field).map { MerchantCategory($0 as MerchantCategory.Name) }
                + words(field).map { word in
                    guard let category = MerchantCategory(word) else {
                        throw Problem.invalid(field, MerchantCategory.expectation)
                    }
                    return category
                }
        }
        let from: TimeOfDay? = try page.value("hours")
        let until: TimeOfDay? = try page.value("until")
        guard (from == nil) == (until == nil) else { throw Problem.required(from == nil ? "hours" : "until") }
        let limits = try CardControls.Period.allCases.map { period in
            let count = "count-" + period.rawValue
            return try CardControls.Limit(
                period: period, amount: page.optionalAmount("amount-" + period.rawValue),
                count: page.optional(count).map { _ in try page.number(count) })
        }
        return try CardControls(
            isFrozen: page.isChecked("isFrozen"), blocked: ticked("blocked"),
            allowedCategories: categories("allowedCategories"),
            blockedCategories: categories("blockedCategories"), allowedCountries: countries("allowedCountries"),
            blockedCountries: countries("blockedCountries"),
            days: ticked("days"), hours: from.flatMap { from in until.map { .init(from: from, until: $0) } },
            maximumPayment: page.optionalAmount("maximumPayment"), limits: limits)
    }

    var markup: HTML {
        let blocks =
            [toggle("isFrozen", t("Everything: freeze it")) { $0.isFrozen == true }]
            + CardControls.Kind.allCases.map { kind in
                toggle("blocked-" + kind.rawValue, t.name(of: kind)) { $0.blocked?.contains(kind) == true }
            }
        let blockedNames = MerchantCategory.Name.allCases.map(MerchantCategory.init).map { category in
            toggle("blockedCategories-\(category)", t.name(of: category)) {
                $0.blockedCategories?.contains(category) == true
            }
        }
        let allowedNames = MerchantCategory.Name.allCases.map(MerchantCategory.init).map {
            form.checkbox("allowedCategories-\($0)", t.name(of: $0), isOn: own.allowedCategories?.contains($0) == true)
        }
        let days = CardControls.Weekday.allCases.map {
            form.checkbox("days-" + $0.rawValue, t.name(of: $0), isOn: own.days?.contains($0) == true)
        }
        let hours = [("hours", t("From"), own.hours?.from), ("until", t("Until"), own.hours?.until)].map {
            form.input($0, $1, type: "time", value: $2?.description, isOptional: true)
        }
        let countries = [
            ("allowedCountries", t("Only these countries"), own.allowedCountries),
            ("blockedCountries", t("Not these countries"), own.blockedCountries),
        ].map { name, label, chosen -> HTML in
            let boxes = (chosen ?? []).map { form.checkbox("\(name)-\($0)", t.name(ofCountry: $0), isOn: true) }
            return "<div>\(page.countryPicker(form, name, label, none: t("Add a country")))\(boxes)</div>"
        }
        let trial: HTML =
            #"<button class="button secondary" name="trial" value="on">\#(t("Try it on the last 90 days"))</button>"#
        return form.wrap(
            class: "card controls",
            """
            \(group(t("Block"), blocks))\(group(t("Limits"), limits))\
            \(folded(t("Block kinds of merchant"), isUsed: own.blockedCategories != nil, blockedNames + [codes("blockedCategories", own.blockedCategories)]))\
            \(folded(t("Allow only some kinds of merchant"), isUsed: own.allowedCategories != nil, allowedNames + [codes("allowedCategories", own.allowedCategories)]))\
            \(folded(t("Countries"), isUsed: own.allowedCountries ?? own.blockedCountries != nil, countries))\
            \(folded(t("Allow only some days or hours"), isUsed: own.days != nil || own.hours != nil, days + hours))\
            \(page.actions([form.submit(t("Save")), trial]))
            """)
    }

    private var limits: [HTML] {
        let maximum = form.amount(
            "maximumPayment", t("Amount per payment"), value: own.maximumPayment, hint: ceiling(\.maximumPayment),
            isOptional: true)
        return CardControls.Period.allCases.flatMap { period -> [HTML] in
            let limit = own.limits?.first { $0.period == period }
            let name = t.name(of: period)
            let hint = ceiling { $0.limits?.first { $0.period == period }?.amount }
            return [
                form.amount(
                    "amount-" + period.rawValue, t("Amount \(name)"), value: limit?.amount, hint: hint, isOptional: true
                ),
                form.input(
                    "count-" + period.rawValue, t("Payments \(name)"), type: "number",
                    value: limit?.count.map(String.init), isOptional: true),
            ]
        } + [maximum]
    }

    /// A switch that a higher layer holds is shown as locked, and keeps this role's own choice.
    private func toggle(_ name: String, _ label: String, _ isOn: (CardControls) -> Bool) -> HTML {
        guard let lock = above.first(where: { isOn($0.controls) }) else {
            return form.checkbox(name, label, isOn: isOn(own))
        }
        return """
            <label class="check locked"><input type="checkbox" checked disabled><span>\(label)\(small: t("Locked by \(page.author(of: lock))"))</span>\(Icon.lock)</label>\
            \(if: isOn(own), form.hidden(name, "on"))
            """
    }

    private func ceiling(_ amount: (CardControls) -> Money?) -> String? {
        above.compactMap { layer in amount(layer.controls).map { ($0, layer) } }.min { $0.0.minor < $1.0.minor }.map {
            t("At most \($0), set by \(page.author(of: $1))")
        }
    }

    private func codes(_ name: String, _ categories: [MerchantCategory]?) -> HTML {
        let unnamed = categories?.filter { $0.name == nil }.map(\.description).joined(separator: ", ")
        return form.input(
            name, t("Further category codes"), value: unnamed, hint: t("Such as 5411 or 3000-3299."), isOptional: true)
    }

    private func group(_ legend: String, _ fields: [HTML], hidesLegend: Bool = false) -> HTML {
        #"<fieldset><legend\#(if: hidesLegend, #" class="visually-hidden""#)>\#(legend)</legend><div class="pairs">\#(fields)</div></fieldset>"#
    }

    private func folded(_ title: String, isUsed: Bool, _ fields: [HTML]) -> HTML {
        "<details\(if: isUsed || form.wasSent, " open")><summary>\(title)</summary>\(group(title, fields, hidesLegend: true))</details>"
    }
}
