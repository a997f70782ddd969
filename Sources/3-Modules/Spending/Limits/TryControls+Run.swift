import CollettaAPI
import Kernel
import Storage

extension TryCardControls: Query {
    private typealias Days = [Day: CardUsage.Figures]

    package func run(in context: ReadContext) throws -> ControlsTrial {
        let scope = try context.cards.scope(card: card, group: group, organisation: organisation)?.kind ?? .card
        let controls = try context.cards.checked(controls, on: scope)
        let paid = ListCardAuthorizations(
            card: card, group: group, organisation: organisation, from: context.today.adding(days: -90))
        var trial = ControlsTrial(payments: 0, declined: 0, declinedAmount: context.money(0), examples: [])
        var cards = [ID<Card>: CardRecord]()
        var passed = [ID<Card>: Days]()
        var passedTogether = Days()
        var declined = [AuthorizationRecord]()
        try context.authorizations.forEach(where: "\(paid.condition(in: context)) AND held + captured > 0") { past in
            let card = try cards[past.card] ?? context.db.card(past.card)
            cards[card.id] = card
            let own = Self.usage(of: passed[card.id] ?? [:], on: past.day)
            let shared = Self.usage(of: passedTogether, on: past.day)
            let usages = Usages(card: own, shared: [scope: shared])
            let purchase = Purchase(
                minor: past.life.used, channel: past.channel, merchant: past.merchant, at: past.createdAt)
            trial.payments += 1
            guard let refusal = controls.refusal(of: purchase, by: card, on: scope, after: usages) else {
                passed[card.id, default: [:]][past.day] = (own.day.minor + purchase.minor, own.day.count + 1)
                passedTogether[past.day] = (shared.day.minor + purchase.minor, shared.day.count + 1)
                return
            }
            trial.declined += 1
            trial.declinedAmount.minor += purchase.minor
            var example = past
            example.refusal = refusal
            declined = declined.suffix(19) + [example]
        }
        trial.examples = try declined.reversed().map(context.authorizations.presented)
        return trial
    }

    private static func usage(of days: Days, on day: Day) -> CardUsage {
        let periods = Periods(around: day)
        return days.reduce(into: CardUsage()) { $0.add(on: $1.key, $1.value, seenFrom: periods) }
    }
}
