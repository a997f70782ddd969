import CollettaAPI
import Kernel
import Ledger
import Storage

extension GetGift: Query {
    package func run(in context: ReadContext) throws -> Gift {
        var gift = try context.gifts.own(id, key: key)
        if gift.giver == context.actor.id { gift.shareKey = try context.shares.heldKey(to: gift.pot) ?? gift.shareKey }
        return try context.gifts.presentedToGiver(gift)
    }
}

extension ListPotGifts: Query {
    package func run(in context: ReadContext) throws -> Page<Gift> {
        let pot = try context.pots.visible(id)
        let window = try window()
        let gifts = try context.db.gifts(
            where: "pot_id = \(id) AND position IS NOT NULL \(window.newestFirst(by: "position"))")
        let shown = try context.gifts.presented(gifts, pot: pot.label)
        return window.page(shown, keyAt: { gifts[$1].position ?? $0.id })
    }
}

extension ListMyGifts: Query {
    package func run(in context: ReadContext) throws -> Page<Gift> {
        let member = try context.member()
        let window = try window()
        let mine: SQL = "giver_id = \(member.id) \(window.newestFirst(by: giftOrder))"
        let labels = try context.pots.labels(of: "SELECT pot_id FROM gifts WHERE \(mine)", as: context.pots.viewer)
        return try window.page(
            context.db.gifts(where: mine), key: { $0.position ?? $0.id },
            // A gift's own link may open a pot that is not among them.
            item: { try context.gifts.presentedToGiver($0, pot: labels[$0.pot]) })
    }
}

extension GetYearlyReceipt: Query {
    package func run(in context: ReadContext) throws -> YearlyReceipt {
        let member = try context.member()
        guard year < 9999, let first = Day(year: year, month: 1, day: 1),
            let next = Day(year: year + 1, month: 1, day: 1)
        else {
            throw Problem.invalid("year", "Enter the year with four digits.")
        }
        let inYear: SQL = """
            giver_id = \(member.id) AND state = 'paid'
            AND paid_at >= \(first.start(in: context.zone)) AND paid_at < \(next.start(in: context.zone))
            """
        return try YearlyReceipt(
            year: year, giver: member.person.name, issuer: context.db.bankAccount().holder,
            total: context.money(
                context.db.number("SELECT CAST(SUM(amount - refunded) AS BIGINT) FROM gifts WHERE \(inYear)")),
            count: context.db.number("SELECT COUNT(*) FROM gifts WHERE \(inYear)"),
            gifts: context.db.gifts(where: "\(inYear) ORDER BY paid_at, id").map {
                try context.gifts.presentedToGiver($0)
            })
    }
}

extension GetPotStatistics: Query {
    package func run(in context: ReadContext) throws -> PotStatistics {
        let pot = try context.pots.visible(id)
        let totals = try context.db.totals(of: id)
        let spent = try context.db.spent(from: id)
        let balance = try context.db.balance(of: .pot(id))
        let seesBalance = try context.actor.isStaff || context.pots.manages(pot)
        return try PotStatistics(
            raised: context.money(totals.raised), givers: totals.givers, gifts: totals.gifts,
            average: context.money((totals.raised + totals.gifts / 2) / max(totals.gifts, 1)),
            largest: context.money(totals.largest), history: context.gifts.history(of: id),
            balance: seesBalance ? context.money(balance.available) : nil,
            spent: spent > 0 ? context.money(spent) : nil,
            held: seesBalance && balance.held > 0 ? context.money(balance.held) : nil)
    }
}

extension ListFurtherPayments: Query {
    package func run(in context: ReadContext) throws -> Page<Gift> {
        let gift = try context.gifts.own(id, key: key)
        let window = try window()
        let payments = try context.db.gifts(
            where: "pledge_id = \(gift.order) AND state IN ('paid', 'refunded') \(window.newestFirst(by: "id"))")
        return try window.page(payments, key: \.id, item: { try context.gifts.presentedToGiver($0) })
    }
}
