import CollettaAPI

/// What one form of the controls page changes. It is applied to the layer as it is now, not as the page showed it.
enum ControlsChange: String, Choice {
    case freeze, kind, addLimit, removeLimit, receipts
    case blockedCategories, allowedCategories, countries, times
    /// For a trial, which can leave out several ways of paying at once.
    case kinds

    /// The value of the field `period` for the maximum of one payment.
    static let perPayment = "payment"

    func applied(to old: CardControls, sentTo page: Screen) throws -> CardControls {
        var new = old
        switch self {
        case .freeze:
            new.isFrozen = page.isChecked("isOn") ? nil : true
        case .kind:
            new.set(try page.choice("kind"), isBlocked: !page.isChecked("isOn"))
        case .kinds:
            for kind in page.ticked("without-").compactMap(CardControls.Kind.init(rawValue:)) {
                new.set(kind, isBlocked: true)
            }
        case .addLimit:
            let slot = try page.limitSlot()
            if slot.isCount {
                new.setLimit(slot, count: try page.number("limits"))
            } else {
                new.setLimit(slot, amount: try page.amount("limits"))
            }
        case .removeLimit:
            new.setLimit(try page.limitSlot())
        case .receipts:
            new.receiptDueDays = try page.optional("receiptDueDays").map { _ in try page.number("receiptDueDays") }
        case .blockedCategories:
            new.blockedCategories = try page.categories(old.blockedCategories, "blockedCategories")
        case .allowedCategories:
            new.allowedCategories = try page.categories(old.allowedCategories, "allowedCategories")
        case .countries:
            new.allowedCountries = page.merged(old.allowedCountries ?? [], "allowedCountries")
            new.blockedCountries = page.merged(old.blockedCountries ?? [], "blockedCountries")
        case .times:
            let names = page.merged((old.days ?? []).map(\.rawValue), "days") ?? []
            let days = CardControls.Weekday.allCases.filter { names.contains($0.rawValue) }
            new.days = days.isEmpty ? nil : days
            let hours = try page.hours()
            if Self.text(of: hours) != page.text("shown-hours") { new.hours = hours }
        }
        return new
    }

    /// How a form remembers the hours that it showed.
    static func text(of hours: CardControls.Hours?) -> String {
        hours.map { $0.from.description + " " + $0.until.description } ?? ""
    }
}

extension Screen {
    fileprivate func limitSlot() throws -> CardControls.LimitSlot {
        let isCount = text("unit") == "count"
        guard text("period") != ControlsChange.perPayment else {
            guard !isCount else { throw Problem.invalid("period", "A number of payments needs a day, week or month.") }
            return CardControls.LimitSlot(period: nil, isCount: false, isShared: false)
        }
        let period: CardControls.Period = try choice("period")
        return CardControls.LimitSlot(period: period, isCount: isCount, isShared: text("scope") == "together")
    }

    fileprivate func hours() throws -> CardControls.Hours? {
        let from: TimeOfDay? = try value("hours")
        let until: TimeOfDay? = try value("until")
        if let from, let until { return CardControls.Hours(from: from, until: until) }
        guard from == nil, until == nil else { throw Problem.required(from == nil ? "hours" : "until") }
        return nil
    }

    fileprivate func categories(_ stored: [MerchantCategory]?, _ field: String) throws -> [MerchantCategory]? {
        try merged((stored ?? []).map(\.description), field)?.map { (word: String) throws -> MerchantCategory in
            guard let category = MerchantCategory(word) else {
                throw Problem.invalid(field, MerchantCategory.expectation)
            }
            return category
        }
    }

    /// The stored list, without what was unticked in the form and with what was added there.
    fileprivate func merged(_ stored: [String], _ field: String) -> [String]? {
        let shown = Set(words(in: "shown-" + field))
        let sent = Set(ticked(field + "-") + words(in: field))
        let kept = stored.filter { sent.contains($0) || !shown.contains($0) }
        let list = kept + sent.subtracting(shown).subtracting(stored).sorted()
        return list.isEmpty ? nil : list
    }

    private func words(in field: String) -> [String] {
        text(field).split { $0 == "," || $0 == ";" || $0.isWhitespace }.map(String.init)
    }
}
