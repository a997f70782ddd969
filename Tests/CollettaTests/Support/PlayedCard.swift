import CollettaAPI
import Foundation

@testable import Spending

/// A card of Germany that puts each payment to its rules, and remembers what they let through.
final class PlayedCard {
    typealias Channel = CardAuthorization.Channel

    /// A Monday, at noon in Berlin.
    static let start = Timestamp(millisecondsSince1970: 1_799_060_400_000)

    var record: CardRecord
    var layers: [LayerRecord]
    var now = PlayedCard.start
    private var spent: [(day: Day, figures: CardUsage.Figures)] = []

    init(_ controls: CardControls = CardControls(), timeZone: String = "Europe/Berlin") {
        record = CardRecord(
            id: ID("card"), holder: ID("holder"), label: "Kit", state: .active, issuer: .webhook, isConfirmed: true,
            funding: Card.Funding(kind: .linked), timeZone: timeZone, country: "DE", createdAt: PlayedCard.start)
        layers = [LayerRecord(scope: .card, scopeID: "card", role: .holder, setBy: ID("holder"), controls: controls)]
    }

    var rules: CardRules { CardRules(card: record, layers: layers) }

    /// The rule that declines it, or nil if it is approved. With `earlier`, it adds to a payment of that amount.
    func pay(
        _ minor: Int = 100, earlier: Int = 0, by channel: Channel? = .inStore, shop: String? = "shop-1",
        mcc: String? = "5411", country: String? = "DE"
    ) -> CardDecline.Rule? {
        let merchant = CardAuthorization.Merchant(id: shop, mcc: mcc, country: country)
        let purchase = Purchase(minor: minor, earlierMinor: earlier, channel: channel, merchant: merchant, at: now)
        if let refusal = rules.refusal(of: purchase, after: usage) { return refusal.rule }
        let count = earlier == 0 && minor > 0 ? 1 : 0
        spent.append((day: today, figures: (minor: minor, count: count)))
        return nil
    }

    /// What the rules would say to a payment in a shop. It is not made.
    func refusal(of minor: Int) -> CardRefusal? {
        let merchant = CardAuthorization.Merchant(id: "shop-1", mcc: "5411", country: "DE")
        return rules.refusal(of: Purchase(minor: minor, channel: .inStore, merchant: merchant, at: now), after: usage)
    }

    private var today: Day { now.day(in: record.zone) }

    private var usage: Usages {
        var usage = CardUsage()
        for (day, figures) in spent { usage.add(on: day, figures, seenFrom: Periods(around: today)) }
        return Usages(card: usage)
    }
}
