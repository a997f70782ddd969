import CollettaAPI
import Storage

/// What a card, a group or an organisation has held and captured in the periods around one day.
struct CardUsage {
    typealias Figures = (minor: Int, count: Int)

    var day: Figures = (0, 0)
    var week: Figures = (0, 0)
    var month: Figures = (0, 0)
    /// Whole only for a virtual card.
    var life: Figures = (0, 0)

    subscript(period: CardControls.Period) -> Figures {
        get {
            switch period {
            case .day: day
            case .week: week
            case .month: month
            }
        }
        set {
            switch period {
            case .day: day = newValue
            case .week: week = newValue
            case .month: month = newValue
            }
        }
    }

    mutating func add(on other: Day, _ used: Figures, seenFrom periods: Periods) {
        func plus(_ sum: Figures, if counts: Bool) -> Figures {
            counts ? (sum.minor + used.minor, sum.count + used.count) : sum
        }
        day = plus(day, if: other == periods.day)
        week = plus(week, if: periods.week.contains(other))
        month = plus(month, if: periods.month.contains(other))
        life = plus(life, if: true)
    }
}

/// A day, with its week and its month.
struct Periods {
    let day: Day
    let week: Range<Day>
    let month: Range<Day>

    init(around day: Day) {
        self.day = day
        week = CardControls.Period.week.days(around: day)
        month = CardControls.Period.month.days(around: day)
    }

    var span: Range<Day> { min(week.lowerBound, month.lowerBound)..<max(week.upperBound, month.upperBound) }
}

/// The day and the group whose limits a payment counts against.
struct UsagePlace: Equatable {
    let day: Day
    let group: ID<OrganisationGroup>?

    /// Whether a payment here is part of what that limit has used around `today`.
    func counts(against limit: CardControls.Limit, in layer: LayerRecord, on today: Day) -> Bool {
        let isOfAnotherGroup = limit.isShared && layer.scope == .group && layer.scopeID != group?.description
        return !isOfAnotherGroup && limit.period.days(around: today).contains(day)
    }
}

/// All that a card's limits are held against: its own payments, and those of all the cards of its group and organisation.
struct Usages {
    var card = CardUsage()
    var shared: [CardLayer.Scope: CardUsage] = [:]

    func used(of limit: CardControls.Limit, on scope: CardLayer.Scope) -> CardUsage.Figures {
        (limit.isShared ? shared[scope] ?? CardUsage() : card)[limit.period]
    }
}

extension Reading {
    /// It reads only what some limit needs, and for a shared one a row a day, however many cards there are.
    func usages(for rules: CardRules, on day: Day) throws -> Usages {
        var usages = Usages()
        let card = rules.card
        if card.virtual != nil || rules.layers.contains(where: { $0.limits.contains { !$0.isShared } }) {
            usages.card = try usage(of: card, on: day)
        }
        usages.shared = try sharedUsages(of: rules.layers, on: day)
        return usages
    }

    func sharedUsages(of layers: [LayerRecord], on day: Day) throws -> [CardLayer.Scope: CardUsage] {
        var shared: [CardLayer.Scope: CardUsage] = [:]
        for layer in layers {
            for limit in layer.limits where limit.isShared {
                shared[layer.scope, default: CardUsage()][limit.period] = try sum(
                    of: layer.scopeID, in: limit.period.days(around: day))
            }
        }
        return shared
    }

    private func sum(of scope: String, in days: Range<Day>) throws -> CardUsage.Figures {
        try first(
            """
            SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) AS minor, CAST(COALESCE(SUM(payments), 0) AS BIGINT) AS number
            FROM shared_days WHERE scope_id = \(scope) AND day >= \(days.lowerBound) AND day < \(days.upperBound)
            """
        ) { row in try (row["minor"], row["number"]) } ?? (0, 0)
    }

    private func usage(of card: CardRecord, on day: Day) throws -> CardUsage {
        let periods = Periods(around: day)
        let nearby: SQL =
            card.virtual != nil ? "" : "AND day >= \(periods.span.lowerBound) AND day < \(periods.span.upperBound)"
        var usage = CardUsage()
        _ = try all("SELECT day, amount, payments FROM card_days WHERE card_id = \(card.id) \(nearby)") { row in
            try usage.add(on: row["day"], (row["amount"], row["payments"]), seenFrom: periods)
        }
        return usage
    }
}

extension Writing {
    /// To the payment's card, group and organisation, on its day.
    func addUsage(_ change: CardUsage.Figures, of payment: AuthorizationRecord) throws {
        func row(_ id: String) -> SQL { "(\(id), \(payment.day), \(change.minor), \(change.count))" }
        try execute(
            """
            INSERT INTO card_days (card_id, day, amount, payments) VALUES \(row(payment.card.description))
            ON CONFLICT (card_id, day) DO UPDATE
            SET amount = card_days.amount + excluded.amount, payments = card_days.payments + excluded.payments
            """)
        for scope in [payment.organisation?.description, payment.budgetGroup?.description].compactMap({ $0 }) {
            try execute(
                """
                INSERT INTO shared_days (scope_id, day, amount, payments) VALUES \(row(scope))
                ON CONFLICT (scope_id, day) DO UPDATE
                SET amount = shared_days.amount + excluded.amount, payments = shared_days.payments + excluded.payments
                """)
        }
    }
}
