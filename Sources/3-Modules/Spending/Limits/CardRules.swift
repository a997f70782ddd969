import CollettaAPI
import Foundation

/// What is asked of a card.
struct Purchase {
    var minor: Int
    /// What the same payment has used already, if this is an increment.
    var earlierMinor = 0
    var channel: CardAuthorization.Channel?
    var merchant: CardAuthorization.Merchant
    var at: Timestamp
    /// The time of its holder's oldest payment with this card that lacks a receipt.
    var lacksReceiptSince: Timestamp?

    var code: Int? { merchant.mcc.flatMap { Int(digits: $0.utf8) } }
    var merchantKey: String? { merchant.id ?? merchant.name }

    /// What is not known counts as the thing that may be blocked, so no block depends on an issuer's diligence.
    func isOf(_ kind: CardControls.Kind, on card: CardRecord) -> Bool {
        switch kind {
        case .abroad: merchant.country != card.country
        // Stripe does not tell a recurring payment from any other.
        case .recurring where card.issuer == .stripe: false
        case _ where channel == nil: true
        case .atm: channel == .atm || code == 6010 || code == 6011
        case .online: channel == .online || channel == .recurring
        case .inStore: channel == .inStore || channel == .contactless
        case .contactless: channel == .contactless
        case .recurring: channel == .recurring
        }
    }
}

package struct CardRefusal: Sendable {
    var rule: CardDecline.Rule
    var period: CardControls.Period?
    var role: Card.Role?
    var setBy: ID<Member>?
    var scope: CardControls.Limit.Scope?
}

/// Decides a purchase from the card, its layers and its usage. It does no I/O.
struct CardRules {
    let card: CardRecord
    /// The highest first, so that a decline names the role that the holder cannot overrule.
    let layers: [LayerRecord]

    var isFrozen: Bool { layers.contains { $0.controls.isFrozen == true } }
    var receiptDueDays: Int? { layers.compactMap(\.controls.receiptDueDays).min() }

    func refusal(of purchase: Purchase, after usages: Usages) -> CardRefusal? {
        if let rule = ownRule(against: purchase, after: usages.card) { return CardRefusal(rule: rule) }
        for layer in layers {
            guard var refusal = layer.controls.refusal(of: purchase, by: card, on: layer.scope, after: usages) else {
                continue
            }
            refusal.role = layer.role
            refusal.setBy = layer.setBy
            return refusal
        }
        return nil
    }

    private func ownRule(against purchase: Purchase, after usage: CardUsage) -> CardDecline.Rule? {
        guard card.state == .active else { return .inactive }
        guard let virtual = card.virtual else { return nil }
        if purchase.at >= virtual.expiresAt { return .expired }
        if virtual.use == .once, purchase.earlierMinor == 0, usage.life.count > 0 { return .usedOnce }
        if virtual.use == .oneMerchant,
            purchase.merchantKey == nil || card.merchant ?? purchase.merchantKey != purchase.merchantKey
        {
            return .otherMerchant
        }
        return usage.life.minor + purchase.minor > virtual.cap.minor ? .cap : nil
    }
}

extension CardControls {
    func refusal(of purchase: Purchase, by card: CardRecord, on layer: CardLayer.Scope, after usages: Usages)
        -> CardRefusal?
    {
        if let rule = rule(against: purchase, by: card) { return CardRefusal(rule: rule) }
        for limit in limits ?? [] {
            let used = usages.used(of: limit, on: layer)
            let scope = limit.scope(on: layer)
            if let amount = limit.amount, used.minor + purchase.minor > amount.minor {
                return CardRefusal(rule: .amountLimit, period: limit.period, scope: scope)
            }
            if let count = limit.count, used.count + (purchase.earlierMinor == 0 && purchase.minor > 0 ? 1 : 0) > count
            {
                return CardRefusal(rule: .countLimit, period: limit.period, scope: scope)
            }
        }
        return nil
    }

    /// Whether some payment would pass these and not the old ones.
    func loosens(_ old: CardControls) -> Bool {
        func exceeds(_ new: Int?, _ old: Int?) -> Bool { new ?? .max > old ?? .max }
        let codes = allowedCodes
        let oldCodes = old.allowedCodes
        let countries = [nil, "??"] + (allowedCountries ?? []) + (old.blockedCountries ?? [])
        return (old.isFrozen == true && isFrozen != true) || !Set(old.blocked ?? []).isSubset(of: blocked ?? [])
            || !codes.isSubset(of: oldCodes) || (allows(code: nil) && !old.allows(code: nil))
            || countries.contains { allows(country: $0) && !old.allows(country: $0) }
            || !Set(days ?? Weekday.allCases).isSubset(of: old.days ?? Weekday.allCases)
            || (0..<1440).contains { allows(minute: $0) && !old.allows(minute: $0) }
            || exceeds(maximumPayment?.minor, old.maximumPayment?.minor)
            || exceeds(receiptDueDays, old.receiptDueDays)
            || (old.limits ?? []).contains { old in
                // What holds for all cards together holds for each, but not the other way round.
                let new = (limits ?? []).filter { $0.period == old.period && ($0.isShared || !old.isShared) }
                return exceeds(new.compactMap(\.amount?.minor).min(), old.amount?.minor)
                    || exceeds(new.compactMap(\.count).min(), old.count)
            }
    }

    private func rule(against purchase: Purchase, by card: CardRecord) -> CardDecline.Rule? {
        if isFrozen == true { return .frozen }
        if let receiptDueDays, let since = purchase.lacksReceiptSince, since.adding(days: receiptDueDays) <= purchase.at
        {
            return .receiptOverdue
        }
        if let kind = blocked?.first(where: { purchase.isOf($0, on: card) }) {
            return CardDecline.Rule(rawValue: kind.rawValue) ?? .frozen
        }
        if !allows(code: purchase.code) { return .category }
        if !allows(country: purchase.merchant.country) { return .country }
        if days != nil || hours != nil {
            let (day, millisecond) = purchase.at.local(in: card.zone)
            if days?.contains(Weekday.allCases[day.daysSinceMonday]) == false { return .days }
            if !allows(minute: millisecond / 60_000) { return .hours }
        }
        return purchase.earlierMinor + purchase.minor > maximumPayment?.minor ?? .max ? .maximumPayment : nil
    }

    private var allowedCodes: IndexSet {
        func codes(of categories: [MerchantCategory]) -> IndexSet {
            categories.flatMap(\.codes).reduce(into: IndexSet()) { $0.insert(integersIn: $1) }
        }
        return (allowedCategories.map(codes) ?? IndexSet(0...9999)).subtracting(codes(of: blockedCategories ?? []))
    }

    private func allows(code: Int?) -> Bool {
        guard let code else { return allowedCategories == nil && blockedCategories == nil }
        return allowedCategories?.contains { $0.contains(code) } != false
            && blockedCategories?.contains { $0.contains(code) } != true
    }

    private func allows(country: String?) -> Bool {
        guard let country else { return allowedCountries == nil && blockedCountries == nil }
        return allowedCountries?.contains(country) != false && blockedCountries?.contains(country) != true
    }

    private func allows(minute: Int) -> Bool {
        guard let hours else { return true }
        return (minute - hours.from.minute + 1440) % 1440 < (hours.until.minute - hours.from.minute + 1440) % 1440
    }
}

extension CardControls.Period {
    func days(around day: Day) -> Range<Day> {
        switch self {
        case .day: return day..<day.adding(days: 1)
        case .week: return day.adding(days: -day.daysSinceMonday)..<day.adding(days: 7 - day.daysSinceMonday)
        case .month:
            let first = day.adding(days: 1 - day.parts.day)
            let later = first.adding(days: 31)
            return first..<later.adding(days: 1 - later.parts.day)
        }
    }
}

extension Day {
    /// The first day of 1970 was a Thursday.
    fileprivate var daysSinceMonday: Int { (daysSince1970 % 7 + 10) % 7 }
}
