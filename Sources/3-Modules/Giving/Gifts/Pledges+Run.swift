import CollettaAPI
import Kernel
import Storage

extension ListPledges: Query {
    package func run(in context: ReadContext) throws -> Page<Gift> {
        let pot = try context.pots.ownOrReceived(id)
        let window = try window()
        guard pot.state == .open else { return Page(items: []) }
        let pledges = try context.db.gifts(
            where: "\(context.gifts.isFreshPledge(to: "\(id)")) \(window.newestFirst(by: "id"))")
        return try window.page(pledges, key: \.id, item: { try context.gifts.presented($0, pot: pot.label) })
    }
}

/// It stays pending, so an owner cannot loosen the terms or hurry a verdict by it.
extension DismissPledge: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        let pot = try context.pots.ownOrReceived(id)
        let isFresh = context.gifts.isFreshPledge(to: "\(pot.id)")
        let changed = try context.db.countChanges(
            "UPDATE gifts SET is_dismissed = 1 WHERE id = \(pledge) AND \(isFresh)")
        guard changed == 1 else { throw Problem.notFound }
        return Done()
    }
}

extension Gifts {
    func pledged(to pot: Pot) throws -> Money {
        guard pot.state == .open else { return money(0) }
        return money(try db.number(sumOfPledges(to: "\(pot.id)")))
    }

    /// A column of a query on `pots`. It is 0 for a campaign, which can have too many pledges to sum in a list.
    var pledgedToWish: SQL {
        "CASE WHEN pots.kind <> 'campaign' AND pots.state = 'open' THEN (\(sumOfPledges(to: "pots.id"))) ELSE 0 END"
    }

    private func sumOfPledges(to pot: SQL) -> SQL {
        "SELECT CAST(COALESCE(SUM(pledged), 0) AS BIGINT) FROM gifts WHERE \(isFreshPledge(to: pot))"
    }

    /// Spelt as in its index. An id starts with the time of its making.
    fileprivate func isFreshPledge(to pot: SQL) -> SQL {
        let oldest = IDSource.prefix(at: now.adding(days: -GiftRecord.freshPledgeDays))
        return "pot_id = \(pot) AND pledged IS NOT NULL AND state = 'pending' AND id >= \(oldest) AND is_dismissed = 0"
    }
}
