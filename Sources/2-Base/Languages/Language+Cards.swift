import CollettaAPI

/// The words for card controls, which pages, declines and signed statements share.
extension Language {
    /// Nil for one that simply works.
    package func state(of card: Card, at now: Timestamp) -> String? {
        switch card.state {
        case .requested where card.awaits == .cardholder: self(Message("Needs details"))
        case .requested where card.awaits == .issuer: self(Message("Being made"))
        case .requested: self(Message("Being checked"))
        case .inactive: self(Message("Inactive"))
        case .removed: self(Message("Removed"))
        case .active where card.virtual.map({ $0.expiresAt <= now }) == true: self(Message("Expired"))
        case .active where card.isFrozen: self(Message("Frozen"))
        case .active: card.overdueReceipt == nil ? nil : self(Message("Receipt overdue"))
        }
    }

    package func name(of kind: CardControls.Kind) -> String {
        switch kind {
        case .atm: self(Message("Cash machines"))
        case .online: self(Message("Online"))
        case .inStore: self(Message("In store"))
        case .contactless: self(Message("Contactless"))
        case .recurring: self(Message("Recurring"))
        case .abroad: self(Message("Abroad"))
        }
    }

    package func name(of role: Card.Role) -> String {
        switch role {
        case .owner: self(Message("owner"))
        case .groupAdmin: self(Message("group admin"))
        case .holder: self(Message("holder"))
        }
    }

    package func name(of period: CardControls.Period) -> String {
        switch period {
        case .day: self(Message("per day"))
        case .week: self(Message("per week"))
        case .month: self(Message("per month"))
        }
    }

    /// Such as "per month for all cards together". A limit on one card has no scope.
    package func name(of period: CardControls.Period, _ scope: CardControls.Limit.Scope?) -> String {
        switch scope {
        case nil: name(of: period)
        case .each: self(Message("\(name(of: period)) for each card"))
        case .together: self(Message("\(name(of: period)) for all cards together"))
        }
    }

    package func name(of day: CardControls.Weekday) -> String {
        switch day {
        case .monday: self(Message("Monday"))
        case .tuesday: self(Message("Tuesday"))
        case .wednesday: self(Message("Wednesday"))
        case .thursday: self(Message("Thursday"))
        case .friday: self(Message("Friday"))
        case .saturday: self(Message("Saturday"))
        case .sunday: self(Message("Sunday"))
        }
    }

    package func name(of category: MerchantCategory) -> String {
        switch category.name {
        case nil: category.description
        case .groceries: self(Message("Groceries"))
        case .restaurants: self(Message("Restaurants"))
        case .alcohol: self(Message("Bars, alcohol and tobacco"))
        case .fuel: self(Message("Fuel"))
        case .transport: self(Message("Transport"))
        case .lodging: self(Message("Lodging"))
        case .health: self(Message("Health"))
        case .clothing: self(Message("Clothing"))
        case .electronics: self(Message("Electronics"))
        case .sport: self(Message("Sport"))
        case .entertainment: self(Message("Entertainment"))
        case .gambling: self(Message("Gambling"))
        case .cash: self(Message("Cash and money transfers"))
        }
    }

    /// One phrase for each thing that is restricted.
    package func phrases(of controls: CardControls, on layer: CardLayer.Scope) -> [String] {
        func list(_ names: [String]?) -> String? { names.map { $0.joined(separator: ", ") } }
        let limits = (controls.limits ?? []).flatMap { limit in
            let period = name(of: limit.period, limit.scope(on: layer))
            return [
                limit.amount.map { Message("At most \($0) \(period)") },
                limit.count.map { Message("At most \($0) payment \(period)|At most \($0) payments \(period)") },
            ]
        }
        let others: [Message?] = [
            controls.isFrozen == true ? Message("Frozen") : nil,
            list(controls.blocked?.map(name)).map { Message("Blocked: \($0)") },
            list(controls.allowedCategories?.map(name)).map { Message("Only: \($0)") },
            list(controls.blockedCategories?.map(name)).map { Message("Blocked: \($0)") },
            list(controls.allowedCountries).map { Message("Only in: \($0)") },
            list(controls.blockedCountries).map { Message("Blocked in: \($0)") },
            list(controls.days?.map(name)).map { Message("Only: \($0)") },
            controls.hours.map { Message("Only from \($0.from.description) to \($0.until.description)") },
            controls.maximumPayment.map { Message("At most \($0) per payment") },
            controls.receiptDueDays.map {
                Message("Frozen while a receipt is \($0) day late|Frozen while a receipt is \($0) days late")
            },
        ]
        return (others + limits).compactMap { $0.map(callAsFunction) }
    }

    package func explanation(
        of rule: CardDecline.Rule, per period: CardControls.Period?, _ scope: CardControls.Limit.Scope?
    ) -> String {
        let period = period.map { name(of: $0, scope) } ?? ""
        let words: Message =
            switch rule {
            case .unknownCard: Message("The card is not known.")
            case .inactive: Message("The card is not active.")
            case .currency: Message("It is billed in another currency.")
            case .ended: Message("The payment has already ended.")
            case .expired: Message("The card has expired.")
            case .cap: Message("It would exceed the card's cap.")
            case .usedOnce: Message("The card has had its one use.")
            case .otherMerchant: Message("The card is tied to another merchant.")
            case .frozen: Message("The card is frozen.")
            case .atm: Message("Cash machines are blocked.")
            case .online: Message("Online payments are blocked.")
            case .inStore: Message("Payments in store are blocked.")
            case .contactless: Message("Contactless payments are blocked.")
            case .recurring: Message("Recurring payments are blocked.")
            case .abroad: Message("Payments abroad are blocked.")
            case .category: Message("This kind of merchant is not allowed.")
            case .country: Message("This country is not allowed.")
            case .days: Message("The card does not work on this day.")
            case .hours: Message("The card does not work at this hour.")
            case .maximumPayment: Message("It is above the maximum per payment.")
            case .amountLimit: Message("It would exceed the amount \(period).")
            case .countLimit: Message("It would exceed the number of payments \(period).")
            case .potClosed: Message("Nothing but refunds can leave this campaign.")
            case .receiptOverdue: Message("The receipt for an earlier payment is overdue.")
            case .insufficientFunds: Message("There is not enough money.")
            }
        return self(words)
    }
}
