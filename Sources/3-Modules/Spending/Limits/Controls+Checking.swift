import CollettaAPI
import Kernel

extension Cards {
    /// An empty list restricts nothing, as if it were left out.
    func checked(_ given: CardControls, on scope: CardLayer.Scope) throws -> CardControls {
        func list<Item: Hashable>(_ items: [Item]?, _ field: String) throws -> [Item]? {
            guard items?.count ?? 0 <= 250 else { throw Problem.invalid(field, "List at most \(250).") }
            var seen: Set<Item> = []
            return items?.isEmpty == false ? items?.filter { seen.insert($0).inserted } : nil
        }
        func countries(_ codes: [String]?, _ field: String) throws -> [String]? {
            try list(codes?.map { try Input.country($0, field) }, field)
        }
        func amount(_ amount: Money?, _ field: String) throws -> Money? {
            try amount == money(0) ? amount : amount.map { money(try context.minor(of: $0, field)) }
        }
        guard given.hours == nil || given.hours?.from != given.hours?.until else {
            throw Problem.invalid("hours", "The two times must differ.")
        }
        let limits = try (given.limits ?? []).filter { $0.amount != nil || $0.count != nil }.map { limit in
            try CardControls.Limit(
                period: limit.period, amount: amount(limit.amount, "limits"),
                count: limit.count.map { try Input.number($0, "limits", in: 0...1_000_000) }, scope: limit.scope)
        }
        guard scope != .card || !limits.contains(where: \.isShared) else {
            throw Problem.invalid("limits", "Only a limit on a group or an organisation can hold for cards together.")
        }
        let byPeriod = try CardControls.Period.allCases.flatMap { period in
            try [true, false].compactMap { isShared -> CardControls.Limit? in
                let alike = limits.filter { $0.period == period && $0.isShared == isShared }
                let amounts = alike.compactMap(\.amount)
                let counts = alike.compactMap(\.count)
                guard amounts.count <= 1, counts.count <= 1 else {
                    throw Problem.invalid("limits", "Give one amount and one number for each period.")
                }
                return alike.first.map {
                    .init(period: period, amount: amounts.first, count: counts.first, scope: $0.scope)
                }
            }
        }
        return try CardControls(
            isFrozen: given.isFrozen == true ? true : nil, blocked: list(given.blocked, "blocked"),
            allowedCategories: list(given.allowedCategories, "allowedCategories"),
            blockedCategories: list(given.blockedCategories, "blockedCategories"),
            allowedCountries: countries(given.allowedCountries, "allowedCountries"),
            blockedCountries: countries(given.blockedCountries, "blockedCountries"),
            days: list(given.days, "days"), hours: given.hours,
            maximumPayment: amount(given.maximumPayment, "maximumPayment"),
            limits: byPeriod.isEmpty ? nil : byPeriod,
            receiptDueDays: given.receiptDueDays.map { try Input.number($0, "receiptDueDays", in: 1...365) })
    }
}
