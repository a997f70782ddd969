import CollettaAPI
import Foundation

/// One bar of a card's meter: its amount, or its number of payments.
package struct Gauge: Sendable {
    /// Such as "€500 per month for all cards together".
    package let label: String
    /// Such as "€140 left".
    package let left: String
    package let used: Int
    package let whole: Int
    package let isCount: Bool
}

extension Language {
    package func gauges(of meter: Card.Meter) -> [Gauge] {
        let period = meter.period.map { name(of: $0, meter.layer == .card ? nil : meter.scope) }
        var gauges: [Gauge] = []
        if let whole = meter.amount, let left = meter.amountLeft {
            let label = period.map { Message("\(whole) \($0)") } ?? Message("Cap of \(whole)")
            gauges.append(
                Gauge(
                    label: self(label), left: self(Message("\(left) left")), used: whole.minor - left.minor,
                    whole: whole.minor, isCount: false))
        }
        if let whole = meter.count, let left = meter.countLeft, let period {
            let label = Message("\(whole) payment \(period)|\(whole) payments \(period)")
            gauges.append(
                Gauge(
                    label: self(label), left: self(Message("\(String(left)) left")), used: whole - left, whole: whole,
                    isCount: true))
        }
        return gauges
    }

    /// The cards that a layer holds for.
    package func name(of scope: CardLayer.Scope) -> String {
        switch scope {
        case .organisation: self(Message("All cards"))
        case .group: self(Message("The group's cards"))
        case .card: self(Message("This card"))
        }
    }

    /// Whose limit it is, on which cards, and when it starts anew.
    package func details(of meter: Card.Meter, in zone: TimeZone) -> String {
        let parts: [String?] = [
            meter.role.map { (role: Card.Role) in self(Message("Set by the \(name(of: role))")) },
            meter.layer.map { (layer: CardLayer.Scope) in name(of: layer) },
            meter.renewsAt.map { self(Message("Renews \(spell($0, in: zone))")) },
        ]
        return parts.compactMap { $0 }.joined(separator: " · ")
    }
}
