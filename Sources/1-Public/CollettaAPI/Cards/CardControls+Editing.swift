/// Changing one control at a time, as the web app and the phone app do.
extension CardControls {
    /// The place of one amount or one number of payments among the controls.
    package struct LimitSlot: Equatable, Sendable {
        /// Nil for the maximum of one payment.
        package let period: Period?
        package let isCount: Bool
        package let isShared: Bool

        package init(period: Period?, isCount: Bool, isShared: Bool) {
            self.period = period
            self.isCount = isCount
            self.isShared = isShared
        }

        fileprivate func isPart(of limit: Limit) -> Bool { limit.period == period && limit.isShared == isShared }
    }

    /// Those that hold a limit.
    package var limitSlots: [LimitSlot] {
        var slots = maximumPayment == nil ? [] : [LimitSlot(period: nil, isCount: false, isShared: false)]
        for limit in limits ?? [] {
            if limit.amount != nil {
                slots.append(LimitSlot(period: limit.period, isCount: false, isShared: limit.isShared))
            }
            if limit.count != nil {
                slots.append(LimitSlot(period: limit.period, isCount: true, isShared: limit.isShared))
            }
        }
        return slots
    }

    /// Controls with nothing but this limit.
    package func only(_ slot: LimitSlot) -> CardControls {
        let limit = limits?.first(where: slot.isPart)
        var single = CardControls()
        single.setLimit(slot, amount: slot.period == nil ? maximumPayment : limit?.amount, count: limit?.count)
        return single
    }

    /// With neither an amount nor a count, it removes the limit.
    package mutating func setLimit(_ slot: LimitSlot, amount: Money? = nil, count: Int? = nil) {
        guard let period = slot.period else {
            maximumPayment = amount
            return
        }
        var all = limits ?? []
        let index = all.firstIndex(where: slot.isPart) ?? all.count
        if index == all.count { all.append(Limit(period: period, scope: slot.isShared ? .together : nil)) }
        if slot.isCount {
            all[index].count = count
        } else {
            all[index].amount = amount
        }
        if all[index].amount == nil, all[index].count == nil { all.remove(at: index) }
        limits = all.isEmpty ? nil : all
    }

    package func blocks(_ kind: Kind) -> Bool { blocked?.contains(kind) == true }

    package mutating func set(_ kind: Kind, isBlocked: Bool) {
        guard blocks(kind) != isBlocked else { return }
        let kinds = Kind.allCases.filter { $0 == kind ? isBlocked : blocks($0) }
        blocked = kinds.isEmpty ? nil : kinds
    }
}

extension CardControls.Kind {
    /// Stripe does not say which payments are recurring, so on its cards no rule or alert can tell them apart.
    package static func known(withStripe hasStripeCard: Bool) -> [Self] {
        allCases.filter { $0 != .recurring || !hasStripeCard }
    }
}

extension SetCardControls {
    /// It names only the controls that differ, so it leaves what someone sets in the meantime.
    package init(id: ID<Card>, role: Card.Role? = nil, from old: CardControls, to new: CardControls) {
        var given = CardControls()
        given.unread = new.unread
        var lifted: [Control] = []
        func compare<Value: Equatable>(_ field: WritableKeyPath<CardControls, Value?>, _ control: Control) {
            guard new[keyPath: field] != old[keyPath: field] else { return }
            given[keyPath: field] = new[keyPath: field]
            if new[keyPath: field] == nil { lifted.append(control) }
        }
        compare(\.isFrozen, .isFrozen)
        compare(\.blocked, .blocked)
        compare(\.allowedCategories, .allowedCategories)
        compare(\.blockedCategories, .blockedCategories)
        compare(\.allowedCountries, .allowedCountries)
        compare(\.blockedCountries, .blockedCountries)
        compare(\.days, .days)
        compare(\.hours, .hours)
        compare(\.maximumPayment, .maximumPayment)
        compare(\.limits, .limits)
        compare(\.receiptDueDays, .receiptDueDays)
        self.init(id: id, role: role, changing: given, lift: lifted.isEmpty ? nil : lifted)
    }
}

extension Card.Meter {
    package func measures(_ slot: CardControls.LimitSlot) -> Bool {
        period != nil && period == slot.period && (scope == .together) == slot.isShared
    }
}
