import CollettaAPI
import Foundation
import Identity
import Kernel
import Languages
import Storage

extension Cards {
    /// With what is used of their shared limits, and a word on each control that has no effect.
    func presented(_ layers: [LayerRecord], _ usages: Usages, today: Day, in zone: TimeZone, hasStripeCard: Bool) throws
        -> [CardLayer]
    {
        try layers.map { layer in
            let meters = layer.limits.filter(\.isShared).map {
                meter(of: $0, in: layer, usages, today: today, in: zone)
            }
            var notes = try overruled(in: layer, by: layers)
            if hasStripeCard, layer.controls.blocked?.contains(.recurring) == true {
                notes.append(language(.stripeMarksNoRecurring))
            }
            return CardLayer(
                scope: layer.scope, role: layer.role, setBy: try db.person(layer.setBy), controls: layer.controls,
                meters: meters.isEmpty ? nil : meters, notes: notes.isEmpty ? nil : notes)
        }
    }

    func meters(of rules: CardRules, _ usages: Usages, today: Day) -> [Card.Meter] {
        let cap = rules.card.virtual.map {
            Card.Meter(amount: $0.cap, amountLeft: money(max(0, $0.cap.minor - usages.card.life.minor)))
        }
        let limits = rules.layers.flatMap { layer in
            layer.limits.map { meter(of: $0, in: layer, usages, today: today, in: rules.card.zone) }
        }
        return [cap].compactMap { $0 } + limits
    }

    private func meter(
        of limit: CardControls.Limit, in layer: LayerRecord, _ usages: Usages, today: Day, in zone: TimeZone
    ) -> Card.Meter {
        let used = usages.used(of: limit, on: layer.scope)
        return Card.Meter(
            role: layer.role, period: limit.period, amount: limit.amount,
            amountLeft: limit.amount.map { money(max(0, $0.minor - used.minor)) }, count: limit.count,
            countLeft: limit.count.map { max(0, $0 - used.count) },
            renewsAt: limit.period.days(around: today).upperBound.start(in: zone), layer: layer.scope,
            scope: limit.scope ?? .each)
    }

    /// One sentence for each of its ceilings that a lower one in another layer keeps any payment from reaching.
    private func overruled(in layer: LayerRecord, by layers: [LayerRecord]) throws -> [String] {
        let others = layers.filter { $0.scope.covers(layer.scope) && ($0.scope, $0.role) != (layer.scope, layer.role) }
        let theirs = others.flatMap { other in Ceiling.all(in: other.controls).map { (ceiling: $0, layer: other) } }
        return try Ceiling.all(in: layer.controls).compactMap { own in
            guard
                let lowest = theirs.filter({ $0.ceiling.undercuts(own) }).min(by: { $0.ceiling.size < $1.ceiling.size })
            else { return nil }
            let mine = language.phrases(of: own.controls, on: layer.scope).joined()
            let other = language.phrases(of: lowest.ceiling.controls, on: lowest.layer.scope).joined()
            let name = try db.person(lowest.layer.setBy)?.name ?? language(Message("Someone"))
            let role = language.name(of: lowest.layer.role)
            return language(Message("“\(mine)” has no effect, since \(name) (\(role)) has set “\(other)”."))
        }
    }
}

/// One amount or number that a layer allows at most.
private struct Ceiling {
    /// With this ceiling alone.
    let controls: CardControls
    let size: Int
    let isCount: Bool
    /// Nil for one payment.
    let period: CardControls.Period?
    let isShared: Bool

    static func all(in controls: CardControls) -> [Ceiling] {
        let maximum = controls.maximumPayment.map {
            Ceiling(
                controls: CardControls(maximumPayment: $0), size: $0.minor, isCount: false, period: nil, isShared: false
            )
        }
        let limits = (controls.limits ?? []).flatMap { limit in
            let amount = CardControls.Limit(period: limit.period, amount: limit.amount, scope: limit.scope)
            let count = CardControls.Limit(period: limit.period, count: limit.count, scope: limit.scope)
            return [(amount, limit.amount?.minor), (count, limit.count)].map { part, size in
                size.map {
                    Ceiling(
                        controls: CardControls(limits: [part]), size: $0, isCount: part.count != nil,
                        period: limit.period, isShared: limit.isShared)
                }
            }
        }
        return ([maximum] + limits).compactMap { $0 }
    }

    /// A week can reach into two months, so a month's limit does not bound a week.
    func undercuts(_ other: Ceiling) -> Bool {
        let spansOther = period == other.period || other.period == nil || (other.period == .day && period != nil)
        return size < other.size && isCount == other.isCount && spansOther && (isShared || !other.isShared)
    }
}

extension CardLayer.Scope {
    fileprivate func covers(_ other: Self) -> Bool { self == other || self == .organisation || other == .card }
}

extension Message {
    static let stripeMarksNoRecurring = Message(
        "Stripe does not say which payments are recurring, so they cannot be blocked on its cards.")
}
