import CollettaAPI
import Formats
import Giving
import Kernel
import Ledger
import Storage

extension ListPotPeriods: Query {
    package static let readsLong = true

    package func run(in context: ReadContext) throws -> Page<PotPeriod> {
        guard from <= through else { throw Problem.invalid("through", "The period cannot end before it starts.") }
        let window = try window()
        let pots = try context.db.accounts(of: .pot, before: window.cursor, limit: window.size + 1).compactMap(\.owner)
        let page = try window.page(pots, key: \.self) {
            try context.accountViews.period(of: ID($0), from: from, through: through)
        }
        return Page(items: page.items.compactMap { $0 }, next: page.next)
    }
}

extension ExportPotPeriods: Query {
    package func run(in context: ReadContext) throws -> Download {
        var file = CSVWriter(titles: ["id", "title", "opening", "gifts", "refunds", "spent", "closing", "currency"])
        for row in try ListPotPeriods(from: from, through: through).all(in: context) {
            let amounts = [row.opening, row.gifts, row.refunds, row.spent, row.closing].map(CSVWriter.Cell.amount)
            file.add([.text("\(row.pot.id)"), .text(row.pot.title)] + amounts + [.text("\(row.closing.currency)")])
        }
        return Download(csv: file)
    }
}

extension AccountViews where DB == Reading {
    /// Nil for a pot that was empty throughout.
    fileprivate func period(of pot: ID<Pot>, from: Day, through: Day) throws -> PotPeriod? {
        let (opening, changes) = try db.changes(of: .pot(pot), from: from, through: through)
        guard opening != 0 || !changes.isEmpty else { return nil }
        let total = changes.values.reduce(0, +)
        let gifts = changes[.gift] ?? 0
        let refunds = -[EntryReason.refund, .bankReversal, .chargeback].reduce(0) { $0 + (changes[$1] ?? 0) }
        return PotPeriod(
            pot: try pots.label(of: pot), opening: money(opening), gifts: money(gifts), refunds: money(refunds),
            spent: money(gifts - refunds - total), closing: money(opening + total))
    }
}
