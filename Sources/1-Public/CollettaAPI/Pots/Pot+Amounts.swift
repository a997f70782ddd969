extension Pot {
    /// What a wish still lacks once its pledges have arrived.
    package var unpledgedRest: Money? {
        let rest = goal.minor - raised.minor - (pledged?.minor ?? 0)
        return kind == .wish && rest > 0 ? Money(minor: rest, currency: goal.currency) : nil
    }

    /// Scaled by the goal, so that they suit yen and crowns as well as euros. A wish offers what it still lacks.
    package var suggestedAmounts: [Money] {
        let currency = goal.currency
        let isScaled = !["EUR", "USD", "GBP", "CHF"].contains(currency.description)
        var step = currency.minorPerUnit
        while isScaled, step * 10_000 <= goal.minor, step < 1000 * currency.minorPerUnit {
            step *= 10
        }
        let amounts = [10, 25, 50, 100].map { Money(minor: $0 * step, currency: currency) }
        guard let rest = unpledgedRest else { return amounts }
        return amounts.prefix(3).filter { $0.minor < rest.minor } + [rest]
    }
}
