import CollettaAPI
import Kernel
import Storage

extension ListPledges: Query {
    package func run(in context: ReadContext) throws -> Page<Gift> {
        let pot = try context.pots.ownOrReceived(id)
        let window = try window()
        guard pot.state == .open else { return Page(items: []) }
        let pledges = try context.db.gifts(
            where: "\(context.gifts.isFreshPledge(to: id)) \(window.newestFirst(by: "id"))")
        return try window.page(pledges, key: \.id, item: { try context.gifts.presented($0, pot: pot.label) })
    }
}

extension Gifts {
    func pledged(to pot: Pot) throws -> Money {
        guard pot.state == .open else { return money(0) }
        return money(try db.number("SELECT CAST(SUM(pledged) AS BIGINT) FROM gifts WHERE \(isFreshPledge(to: pot.id))"))
    }

    /// Spelt as in its index. An id starts with the time of its making.
    fileprivate func isFreshPledge(to pot: ID<Pot>) -> SQL {
        let oldest = IDSource.prefix(at: now.adding(days: -GiftRecord.freshPledgeDays))
        return "pot_id = \(pot) AND pledged IS NOT NULL AND state = 'pending' AND id >= \(oldest)"
    }
}
